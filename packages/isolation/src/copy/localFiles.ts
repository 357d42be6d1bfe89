import { existsSync, globSync, readdirSync, readFileSync, statSync } from "node:fs"
import { basename, isAbsolute, join, normalize } from "node:path"
import { Journal, onDisk, Repository, Secrets, Settings } from "@specship/core/internal"
import { hooksPath } from "@specship/host"
import { isEnvFile } from "@specship/policy/internal"
import { Effect, Option } from "effect"
import { relocationTo } from "../Relocation.ts"
import { copyRelocated } from "./copyRelocated.ts"

/** Something that a new worktree lacks because git ignores it, and the checkout that has it. */
interface LocalFile {
  readonly from: string
  readonly path: string
}

const largestCredentialsFile = 100_000
const mostFilesInFolder = 200

const isInsideCheckout = (path: string): boolean =>
  !isAbsolute(path) && !/^(~|\.\.(\/|$)|\.git(\/|$)|\.\/?$)/.test(normalize(path))

/** A hooks folder such as husky's, which a linked checkout that the run was started from may lack as well. */
export const localHooks = Effect.gen(function* () {
  const { checkout, mainClone } = yield* Repository
  const path = yield* hooksPath
  if (path === null || !isInsideCheckout(path)) return []
  return [checkout, mainClone].filter((from) => existsSync(join(from, path))).map((from): LocalFile => ({ from, path }))
})

/** What `pathsIn` finds in the checkouts that may hold the user's ignored files. */
const findLocal = Effect.fnUntraced(function* (pathsIn: (checkout: string) => ReadonlyArray<string>) {
  const { checkout, mainClone } = yield* Repository
  const matchesIn = (from: string): ReadonlyArray<LocalFile> =>
    pathsIn(from).flatMap((path) => (isInsideCheckout(path) ? { from, path } : []))
  const journal = yield* Effect.serviceOption(Journal)
  const adopted = Option.isSome(journal) ? (yield* journal.value.checkpoint).options.worktree : null
  const matches = yield* onDisk(checkout, () =>
    [...new Set([adopted ?? checkout, checkout, mainClone])].flatMap(matchesIn),
  )
  // Two checkouts' packages must not be mixed in one folder.
  return [...new Map(matches.toReversed().map((file) => [file.path, file])).values()]
})

const matching = (pattern: string): ReturnType<typeof findLocal> => {
  const exclude = (path: string): boolean => !pattern.includes("node_modules") && basename(path) === "node_modules"
  return findLocal((cwd) => globSync(pattern, { cwd, exclude }))
}

const envFilesIn = (folder: string): ReturnType<typeof findLocal> =>
  findLocal((checkout) =>
    (statSync(join(checkout, folder), { throwIfNoEntry: false })?.isDirectory()
      ? readdirSync(join(checkout, folder))
      : []
    )
      .filter((name) => name.startsWith(".env") && isEnvFile(name))
      .map((name) => join(folder, name)),
  )

/** The config's `copy`, and the hooks. */
export const localFiles = Effect.gen(function* () {
  const journal = yield* Journal
  const files = [...(yield* localHooks)]
  for (const pattern of (yield* Settings).copy) {
    const matches = yield* matching(pattern)
    if (matches.length === 0) yield* journal.notice(`No file matches "${pattern}" from "copy".`)
    files.push(...matches)
  }
  return files
})

/** The file itself, or the config files in a folder. Installed packages hold none of the user's secrets. */
const configFilesAt = ({ from, path }: LocalFile): ReadonlyArray<LocalFile> => {
  if (!statSync(join(from, path), { throwIfNoEntry: false })?.isDirectory()) return [{ from, path }]
  const isInstalled = (name: string): boolean =>
    /(?:^|\/)(?:node_modules|site-packages|vendor|target)(?:\/|$)/.test(name)
  if (isInstalled(path)) return []
  const patterns = ["**/.env*", "**/*.{env,json,yml,yaml,toml,ini,conf,properties,key}"]
  return globSync(patterns, { cwd: join(from, path), exclude: isInstalled })
    .slice(0, mostFilesInFolder)
    .map((name) => ({ from, path: join(path, name) }))
}

const learnFrom = Effect.fnUntraced(function* ({ from, path }: LocalFile) {
  const file = join(from, path)
  const stat = yield* onDisk(file, () => statSync(file, { throwIfNoEntry: false }))
  if (!stat?.isFile() || stat.size > largestCredentialsFile) return
  yield* (yield* Secrets).learn(path, yield* onDisk(file, () => readFileSync(file, "utf8")))
})

/** The secrets in the `copy` files and in the user's env files are masked from now on, and no commit may add one. */
export const learnLocalSecrets = Effect.gen(function* () {
  const { checkout } = yield* Repository
  const { copy, folder } = yield* Settings
  // An agent that misses these in its worktree can read them in the main clone.
  const envFiles = (yield* Effect.forEach(new Set(["", folder]), envFilesIn)).flat()
  // What specship cannot read, the agent cannot either.
  yield* Effect.forEach(envFiles, (file) => Effect.ignore(learnFrom(file)))
  const copied = (yield* Effect.forEach(copy, matching)).flat()
  yield* Effect.forEach(yield* onDisk(checkout, () => copied.flatMap(configFilesAt)), learnFrom)
})

/** Adds what is missing, and overwrites nothing. */
export const copyInto = Effect.fnUntraced(function* (worktree: string, files: ReadonlyArray<LocalFile>) {
  if (files.length === 0) return
  const relocation = yield* relocationTo(worktree)
  for (const { from, path } of files.filter((file) => file.from !== worktree)) {
    yield* onDisk(join(from, path), () => copyRelocated(join(from, path), join(worktree, path), relocation))
  }
})
