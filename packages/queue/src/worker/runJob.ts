import { existsSync } from "node:fs"
import { join } from "node:path"
import {
  alsoListen,
  BatchRuns,
  BatchStop,
  failIfReached,
  hasBudget,
  isDelivered,
  makeBatchRuns,
  pauseForBudget,
  runBatchEntry,
  Runner,
  spendingMeter,
} from "@specship/batch"
import {
  BatchListener,
  type Checkpoint,
  type Diagnostic,
  diagnostic,
  failedResult,
  type Failure,
  Locks,
  PauseRequest,
  type Resumable,
  RunOverrides,
  SharedBudget,
  type SpecResult,
  unlessPaused,
  worktreesLock,
} from "@specship/core/internal"
import { type Layout, readCheckpoint, runsDirOf, unpinObjects } from "@specship/host"
import { removeWorktree } from "@specship/preflight"
import { Deferred, Effect } from "effect"
import type { Database } from "../database/Database.ts"
import type { Job } from "../jobs/Job.ts"
import { saveRun } from "../jobs/JobLease.ts"
import { sharedStop } from "../jobs/sharedStop.ts"
import { importRun } from "../transfer/importRun.ts"
import { unpack } from "../transfer/objects.ts"
import { fetchBundle, fetchPacks } from "../transfer/RunBundle.ts"
import { makeUploader } from "../transfer/RunUploader.ts"
import { requireBase } from "./requireBase.ts"
import { isPortable, workerOverrides } from "./workerOverrides.ts"

const maxAttempts = 25
const tickMs = 500

const tooManyAttempts = diagnostic(
  { _tag: "Refused" },
  `${maxAttempts} workers in a row were stopped or lost while they had this spec. See their output, then resume the batch.`,
)

const isInterrupted = ({ failure }: SpecResult): boolean => failure?.reason === "Interrupted"

/** Brings the base, the dependencies' commits and the run so far into this clone. */
const prepareJob = Effect.fnUntraced(function* (layout: Layout, { lease, options, needed }: Job) {
  if (lease.attempt >= maxAttempts) return yield* tooManyAttempts
  if (options.maxCostUsd !== undefined) {
    const runner = yield* Runner
    const project = { checkout: layout.checkout, folder: options.configFolder ?? "" }
    yield* runner.requireCost(yield* runner.settings(project, false, options.agent))
  }
  yield* unlessPaused(requireBase(options.base))
  for (const { entry, result } of needed) if (isDelivered(result)) yield* unpack(yield* fetchPacks(entry.id))
  const bundle = yield* fetchBundle(lease.run)
  yield* importRun(lease.run, bundle)
  return bundle
})

/** Runs one job, with the same logic as a local batch. */
export const runJob = Effect.fnUntraced(function* (
  layout: Layout,
  job: Job,
  checkLease: Effect.Effect<void, Diagnostic>,
) {
  const { lease, options, needed, retryFailed } = job
  // A path on the submitting machine means nothing here, or something else.
  const entry =
    job.entry.source._tag === "File"
      ? { ...job.entry, source: { _tag: "Text", name: job.entry.name } as const }
      : job.entry
  const dir = join(runsDirOf(layout), entry.id)
  const database = yield* Effect.context<Database>()
  const emit = yield* BatchListener
  const { stop, checkBudget } = yield* sharedStop(options)
  let { spent } = job
  const meter = spendingMeter(spent, (total) => (spent = total))
  const end = (result: SpecResult): "ended" => (emit({ _tag: "SpecEnded", entry, result }), "ended")

  const prepared = yield* Effect.result(prepareJob(layout, job))
  if (prepared._tag === "Failure") {
    const result = failedResult(prepared.failure)
    if (isInterrupted(result)) return "handed back"
    return yield* Effect.as(saveRun(lease, { spent, result }), end(result))
  }
  const uploader = yield* makeUploader(dir, options.base, prepared.success)
  const upload = (checkpoint: Checkpoint | null, result?: SpecResult): Effect.Effect<void, Failure> =>
    uploader(checkpoint, (update) => Effect.provide(saveRun(lease, { ...update, spent, result }), database))

  const overBudget = Deferred.makeUnsafe<Resumable>()
  /** Sends the run's events and spending, and learns whether the batch has reached its budget. */
  const sync = Effect.gen(function* () {
    yield* upload(null)
    const why = hasBudget(options) ? yield* checkBudget : null
    if (why !== null) yield* Deferred.succeed(overBudget, why)
  }).pipe(Effect.ignore)
  const result = yield* runBatchEntry(options, entry, needed, retryFailed).pipe(
    Effect.provideServiceEffect(BatchRuns, makeBatchRuns(layout, options)),
    Effect.provideService(RunOverrides, workerOverrides(upload, checkLease)),
    Effect.provideService(BatchStop, stop),
    Effect.provideService(
      PauseRequest,
      Effect.raceFirst(yield* PauseRequest, Effect.flatMap(Deferred.await(overBudget), pauseForBudget)),
    ),
    Effect.provideService(
      SharedBudget,
      hasBudget(options) ? Effect.andThen(sync, failIfReached(overBudget)) : Effect.void,
    ),
    alsoListen(meter),
    Effect.raceFirst(Effect.forever(Effect.delay(sync, tickMs))),
  )

  // What a run did once it had lost the job, or the database, says nothing about the spec.
  if (!isDelivered(result)) yield* checkLease
  const last = yield* Effect.orElseSucceed(readCheckpoint(dir), () => null)
  const checkpoint = last !== null && isPortable(last) ? last : null
  const isHandedBack = isInterrupted(result)
  const finalResult = isHandedBack ? undefined : result
  const isUploaded = yield* Effect.isSuccess(upload(checkpoint, finalResult))
  // If the work cannot be uploaded, the result that reports this must still be saved.
  if (!isUploaded) yield* upload(null, finalResult)

  // The database has all of it. Only a failed run's worktree is kept, for a person to inspect.
  if (isUploaded && checkpoint?.worktree && result.status !== "failed") {
    yield* Effect.ignore((yield* Locks).holding(worktreesLock)(removeWorktree(checkpoint.worktree)))
    // In the clone that submitted the batch, the refs also belong to the run that it fetches.
    if (!existsSync(join(runsDirOf(layout), options.id))) yield* Effect.ignore(unpinObjects((run) => run === entry.id))
  }
  return isHandedBack ? "handed back" : end(result)
})
