import { existsSync, readlinkSync } from "node:fs"
import { basename, join, resolve } from "node:path"
import { commandLine, type Failure, onDisk, type Repository } from "@specship/core/internal"
import { Effect } from "effect"
import { entriesOf, realPathOf, startOf, writeLauncher } from "../files.ts"
import { isBuilt, isInstalled, type Relocated, type Relocation, sourcesAmong } from "../Relocation.ts"

/** Only a system's package manager puts links here, and there are thousands. */
export const systemFolder = /^(\/usr)?\/s?bin\/?$|^\/(nix|gnu)\/store\/|^\/mnt\/[a-z]\//

/** A program in a folder on PATH, and the file in another checkout that it runs, if it runs one. */
interface Program {
  readonly file: string
  readonly target: Relocated | null
  /** npm or pnpm made it for a package's `bin`. */
  readonly isPackageBin: boolean
}

const programsIn = (folder: string, { locate }: Relocation): ReadonlyArray<Program> => {
  const hasScripts = locate(folder) !== null || /\/pnpm(\/bin)?$/.test(folder)
  return entriesOf(folder).flatMap((entry): ReadonlyArray<Program> => {
    if (entry.isDirectory() || !(hasScripts || entry.isSymbolicLink())) return []
    const file = join(folder, entry.name)
    const link = entry.isSymbolicLink() ? readlinkSync(file) : ""
    if (link.startsWith("../Cellar/")) return []
    // pnpm writes a script where npm makes a link.
    const script = link === "" ? /"\$basedir\/([^"]+\/[^"]+)" "\$@"/.exec(startOf(file, 8192))?.[1] : undefined
    const target = locate(realPathOf(script === undefined ? file : resolve(folder, script)) ?? file)
    return [{ file, target, isPackageBin: `${folder}/${link}`.includes("node_modules/") || script !== undefined }]
  })
}

/** Once set-up has made the folder, a program that it lacks is no longer a dependency, and the search goes on. */
const unlessSetUp = (folder: string, launchers: string, name: string): string =>
  `if [ -d ${commandLine(folder)} ]; then
  rest=; IFS=:; set -f
  for entry in $PATH; do [ "$entry" = ${commandLine(launchers)} ] || rest=\${rest:+$rest:}$entry; done
  PATH=$rest; exec ${commandLine(name)} "$@"
fi
`

/** What stands on PATH in place of one folder. */
const replacementsOf = Effect.fnUntraced(function* (folder: string, launchers: string, relocation: Relocation) {
  const moved = relocation.locate(folder)
  if (moved !== null && isBuilt(moved)) return [moved.to]
  // The Python modules take care of the scripts in an environment.
  const isEnvironment = moved !== null && isInstalled(moved) && basename(folder) !== ".bin"
  if (isEnvironment && !folder.includes("/node_modules/")) return [moved.to, folder]

  const programs = yield* onDisk(folder, () => programsIn(folder, relocation))
  const candidates = programs.flatMap(({ target }) => (target === null || isInstalled(target) ? [] : target))
  const sources = yield* sourcesAmong(candidates)
  const ownFile = ({ target, isPackageBin }: Program): string | null =>
    target !== null && !isInstalled(target) && (isPackageBin || isBuilt(target) || sources.has(target.from))
      ? target.to
      : null

  yield* onDisk(launchers, () => {
    for (const program of programs) {
      const name = basename(program.file)
      const own = ownFile(program)
      if (moved === null ? own === null : own === join(moved.to, name)) continue
      const before = moved !== null && isInstalled(moved) ? unlessSetUp(moved.to, launchers, name) : ""
      writeLauncher(join(launchers, name), [own ?? program.file], before)
    }
  })
  const written = existsSync(launchers) ? [launchers] : []
  return moved === null ? [...written, folder] : [moved.to, ...written]
})

/**
 * PATH with the repository's own programs taken from this checkout, also those that are linked from elsewhere, as by
 * `npm link`. A tool that was installed in another checkout's ignored folders stays within reach.
 */
export const relocatedPath = Effect.fnUntraced(function* (
  folders: ReadonlyArray<string>,
  relocation: Relocation,
  privateDir: string,
): Effect.fn.Return<ReadonlyArray<string>, Failure, Repository> {
  const replaced = yield* Effect.forEach(new Set(folders), (folder, index) =>
    systemFolder.test(folder) || !folder.startsWith("/")
      ? Effect.succeed([folder])
      : replacementsOf(folder, join(privateDir, "programs", String(index)), relocation),
  )
  return replaced.flat()
})
