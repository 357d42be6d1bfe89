import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs"
import { join } from "node:path"
import { checkOutSubmodules } from "@specship/checkouts"
import { Journal, listSome, onDisk, recordedWork, Repository, RunStore } from "@specship/core/internal"
import { type Change, gitDirOf, move, pathsOf, quitOperation, stampOf, type Status } from "@specship/host"
import { Array, Effect } from "effect"
import { capture, publishIndex, worktreeGit } from "./tracking.ts"

/** A name in the run folder that nothing has yet, also where a crash lost the count. */
export const newRunFile = Effect.fnUntraced(function* (folder: string, extension: string) {
  const dir = join((yield* RunStore).dir, folder)
  return yield* onDisk(dir, () => {
    mkdirSync(dir, { recursive: true })
    return join(dir, `${readdirSync(dir).length + 1}${extension}`)
  })
})

const saveNotice = (what: string, changes: ReadonlyArray<Change>, patch: string): Effect.Effect<void, never, Journal> =>
  Journal.use(({ notice }) => notice(`${what} (${listSome(pathsOf(changes))}). Saved first as ${patch}`))

const undoInSubmodule = Effect.fnUntraced(function* (changes: Array.NonEmptyReadonlyArray<Change>, what: string) {
  const { git } = yield* Repository
  const { submodule } = changes[0]
  if (submodule === undefined) return
  const root = (yield* recordedWork).worktree.path
  const cwd = join(root, submodule.path)
  if (!existsSync(join(cwd, ".git"))) {
    yield* setAside(stampOf(cwd) === null ? [] : [submodule.path], "Files in the place of a submodule")
    yield* publishIndex(root)
    return yield* checkOutSubmodules(root, submodule.path)
  }
  const files = pathsOf(changes).flatMap((path) =>
    path === submodule.path ? [] : `${path.slice(submodule.path.length + 1)}\0`,
  )
  const patch = yield* newRunFile("rolled-back", ".patch")
  const prefixes = [`--src-prefix=a/${submodule.path}/`, `--dst-prefix=b/${submodule.path}/`]
  if (files.length > 0)
    yield* git(["update-index", "--add", "--remove", "-z", "--stdin"], { cwd, input: files.join("") })
  yield* git(["diff-index", "--cached", "--binary", ...prefixes, `--output=${patch}`, submodule.commit], { cwd })
  yield* saveNotice(what, changes, patch)
  yield* git(["reset", "--hard", "--recurse-submodules", submodule.commit], { cwd })
})

/** Saves changes as a patch, then takes them out of the worktree. The private index holds `tree`, before and after. */
export const undo = Effect.fnUntraced(function* (tree: string, changes: ReadonlyArray<Change>, what: string) {
  const { "": own = [], ...bySubmodule } = Array.groupBy(changes, ({ submodule }): string => submodule?.path ?? "")
  for (const inside of Object.values(bySubmodule)) yield* undoInSubmodule(inside, what)

  const withChanges = yield* capture(tree, own)
  if (withChanges === tree) return
  const patch = yield* newRunFile("rolled-back", ".patch")
  yield* (yield* Repository).savePatch(tree, withChanges, patch)
  yield* saveNotice(what, own, patch)
  // The two-tree form touches only the paths that differ, and so leaves untracked files alone.
  yield* worktreeGit(["read-tree", "-m", "-u", withChanges, tree])
  yield* publishIndex((yield* recordedWork).worktree.path)
})

/** A later turn may drop what an earlier one wrote, so each version of the work is kept. */
export const saveEarlierWork = Effect.gen(function* () {
  const { base, work } = yield* recordedWork
  if (work.tree === base.tree) return
  yield* (yield* Repository).savePatch(base.tree, work.tree, yield* newRunFile("earlier", ".patch"))
})

/** Moves what no commit can hold into the run folder. */
export const setAside = Effect.fnUntraced(function* (paths: ReadonlyArray<string>, what: string) {
  if (paths.length === 0) return
  const root = (yield* recordedWork).worktree.path
  const aside = yield* newRunFile("set-aside", "")
  yield* onDisk(aside, () => paths.forEach((path) => move(join(root, path), join(aside, path))))
  yield* (yield* Journal).notice(`${what} (${listSome(paths)}) were moved to ${aside}`)
})

export const isRebasing = (cwd: string): boolean =>
  ["rebase-merge", "rebase-apply"].some((name) => existsSync(join(gitDirOf(cwd), name)))

const gitLeftovers = ["index.lock", "specship-index.lock", "HEAD.lock"]

/** Clears what a git command that was killed, or stopped half way, leaves. Only for when no writer is running. */
export const clearGitLeftovers = Effect.gen(function* () {
  const { path, branch } = (yield* recordedWork).worktree
  const branchLock = join((yield* Repository).commonDir, "refs", "heads", `${branch}.lock`)
  yield* onDisk(path, () => {
    const gitDir = gitDirOf(path)
    for (const file of [branchLock, ...gitLeftovers.map((name) => join(gitDir, name))]) {
      if (existsSync(file)) rmSync(file)
    }
  })
  yield* quitOperation(path)
})

/** Takes back commits, and keeps their content in the worktree. */
export const undoCommits = Effect.fnUntraced(function* (status: Status) {
  const { worktree, work } = yield* recordedWork
  if (status.head === work.head) return
  yield* worktreeGit(["update-ref", "-m", "specship: take back commits", `refs/heads/${worktree.branch}`, work.head])
})
