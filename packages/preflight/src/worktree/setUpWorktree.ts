import { manifestsDiffer, setUpIn } from "@specship/checkouts"
import {
  fingerprint,
  Journal,
  recordedWork,
  recordWork,
  Settings,
  setupFailedOnBase,
  withPurpose,
} from "@specship/core/internal"
import { isNew, pathsOf } from "@specship/host"
import { localFiles } from "@specship/isolation"
import { Effect } from "effect"
import { saveContent } from "../work/tracking.ts"
import { undo, undoCommits } from "../work/undo.ts"
import { takeUserEdits } from "../work/userEdits.ts"
import { runInWorktree, statusAfterWriter } from "../work/writer.ts"

/** Only what set-up rewrites in a clean checkout counts. Here its edits are undone, and its new files are left out. */
const restoreTracked = Effect.gen(function* () {
  const status = yield* statusAfterWriter
  const { work } = yield* recordedWork
  const leftOut = new Set(work.leftOut)
  const edits = status.changes.filter((change) => !isNew(change) && !leftOut.has(change.path))
  yield* undoCommits(status)
  yield* undo(work.tree, edits, "Edits to tracked files during the worktree's set-up were undone")
  yield* saveContent({ leftOut: [...leftOut.union(new Set(pathsOf(status.changes.filter(isNew))))] })
})

export const setUpWorktree = Effect.gen(function* () {
  const { setup, copy } = yield* Settings
  const commands = fingerprint(JSON.stringify([setup, copy]))
  const before = (yield* recordedWork).work
  if (before.setUpFor?.commands === commands && !(yield* manifestsDiffer(before.setUpFor.tree, before.tree))) return

  const isNeeded = setup !== null || (yield* localFiles).length > 0
  if (isNeeded) yield* takeUserEdits
  const { worktree, work, base } = yield* recordedWork
  // Whatever becomes of this try, what the last one installed can no longer be relied on.
  yield* recordWork({ setUpFor: null })
  const setUp = setUpIn(worktree.path, work.tree, "worktree set-up").pipe(withPurpose("check", worktree.path))
  const { problem } = yield* isNeeded
    ? runInWorktree("set-up", setUp, (result) => Effect.as(restoreTracked, result))
    : setUp
  if (problem === null) return yield* recordWork({ setUpFor: { tree: work.tree, commands } })
  if (work.tree === base.tree) return yield* setupFailedOnBase(problem, worktree.path)
  // The edits may be the cause. The verify phase meets the same failure, and there it is a finding.
  yield* (yield* Journal).notice("Set-up fails in the worktree, so the agent may be unable to run the tests.")
})
