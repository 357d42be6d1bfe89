import { existsSync, rmSync } from "node:fs"
import {
  Agent,
  Journal,
  onDisk,
  recordedWork,
  recordWork,
  recordWorktree,
  Repository,
  RunStore,
} from "@specship/core/internal"
import {
  branchOf,
  hasUnfinishedOperation,
  pinObjects,
  privateIndexOf,
  readReflog,
  restoreLfsObjects,
} from "@specship/host"
import { Effect } from "effect"
import { guardTurn, rollBackTurn } from "../guards/writeTurn.ts"
import { worktreeGit } from "../work/tracking.ts"
import { isRebasing } from "../work/undo.ts"
import { takeUserCommits, takeUserEdits } from "../work/userEdits.ts"
import { isDetached, rollBackCommand, whileWriting } from "../work/writer.ts"
import { requireBranchFree, requireChecks, requireIdentity, requireLocation } from "./identity.ts"
import { repairMovedWorktree } from "./repair.ts"

/** Checks the recorded worktree without relying on the private index, and gives what was checked. */
const identify = Effect.gen(function* () {
  const { worktree } = yield* recordedWork
  const { inFlight } = yield* (yield* Journal).checkpoint
  yield* requireLocation(worktree)
  // With nothing in flight a merge is the user's, and its conflict markers must not be taken for their edits.
  const isIdle = !isRebasing(worktree.path) && (inFlight !== null || !(yield* hasUnfinishedOperation(worktree.path)))
  const idle = { holds: isIdle, reason: "a rebase, merge, cherry-pick or revert is under way in it" }
  yield* requireChecks(worktree.path, [idle], "Finish or abort that, and resume.")
  const branch = inFlight !== null && (yield* isDetached) ? worktree.branch : ((yield* branchOf(worktree.path)) ?? "")
  return (yield* requireIdentity(worktree, Effect.succeed({ branch }))).checks
})

export const reopen = Effect.fnUntraced(function* ({ recreate }: { readonly recreate: boolean }) {
  yield* restoreLfsObjects((yield* RunStore).dir)
  if (!(yield* recordedWork).worktree.ready) return false
  yield* repairMovedWorktree
  if (!recreate || existsSync((yield* recordedWork).worktree.path)) return yield* Effect.as(identify, false)
  yield* requireBranchFree((yield* recordedWork).worktree)
  yield* recordWorktree({ ready: false, adopted: false })
  return true
})

/** Whether git still has the recorded work. Without its refs in `refs/specship/`, `git gc` may have pruned it. */
export const hasRecordedTree = Effect.gen(function* () {
  const { work, base } = yield* recordedWork
  const objects = ["rev-list", "--objects", "--quiet", work.tree, work.head, "--not", base.commit, base.tree]
  return yield* Effect.isSuccess((yield* Repository).git(objects))
})

/** The worktree's files are then all that is left of the work, so they are taken as edits of the base. */
const restartFromBase = Effect.gen(function* () {
  const { base } = yield* recordedWork
  yield* recordWork({ head: base.commit, tree: base.tree, rewrittenFrom: null })
  yield* (yield* Journal).notice("Git has pruned the recorded work, so it is taken from the worktree's files.")
})

/** The tip of the run's branch, if the user has moved it there since the work was last recorded. */
const userCommit = Effect.gen(function* () {
  const { worktree, work } = yield* recordedWork
  const [last] = yield* readReflog(worktree.path, [`refs/heads/${worktree.branch}`], 1)
  return last === undefined || last.commit === work.head || last.action.startsWith("specship") ? null : last.commit
})

/** Brings the private index in line with the checkpoint, and finishes or rolls back what a crash left in flight. */
export const recover = Effect.gen(function* () {
  const { inFlight } = yield* (yield* Journal).checkpoint
  yield* recordWorktree({ proofs: yield* identify })
  const { path } = (yield* recordedWork).worktree
  yield* onDisk(path, () => rmSync(`${privateIndexOf(path)}.lock`, { force: true }))
  yield* (yield* Agent).recover(path)
  const isPruned = !(yield* hasRecordedTree)
  if (isPruned) yield* restartFromBase
  const { work, base } = yield* recordedWork
  yield* pinObjects([base.commit, work.head, work.tree])
  yield* worktreeGit(["read-tree", "--reset", work.tree])

  if (inFlight !== null) {
    const commit = yield* userCommit
    if (commit !== null) yield* takeUserCommits(commit)
    const { finished, writer, label } = inFlight
    // With the recorded tree gone there is nothing to roll back to.
    yield* whileWriting(
      finished || isPruned ? guardTurn : writer === "turn" ? rollBackTurn(label) : rollBackCommand(label),
    )
  }
  yield* takeUserEdits
})
