import { chmodSync, existsSync, readdirSync, rmSync } from "node:fs"
import { basename, dirname, join } from "node:path"
import { type Diagnostic, onDisk, Repository, RunStore } from "@specship/core/internal"
import { isLargeRepository, linkCheckout, ownCommonDirIn, textOf } from "@specship/host"
import { Effect } from "effect"
import { linkSiblings } from "./linkSiblings.ts"
import { keepAsSpare, readingCopyFolder, renameAway, unusedReadingCopies } from "./readingCopyFolder.ts"
import { removeFolders } from "./removeFolders.ts"
import { worktreesFolder } from "./worktreesFolder.ts"

/** A checkout's files and its git folder. The git folder names the files, so a crash leaves nothing unlisted. */
export interface CheckoutFolders {
  /** The `checkoutsFolder` that it was made in. */
  readonly parent: string
  readonly cwd: string
  readonly gitDir: string
}

const infix = "-specship-checkout-"

const gitDirsIn = (sharedDir: string): string => join(sharedDir, "checkouts")

/** Away from the worktrees, a checkout is inside a private folder of the same name. */
export const newCheckoutFolders = Effect.fnUntraced(function* (parent: string) {
  const { id, sharedDir } = yield* RunStore
  const { mainClone } = yield* Repository
  const suffix = Math.random().toString(36).slice(2, 10)
  const name = basename(mainClone) + infix + suffix
  const [outer, gitDir] = [join(parent, name), join(gitDirsIn(sharedDir), `${id}.${suffix}`)]
  if (parent === (yield* worktreesFolder)) return { parent, cwd: outer, gitDir } satisfies CheckoutFolders
  const cwd = join(outer, name)
  yield* onDisk(outer, () => {
    linkCheckout(cwd, gitDir, ownCommonDirIn(gitDir))
    chmodSync(outer, 0o700)
    linkSiblings(mainClone, outer)
  })
  return { parent, cwd, gitDir } satisfies CheckoutFolders
})

/** Takes back what commands wrote beside a checkout that has a private folder. */
export const resetOuterFolder = Effect.fnUntraced(function* ({ parent, cwd }: CheckoutFolders) {
  const { mainClone } = yield* Repository
  const outer = dirname(cwd)
  if (outer === parent) return
  yield* onDisk(outer, () => {
    for (const name of readdirSync(outer)) if (name !== basename(cwd)) rmSync(join(outer, name), { recursive: true })
    linkSiblings(mainClone, outer)
  })
})

const foldersOf = (gitDir: string, mainClone: string): ReadonlyArray<string> => {
  const cwd = dirname(textOf(join(gitDir, "gitdir")) ?? "")
  // Only a folder with a checkout's name is deleted. It may have been moved together with the main clone.
  const isCheckout = (folder: string): boolean => basename(folder).endsWith(infix + (gitDir.split(".").at(-1) ?? ""))
  return [...[cwd, dirname(cwd), join(dirname(mainClone), basename(cwd))].filter(isCheckout), gitDir]
}

interface Clone {
  readonly mainClone: string
  readonly sharedDir: string
}

const findCheckouts = (
  { mainClone, sharedDir }: Clone,
  matches: (runId: string) => boolean,
): Effect.Effect<ReadonlyArray<string>, Diagnostic> => {
  const parent = gitDirsIn(sharedDir)
  return onDisk(parent, () =>
    (existsSync(parent) ? readdirSync(parent) : [])
      .filter((name) => matches(name.slice(0, name.lastIndexOf("."))))
      .flatMap((name) => foldersOf(join(parent, name), mainClone)),
  )
}

/** Deletes what runs that are not running have left: the clean checkouts of those that match, and reading copies. */
export const removeCheckouts = Effect.fnUntraced(function* (
  clone: Clone,
  matches: (runId: string) => boolean,
  runDirs: ReadonlyArray<string>,
) {
  yield* removeFolders([
    ...(yield* findCheckouts(clone, matches)),
    ...(yield* unusedReadingCopies(clone.mainClone, runDirs)),
  ])
})

/** Enough for a small checkout. Deleting a large one, or its packages, takes seconds that nobody needs to wait for. */
const removalWaitMs = 200

/** Deletes the run's reading copy and clean checkouts, also those that a crash of it left. */
export const removeOwnCheckouts = Effect.gen(function* () {
  const { id, dir, sharedDir } = yield* RunStore
  const { mainClone } = yield* Repository
  const [copy, isLarge] = [readingCopyFolder(dir), yield* isLargeRepository]
  if (isLarge) yield* keepAsSpare(mainClone, copy)
  const found = [renameAway(copy), findCheckouts({ mainClone, sharedDir }, (run) => run === id)]
  const folders = yield* Effect.forEach(found, (each) => Effect.orElseSucceed(each, () => []))
  yield* removeFolders(folders.flat(), isLarge ? 0 : removalWaitMs)
})
