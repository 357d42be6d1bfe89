import { resolve } from "node:path"
import {
  badFlags,
  BatchListener,
  type Complexity,
  catchFailure,
  type Failure,
  type Repository,
  type Settings,
  summarize,
  unlessPaused,
} from "@specship/core/internal"
import { type Layout, layoutOfRun, locate, makeRunFolder, runStoreAt, sharedDirOf } from "@specship/host"
import { Effect, Layer, Schema, type Scope } from "effect"
import { emitNotice } from "./events.ts"
import type { BatchExecutor } from "./execute/BatchExecutor.ts"
import { BatchRuns, makeBatchRuns } from "./execute/BatchRuns.ts"
import { executeLocally } from "./execute/executeLocally.ts"
import { warnOfUncountedTurns } from "./execute/budget.ts"
import { atLeast } from "./input/atLeast.ts"
import { pinBase } from "./input/pinBase.ts"
import { readEntries, rereadEntries } from "./input/readEntries.ts"
import { findConflicts } from "./merge/findConflicts.ts"
import { AgentName, type BatchResult } from "./record/Batch.ts"
import { batchFiles, type BatchRecord, findBatch, lockBatch, newBatchId, readBatch } from "./record/batchFolder.ts"
import { Runner } from "./Runner.ts"
import { batchReport } from "./view/summary.ts"

/** What a new batch and a resumed one both take. */
interface CommonRequest {
  /** The folder to start from, which paths are relative to. By default the current one. */
  readonly cwd?: string | undefined
  readonly concurrency?: number | undefined
  readonly maxTokens?: number | undefined
  readonly maxCostUsd?: number | undefined
  /** A PostgreSQL URL. With it, workers do the runs, and this process follows them. */
  readonly queue?: string | undefined
  /** How many seconds a worker may be silent before another takes its job over. */
  readonly takeover?: number | undefined
}

/** What `specship batch` takes as arguments and flags. */
export interface BatchRequest extends CommonRequest {
  /** Files and folders. */
  readonly specs?: ReadonlyArray<string> | undefined
  readonly label?: string | undefined
  readonly base?: string | undefined
  readonly complexity?: Complexity | undefined
  /** An agent's name. */
  readonly agent?: string | undefined
  readonly model?: string | undefined
  readonly openPr?: boolean | undefined
}

export interface ResumeBatchRequest extends CommonRequest {
  /** The batch's folder or its id, or `latest`. */
  readonly batch: string
  readonly retryFailed?: boolean | undefined
}

const checkNumbers = ({
  concurrency,
  maxTokens,
  maxCostUsd = 1,
  takeover,
}: CommonRequest): Effect.Effect<void, Failure> =>
  Effect.all([
    atLeast(1, "concurrency", concurrency),
    atLeast(1, "max-tokens", maxTokens),
    maxCostUsd > 0 && Number.isFinite(maxCostUsd) ? Effect.void : badFlags("--max-cost-usd must be a number above 0."),
    atLeast(10, "takeover", takeover),
  ])

/** Refuses a bad config before any run. Each run reads it again for its base, and with a queue each worker has its own. */
const localSettings = (
  { checkout }: Layout,
  folder: string,
  queue: string | undefined,
  agent: string | undefined,
  startsFromHead = false,
): Effect.Effect<Settings["Service"] | undefined, Failure, Runner> =>
  queue === undefined
    ? Runner.use((runner) => runner.settings({ checkout, folder }, startsFromHead, agent))
    : Effect.undefined

/** This process, or the workers of a queue. It connects to the queue now, before any folder is made. */
const executorFor = Effect.fnUntraced(function* (
  layout: Layout,
  { queue, takeover, maxCostUsd }: CommonRequest,
  settings: Settings["Service"] | undefined,
): Effect.fn.Return<BatchExecutor, Failure, Runner | Repository | Scope.Scope> {
  const runner = yield* Runner
  if (queue !== undefined) return yield* unlessPaused(runner.queueExecutor(queue, takeover))
  if (maxCostUsd !== undefined && settings !== undefined) yield* runner.requireCost(settings)
  return (record, resume) =>
    executeLocally(record, resume?.retryFailed ?? false).pipe(
      Effect.provideServiceEffect(BatchRuns, makeBatchRuns(layout, record)),
      Effect.provideService(Runner, runner),
    )
})

