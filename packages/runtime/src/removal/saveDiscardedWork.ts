import { existsSync } from "node:fs"
import { join } from "node:path"
import {
  badRepository,
  type Base,
  listSome,
  Locks,
  mergeBaseOf,
  Repository,
  runFiles,
  tipOf,
  treeOf,
  worktreesLock,
} from "@specship/core/internal"
import { branchOf, moveToNewFolder, pathsOf, snapshotFiles, statusOf } from "@specship/host"
import { removeWorktree, requireBranchFree } from "@specship/preflight"
import { Effect } from "effect"
import { ignoredWork } from "./ignoredWork.ts"
import { identityObstacle, type RunWorktree, submoduleObstacle, userUntrackedFiles } from "./removeDelivered.ts"

/** What no patch can hold: nested repositories, and ignored files that the user or the agent wrote. */
const findUnpatchable = Effect.fnUntraced(function* (run: RunWorktree) {
  const { path } = run.worktree
  const { changes } = yield* statusOf(path)
  const inSubmodules = pathsOf(changes.filter(({ submodule }) => submodule !== undefined))
  const obstacle =
    inSubmodules.length > 0 ? `a submodule has changes (${listSome(inSubmodules)})` : yield* submoduleObstacle(run)
  if (obstacle !== null) {
    return yield* badRepository(
      `The worktree ${path} stays, because ${obstacle}. Save that, remove the worktree with "git worktree remove --force", and discard again.`,
    )
  }
  const unignored = new Set(pathsOf(changes))
  // A folder comes before the user's files in it, so that it can be moved whole.
  const written = [...(yield* ignoredWork(path, run.work)).saved, ...(yield* userUntrackedFiles(run))]
  const ignored = written.filter((file) => !unignored.has(file))
  return [...ignored, ...pathsOf(changes.filter(({ kind }) => kind === "repository"))]
})

/** A run may have stopped before its worktree's files were all written, and then only their times tell the user's. */
const writtenInUnfinished = Effect.fnUntraced(function* (run: RunWorktree) {
  return (yield* identityObstacle(run)) === null ? yield* userUntrackedFiles(run) : []
})

/** On another branch, the worktree's files are not the run's work. */
const branchObstacle = Effect.fnUntraced(function* ({ worktree }: RunWorktree) {
  const branch = yield* branchOf(worktree.path)
  return branch === null || branch === worktree.branch ? null : `it is on ${branch}, not on ${worktree.branch}`
})

/** The files may lack what the branch or the record holds, as after a stash, a reset or a conflict. */
const saveOtherVersions = Effect.fnUntraced(function* (
  { runDir, work }: RunWorktree,
  base: Base,
  tip: string,
  saved: string,
) {
  const { savePatch } = yield* Repository
  const known = new Set([base.tree, saved])
  const tree = tip === "" ? saved : yield* treeOf(tip)
  if (!known.has(tree)) {
    const from = yield* Effect.orElseSucceed(mergeBaseOf(base.commit, tip), () => base.tree)
    yield* savePatch(from, tree, join(runDir, "discarded-branch.patch"))
  }
  if (!known.add(tree).has(work.tree)) yield* savePatch(base.tree, work.tree, join(runDir, "discarded-recorded.patch"))
})

/** Saves all of a run's work in its folder, so that the worktree and branch can go. */
export const saveDiscardedWork = Effect.fnUntraced(function* (run: RunWorktree, base: Base) {
  const { savePatch } = yield* Repository
  const { worktree, work, runDir } = run
  const patch = join(runDir, runFiles.discardedPatch)
  const tip = yield* tipOf(`refs/heads/${worktree.branch}`)
  const isThere = worktree.ready && existsSync(worktree.path)
  const obstacle =
    isThere && !worktree.adopted ? ((yield* identityObstacle(run)) ?? (yield* branchObstacle(run))) : null
  if (obstacle !== null)
    return yield* badRepository(
      `The worktree ${worktree.path} stays, because ${obstacle}. Resolve that, and discard again.`,
    )

  if (!worktree.adopted) yield* requireBranchFree(worktree)

  const unpatchable = worktree.adopted ? [] : yield* isThere ? findUnpatchable(run) : writtenInUnfinished(run)
  const files = isThere ? yield* snapshotFiles(worktree.path, work.tree) : work.tree
  yield* savePatch(base.tree, files, patch)
  yield* saveOtherVersions(run, base, tip, files)
  yield* moveToNewFolder(worktree.path, unpatchable, join(runDir, "discarded-files-"))
})

/** Removes a worktree and a branch that specship made. Git refuses a branch that is checked out elsewhere. */
export const removeWorktreeAndBranch = Effect.fnUntraced(function* ({ worktree }: RunWorktree) {
  if (worktree.adopted) return
  yield* (yield* Locks).holding(worktreesLock)(removeWorktree(worktree))
  if ((yield* tipOf(`refs/heads/${worktree.branch}`)) !== "")
    yield* (yield* Repository).git(["branch", "-D", worktree.branch])
})
