import { type Failure, type Repository, type Variables } from "@specship/core/internal"
import { Effect } from "effect"
import type { AddedVariables } from "../files.ts"
import { isBuilt, isInstalled, type Relocated, type Relocation, sourcesAmong } from "../Relocation.ts"

/** Where languages and linkers look for code. An entry is moved even if set-up has yet to make it. */
const codePaths =
  /^(PYTHONPATH|MYPYPATH|NODE_PATH|CLASSPATH|PERL5?LIB|RUBYLIB|LUA_C?PATH|ERL_LIBS|JULIA_LOAD_PATH|(DY)?LD_LIBRARY_PATH|LIBRARY_PATH|CPATH|PKG_CONFIG_PATH)$/

/** These describe the user's session and tools, not the project. PATH has a module of its own. */
const leftAlone = /^(PATH|HOME|(OLD)?PWD|TMP|TEMP|TMPDIR|SHELL|_|(GIT|XDG|SSH|SPECSHIP)_.*)$/

/** The root itself is moved only in a variable whose name says that it is the project's folder. */
const namesFolder = /(PATH|ROOT|DIR|HOME|PROJECT|CWD|WORKSPACE|PREFIX)$/i

const listEntry = /(?<=^|[:;])\/(?!\/)[^:;]*/g
const optionValue = /(?<=[\s='"]|file:\/\/|^-[IL]|\s-[IL])\/(?!\/)[^\s:;'"]*/g

/** A space in the checkout's path must not end the option. */
const asOptionValue = (path: string, before: string): string => {
  if (before.endsWith("file://")) return encodeURI(path)
  return /\s/.test(path) && !/['"]$/.test(before) ? `"${path}"` : path
}

/** The variables that name source in another checkout, pointed at this one. */
export const relocatedVariables = Effect.fnUntraced(function* (
  inherited: Variables,
  { locate }: Relocation,
): Effect.fn.Return<AddedVariables, Failure, Repository> {
  const found = Object.entries(inherited).flatMap(([name, value = ""]) => {
    if (leftAlone.test(name)) return []
    const pattern = /^[:;]?\//.test(value) || codePaths.test(name) ? listEntry : optionValue
    const paths = [...value.matchAll(pattern)].flatMap(([path]) => locate(path) ?? [])
    return paths.length === 0 ? [] : [{ name, value, pattern, paths }]
  })
  const sources = yield* sourcesAmong(found.flatMap(({ name, paths }) => (codePaths.test(name) ? [] : paths)))

  const shouldMove = (name: string, path: Relocated): boolean => {
    if (codePaths.test(name)) return name === "NODE_PATH" || !isInstalled(path)
    if (path.from === path.root) return namesFolder.test(name)
    return isBuilt(path) || (sources.has(path.from) && !isInstalled(path))
  }
  return Object.fromEntries(
    found.flatMap(({ name, value, pattern }) => {
      const moved = value.replaceAll(pattern, (written, offset: number) => {
        const path = locate(written)
        if (path === null || !shouldMove(name, path)) return written
        return pattern === listEntry ? path.to : asOptionValue(path.to, value.slice(0, offset))
      })
      return moved === value ? [] : [[name, moved]]
    }),
  )
})
