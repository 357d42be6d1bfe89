import { lstatSync, realpathSync, statSync } from "node:fs"
import { dirname, join, relative, resolve } from "node:path"
import {
  currentRevision,
  gitEntries,
  gitLines,
  isWithin,
  Journal,
  listSome,
  Repository,
  RunState,
  RunStore,
} from "@specship/core/internal"
import { orElse } from "@specship/host"
import { Effect } from "effect"

const manifests = ["package.json", "go.mod", "go.work", "Cargo.toml", "pyproject.toml", "requirements*.txt", "Gemfile"]

/** As in `file:../lib`, `=> ../lib`, `path = "../lib"` and `-e ../lib`, or first on its line. */
const pathDependency = String.raw`(^|file:|link:|portal:|=>|use|path *[=:]|-e)[[:space:]"']*\.\./[^[:space:]"',;]+`

/** What installing or building a dependency writes in it, in case it does not ignore that. */
const generated = [
  "node_modules",
  "*.lock",
  "*-lock.*",
  "target",
  "build",
  "dist",
  "__pycache__",
  "*.egg-info",
  ".venv",
]

/** The folders outside the repository that a tree's manifests name by a relative path, such as `file:../lib`. */
const outsideDependencies = Effect.fnUntraced(function* (tree: string) {
  const { checkout, mainClone } = yield* Repository
  const search = ["grep", "-z", "-o", "-E", pathDependency, tree, "--"]
  // Git exits with 1 if nothing matches.
  const found = yield* Effect.orElseSucceed(
    gitLines([...search, ...manifests.map((name) => `:(glob)**/${name}`)]),
    () => [],
  )
  const folders = found.flatMap((line) => {
    const [manifest = "", match = ""] = line.slice(tree.length + 1).split("\0")
    return orElse([], () => [realpathSync(resolve(mainClone, dirname(manifest), match.slice(match.indexOf("../"))))])
  })
  const isApart = (folder: string): boolean =>
    [checkout, mainClone].every((root) => !isWithin(root, folder) && !isWithin(folder, root))
  return [...new Set(folders)].filter((folder) => isApart(folder) && statSync(folder).isDirectory())
})

/** Git lists them with our own git folder and no index, since the folder may have no repository, or one that an agent has configured. */
const filesWrittenSince = Effect.fnUntraced(function* (time: number, folder: string) {
  const { commonDir } = yield* Repository
  const list = [`--git-dir=${commonDir}`, "--work-tree=.", "ls-files", "-z", "--others", "--exclude-standard"]
  const index = join((yield* RunStore).dir, "no-index")
  const files = yield* gitEntries([...list, ...generated.map((name) => `--exclude=${name}`)], { cwd: folder, index })
  return files.filter((file) => orElse(0, () => lstatSync(join(folder, file)).mtimeMs) >= time)
})

/** A caveat for each dependency outside the repository that was edited meanwhile. The checks see that, and no commit holds it. */
export const findEditedDependencies = Effect.fnUntraced(function* (tree: string) {
  const { mainClone } = yield* Repository
  // Between two revisions, edits there are the user's ordinary work.
  const since =
    (yield* currentRevision).origin === "run"
      ? (yield* (yield* Journal).checkpoint).startedAt
      : (yield* RunState).heldSince
  const caveats: Array<string> = []
  for (const folder of yield* outsideDependencies(tree)) {
    const files = yield* filesWrittenSince(since, folder)
    if (files.length === 0) continue
    caveats.push(
      `The dependency ${relative(mainClone, folder)} is outside the repository, and was edited during the run (${listSome(files)}). The checks may pass only with those edits, and the commit does not hold them. Look at them before you land it.`,
    )
  }
  return caveats
})
