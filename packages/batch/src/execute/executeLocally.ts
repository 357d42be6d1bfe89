import {
  BatchListener,
  type FailureSummary,
  PauseRequest,
  type Resumable,
  SharedBudget,
  summarize,
} from "@specship/core/internal"
import { Deferred, Effect, Semaphore } from "effect"
import type { BatchServices } from "../BatchServices.ts"
import { alsoListen } from "../events.ts"
import type { Batch, BatchEntry, Outcome } from "../record/Batch.ts"
import type { Runner } from "../Runner.ts"
import { type BatchOutcome, batchOutcomeOf } from "./BatchExecutor.ts"
import { BatchStop } from "./BatchStop.ts"
import { type EntryServices, runBatchEntry } from "./runBatchEntry.ts"
import { budgetReached, failIfReached, nothingSpent, pauseForBudget, spendingMeter } from "./budget.ts"
import { makeWorktreeLimit } from "./worktreeLimit.ts"

export const defaultConcurrency = 3

/** Runs every spec of a batch in this process. */
export const executeLocally = Effect.fnUntraced(function* (
  batch: Batch,
  retryFailed: boolean,
): Effect.fn.Return<BatchOutcome, never, Exclude<EntryServices, BatchStop> | BatchServices | Runner> {
  const emit = yield* BatchListener
  const outerPause = yield* PauseRequest

  let reason: FailureSummary | null = null
  const requestStop = (why: FailureSummary): void => void (reason ??= why)
  const stop = BatchStop.of({
    reason: Effect.sync(() => reason),
    request: (why) => Effect.sync(() => requestStop(why)),
  })

  const overBudget = Deferred.makeUnsafe<Resumable>()
  const meter = spendingMeter(nothingSpent, (spent) => {
    const why = budgetReached(batch, spent)
    if (why === null) return
    requestStop(summarize(why, "batch"))
    Deferred.doneUnsafe(overBudget, Effect.succeed(why))
  })
  const pause = Effect.raceFirst(
    Effect.tapError(outerPause, (failure) => Effect.sync(() => requestStop(summarize(failure, "batch")))),
    Effect.flatMap(Deferred.await(overBudget), pauseForBudget),
  )

  const limitWorktrees = yield* makeWorktreeLimit
  const slots = Semaphore.makeUnsafe(batch.concurrency ?? defaultConcurrency)
  const endings = new Map(batch.entries.map(({ id }) => [id, Deferred.makeUnsafe<Outcome>()]))
  const runWhenReady = Effect.fnUntraced(function* (entry: BatchEntry) {
    const needed = yield* Effect.forEach(
      entry.needs.flatMap((id) => endings.get(id) ?? []),
      Deferred.await,
    )
    const run = Effect.flatMap(runBatchEntry(batch, entry, needed, retryFailed), limitWorktrees)
    const outcome = { entry, result: yield* slots.withPermits(1)(run) }
    emit({ _tag: "SpecEnded", ...outcome })
    const ending = endings.get(entry.id)
    if (ending !== undefined) yield* Deferred.succeed(ending, outcome)
    return outcome
  })

  // A pause request must also stop the batch between two runs.
  yield* Effect.forkChild(Effect.ignore(pause), { startImmediately: true })
  const outcomes = yield* Effect.forEach(batch.entries, runWhenReady, { concurrency: "unbounded" }).pipe(
    Effect.provideService(BatchStop, stop),
    Effect.provideService(PauseRequest, pause),
    Effect.provideService(SharedBudget, failIfReached(overBudget)),
    alsoListen(meter),
  )
  return batchOutcomeOf(outcomes, reason)
})