const executeAndReport = Effect.fnUntraced(function* (
  layout: Layout,
  dir: string,
  record: BatchRecord,
  execute: ReturnType<BatchExecutor>,
) {
  const emit = yield* BatchListener
  const notice = ({ message }: Failure): Effect.Effect<void> => emitNotice(message)
  emit({ _tag: "BatchStarted", batch: record, dir })
  const ending = yield* warnOfUncountedTurns(record, execute)
  const conflicts = yield* Effect.catch(findConflicts(ending.outcomes), (failure) => Effect.as(notice(failure), []))
  const result: BatchResult = { dir, conflicts, ...ending }
  yield* Effect.catch(runStoreAt(dir, sharedDirOf(layout)).write(batchFiles.summary, batchReport(result)), notice)
  return result
})

const start = Effect.fnUntraced(function* (request: BatchRequest) {
  const { specs = [], label, base, agent, model } = request
  const cwd = resolve(request.cwd ?? ".")
  yield* checkNumbers(request)
  if (specs.length === 0 && label === undefined) {
    return yield* badFlags("Name the specs: files, folders, or --label <label> for the open issues that have it.")
  }
  if ([...specs, base, model].includes("")) return yield* badFlags("A spec's path, --base or --model is empty.")
  if (agent !== undefined && !Schema.is(AgentName)(agent)) {
    return yield* badFlags('--agent takes only a name in a batch. Put any other agent under "agent" in specship.json.')
  }
  if (request.takeover !== undefined && request.queue === undefined) {
    return yield* badFlags("--takeover is for a queue. Add --queue <URL>, or leave it out.")
  }

  const layout = yield* locate(cwd)
  const folder = yield* (yield* Runner).configFolder(layout.checkout, cwd)
  const settings = yield* localSettings(
    layout,
    folder,
    request.queue,
    agent,
    request.base === undefined && !request.openPr,
  )
  return yield* Effect.gen(function* () {
    const entries = yield* unlessPaused(readEntries(cwd, specs, label))
    if (entries.length === 0) return { dir: null, outcomes: [], conflicts: [], failure: null }
    const record: BatchRecord = {
      version: 1,
      id: newBatchId(),
      checkout: layout.checkout,
      ...(folder !== "" && { configFolder: folder }),
      ...(yield* unlessPaused(pinBase(request, entries))),
      complexity: request.complexity ?? null,
      ...(agent && { agent }),
      model: model ?? null,
      maxTokens: request.maxTokens ?? null,
      maxCostUsd: request.maxCostUsd,
      concurrency: request.concurrency ?? null,
      queued: request.queue !== undefined,
      entries,
    }
    const execute = yield* executorFor(layout, request, settings)
    const dir = yield* makeRunFolder(record.id, { [batchFiles.record]: JSON.stringify(record, null, 2) })
    yield* lockBatch(dir)
    return yield* executeAndReport(layout, dir, record, execute(record, null))
  }).pipe(Effect.provideContext(yield* Layer.build((yield* Runner).services(layout, settings))))
}, Effect.scoped)

const reopen = Effect.fnUntraced(function* (request: ResumeBatchRequest) {
  yield* checkNumbers(request)
  const dir = yield* findBatch(resolve(request.cwd ?? "."), request.batch)
  yield* lockBatch(dir)
  const before = yield* readBatch(dir)
  const queue = before.queued ? request.queue : undefined
  if (before.queued && queue === undefined) {
    return yield* badFlags("This batch is on a queue. Name that with --queue <URL>, or in SPECSHIP_QUEUE_URL.")
  }

  const layout = yield* layoutOfRun(dir, before.checkout)
  const settings = yield* localSettings(layout, before.configFolder ?? "", queue, before.agent)
  return yield* Effect.gen(function* () {
    const record: BatchRecord = {
      ...before,
      concurrency: request.concurrency ?? before.concurrency,
      maxTokens: request.maxTokens ?? before.maxTokens,
      maxCostUsd: request.maxCostUsd ?? before.maxCostUsd,
      entries: yield* rereadEntries(before.entries),
    }
    const execute = yield* executorFor(layout, { ...request, queue }, settings)
    yield* runStoreAt(dir, sharedDirOf(layout)).write(batchFiles.record, JSON.stringify(record, null, 2))
    return yield* executeAndReport(layout, dir, record, execute(record, { retryFailed: request.retryFailed === true }))
  }).pipe(Effect.provideContext(yield* Layer.build((yield* Runner).services(layout, settings))))
}, Effect.scoped)

const orFailedResult = <R>(effect: Effect.Effect<BatchResult, Failure, R>): Effect.Effect<BatchResult, never, R> =>
  effect.pipe(
    catchFailure((failure) => ({ dir: null, outcomes: [], conflicts: [], failure: summarize(failure, "input") })),
  )

export const startBatch = (request: BatchRequest): Effect.Effect<BatchResult, never, Runner> =>
  orFailedResult(start(request))

export const reopenBatch = (request: ResumeBatchRequest): Effect.Effect<BatchResult, never, Runner> =>
  orFailedResult(reopen(request))
