import { Effect } from "effect"
import { diagnostic } from "../failures.ts"
import { Preflight } from "../phases/Preflight.ts"
import { pullRequestBase } from "../phases/pullRequestBase.ts"
import { phase } from "../primitives/phase.ts"
import { closeOpenTurns } from "../primitives/turnRecord.ts"
import { revisionOf } from "../record/Checkpoint.ts"
import { recordedWork } from "../record/current.ts"
import { Journal } from "../record/Journal.ts"
import { recordOptions } from "../record/write/runRecord.ts"
import { describeSandbox, Sandbox } from "../services/Sandbox.ts"
import { Settings } from "../services/Settings.ts"
import { Worktrees } from "../services/Worktrees.ts"
import { updateBranch } from "./updateBranch.ts"
import type { Workflow } from "./Workflow.ts"

const chooseBase = Effect.gen(function* () {
  const checkpoint = yield* (yield* Journal).checkpoint
  if (!checkpoint.options.openPr || revisionOf(checkpoint).origin === "land") return checkpoint.options.base ?? "HEAD"
  const { branch, base } = yield* pullRequestBase(checkpoint)
  yield* recordOptions({ base, targetBranch: branch })
  return base
})

const requireSandbox = Effect.gen(function* () {
  if ((yield* Settings).guard.sandbox !== "require") return
  const status = yield* (yield* Sandbox).status
  if (status._tag !== "Unavailable") return
  return yield* diagnostic(
    { _tag: "ConfinementUnavailable" },
    `guard.sandbox is "require", and there is no sandbox. ${status.problem} ${status.remedy}, or set guard.sandbox to "auto".`,
  )
})

const noticeNoSandbox = Effect.gen(function* () {
  const status = yield* (yield* Sandbox).status
  if (status._tag === "Unavailable") yield* (yield* Journal).notice(describeSandbox(status))
})

/** The start of preflight. It comes before the workflow, so that neither a workflow nor a layer can skip it. */
export const prepareWorktree: Workflow = phase(
  "preflight",
  Effect.gen(function* () {
    const worktrees = yield* Worktrees
    yield* requireSandbox
    yield* closeOpenTurns
    yield* Effect.all([noticeNoSandbox, Effect.flatMap(chooseBase, worktrees.prepare)], { concurrency: 2 })
    // Someone who only lacks a key should not be left with a worktree and a branch for each try.
    yield* Effect.tapError((yield* Preflight).prove, () => Effect.ignore(worktrees.abandon))
    yield* updateBranch
  }),
)

/** A large worktree is written in the background, and a workflow that only reads has not waited for that. */
export const awaitWorktree: Workflow = Effect.gen(function* () {
  if (!(yield* recordedWork).worktree.ready) yield* (yield* Worktrees).current
})
