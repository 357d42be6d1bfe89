import { Cause, Context, Effect, Exit, Option } from "effect"
import { diagnostic, type Failure, isFailure, isWorkChanged, type Resumable, resumable } from "../failures.ts"
import { changeSince } from "../phases/currentChange.ts"
import { writeReports } from "../phases/Report.ts"
import { timeBudget } from "../primitives/budget.ts"
import { type Checkpoint, revisionOf } from "../record/Checkpoint.ts"
import { Journal } from "../record/Journal.ts"
import { caveatsOf, resultOf, type RunResult, statusAfter, summarize } from "../record/RunResult.ts"
import { RunState } from "../record/RunState.ts"
import { recordInput, saveStatus } from "../record/write/runRecord.ts"
import { RunStore } from "../services/RunStore.ts"
import { Secrets } from "../services/Secrets.ts"
import { Verifier } from "../services/Verifier.ts"
import { plain } from "../text/plain.ts"
import { awaitWorktree, prepareWorktree } from "./prepareWorktree.ts"
import { recordPhases } from "./recordPhases.ts"
import type { Workflow, WorkflowServices } from "./Workflow.ts"

/** Fails when runs should pause, as on a signal. Unlike an interruption, that still gives each run's result. */
export const PauseRequest = Context.Reference<Effect.Effect<never, Resumable>>("specship/core/PauseRequest", {
  defaultValue: () => Effect.never,
})

export const interrupted = (signal: string | null): Resumable =>
  resumable({ _tag: "Interrupted", signal }, `The run was stopped${signal === null ? "" : ` by ${signal}`}.`)

/** Every way in which an effect can end badly, as one of the two kinds of failure. */
export const failureOf = (cause: Cause.Cause<unknown>): Failure => {
  const error = Option.getOrUndefined(Cause.findErrorOption(cause))
  if (isFailure(error)) return error
  if (Cause.hasInterruptsOnly(cause)) return interrupted(null)
  return diagnostic(
    { _tag: "Defect" },
    `An unexpected error stopped the run. It is a bug in specship or in a custom workflow; please report it.\n${Cause.pretty(cause)}`,
  )
}

/** Turns a failure or a defect into a value. An interruption stays one. */
export const catchFailure =
  <B>(recover: (failure: Failure) => B) =>
  <A, E, R>(effect: Effect.Effect<A, E, R>): Effect.Effect<A | B, never, R> =>
    Effect.catchCause(effect, (cause) =>
      Cause.hasInterruptsOnly(cause) ? Effect.interrupt : Effect.succeed(recover(failureOf(cause))),
    )

/** Green only for a commit of exactly the tree that passed the checks. */
const statusOf = (checkpoint: Checkpoint): "succeeded" | "unverified" => {
  const { delivery, verification, parents } = revisionOf(checkpoint)
  const isVerified =
    parents === null &&
    verification?.approved === true &&
    delivery?.tree === verification.tree &&
    delivery.tree === checkpoint.work?.tree
  return isVerified && caveatsOf(checkpoint).length === 0 ? "succeeded" : "unverified"
}

/** Secrets are masked once they have been found, and this process may not have inspected the work yet. */
const findSecrets = Effect.gen(function* () {
  if ((yield* (yield* Journal).checkpoint).work === null) return
  const diff = yield* changeSince()
  if (diff.files.length > 0) yield* (yield* Verifier).inspect(diff)
}).pipe(Effect.ignoreCause)

const ending = Effect.fnUntraced(function* (failure: Failure | null) {
  const checkpoint = yield* (yield* Journal).checkpoint
  if (failure === null) return { status: statusOf(checkpoint), failure }
  const message = plain(yield* (yield* Secrets).redact(failure.message))
  const summary = { ...summarize(failure, checkpoint.suggestedResumeFrom), message }
  return { status: statusAfter(summary), failure: summary }
})

/** The one exit handler: whatever happened, it is recorded and reported. */
const recordEnd = Effect.fnUntraced(function* (exit: Exit.Exit<unknown, Failure>) {
  const journal = yield* Journal
  const failure = Exit.isSuccess(exit) ? null : failureOf(exit.cause)
  if (failure !== null) yield* findSecrets
  const end = yield* ending(failure)
  // If the record cannot be saved, the last checkpoint stays whole, and the result still says why the run ended.
  yield* Effect.catch(saveStatus(end), (unsaved) =>
    Effect.ignore(Effect.flatMap(ending(failure ?? unsaved), saveStatus)),
  )
  yield* journal.emit({ _tag: "RunEnded", status: (yield* journal.checkpoint).status })
  yield* Effect.catchCause(writeReports, (cause) =>
    journal.notice(`The reports could not all be written. ${failureOf(cause).message}`),
  )
})

const mostRestarts = 10

/** If the work changes between the gates and the commit, as by a commit hook, the workflow runs again as on a resume. */
const restartingOnChange = <R>(workflow: Workflow<R>): Workflow<R> =>
  RunState.useSync(({ turnsAsked }) => turnsAsked.clear()).pipe(
    Effect.andThen(workflow),
    Effect.retry({ while: isWorkChanged, times: mostRestarts }),
  )

/** Takes a run from preflight to its end. Failures are in the result. */
export const runWorkflow = Effect.fnUntraced(function* <R>(
  workflow: Workflow<R>,
  resumed: boolean,
): Effect.fn.Return<RunResult, never, WorkflowServices | R> {
  const journal = yield* Journal
  const store = yield* RunStore
  // The title goes into the branch, the commit and the progress.
  const title = yield* (yield* Secrets).redact((yield* journal.checkpoint).title)
  yield* recordInput({ title })
  yield* journal.emit({ _tag: "RunStarted", title, resumed })
  yield* prepareWorktree.pipe(
    Effect.andThen(restartingOnChange(workflow)),
    Effect.andThen(awaitWorktree),
    Effect.provideContext(yield* recordPhases),
    Effect.raceFirst(Effect.raceFirst(yield* PauseRequest, timeBudget)),
    Effect.withSpan("run", { attributes: { "specship.run": store.id } }, { captureStackTrace: false }),
    Effect.onExit(recordEnd),
    Effect.exit,
  )
  return resultOf(yield* journal.checkpoint, store.dir)
})
