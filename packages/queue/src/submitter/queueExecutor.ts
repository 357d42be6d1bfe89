import { existsSync } from "node:fs"
import { join } from "node:path"
import { type Batch, type BatchEntry, type BatchExecutor, isDelivered, nothingSpent } from "@specship/batch"
import {
  diagnostic,
  type Failure,
  fingerprint,
  hasBranchMoved,
  Repository,
  resultOf,
  resumeCommand,
  runFiles,
  type SpecResult,
  unlessPaused,
} from "@specship/core/internal"
import { holdRun, readCheckpoint, runsDirOf, runStoreAt, sharedDirOf } from "@specship/host"
import { Effect, Layer, type Scope } from "effect"
import { awaitedMark } from "../awaitedBatches.ts"
import { readAddress } from "../database/address.ts"
import { Database } from "../database/Database.ts"
import { leaseEndedRun, saveRun } from "../jobs/JobLease.ts"
import { openQueue } from "../jobs/openQueue.ts"
import { importRun, receivedFile } from "../transfer/importRun.ts"
import { fetchBundle } from "../transfer/RunBundle.ts"
import { makeUploader } from "../transfer/RunUploader.ts"
import { follow } from "./follow.ts"
import { relocateReports } from "./relocateReports.ts"
import { resubmit, submit } from "./submit.ts"

const defaultTakeoverSeconds = 60

const dirOf = (id: string): Effect.Effect<string, never, Repository> =>
  Repository.useSync((repository) => join(runsDirOf(repository), id))

const hasMovedHere = Effect.fnUntraced(function* (id: string) {
  const dir = yield* dirOf(id)
  return existsSync(dir) && (yield* hasBranchMoved(yield* readCheckpoint(dir)))
})

/** Workers cannot see this clone's branches, so they would build on a commit that the user has since replaced. */
const requireUnmovedDependencies = Effect.fnUntraced(function* ({ entries }: Batch, entry: BatchEntry) {
  if (existsSync(yield* dirOf(entry.id))) return
  for (const { id, name } of entries) {
    if (!entry.needs.includes(id) || !(yield* hasMovedHere(id))) continue
    return yield* diagnostic(
      { _tag: "ResumeRefused" },
      `${entry.name} builds on ${name}, whose branch has moved since it was judged. Judge it again, then resume the batch:\n  ${resumeCommand(yield* dirOf(id))}`,
    )
  }
})

/** Brings the run's folder, its commit and its branch into this clone. */
const receive = Effect.fnUntraced(function* ({ id }: BatchEntry, result: SpecResult) {
  const { git } = yield* Repository
  const bundle = yield* fetchBundle(id)
  const ranHere = result.runDir === (yield* dirOf(id))
  const run = yield* importRun(id, ranHere ? bundle : relocateReports(bundle, result))
  if (run === null) return { ...result, runDir: null, worktree: null }
  const { store, text } = run
  yield* store.write(receivedFile, fingerprint(text))
  if (isDelivered(result) && result.branch !== null) {
    // It is only ever created, since a branch that is here already may have been worked on.
    yield* Effect.ignore(git(["update-ref", `refs/heads/${result.branch}`, result.commit, ""]))
  }
  const { failure, runDir } = result
  const message = runDir === null ? failure?.message : failure?.message.replaceAll(runDir, () => store.dir)
  const branch = ranHere || isDelivered(result) ? result.branch : null
  return {
    ...result,
    runDir: store.dir,
    worktree: null,
    branch,
    failure: failure && { ...failure, message: message ?? "" },
  }
})

/** Uploads a run that was resumed in this clone after it was fetched. Otherwise a worker would do it again. */
const uploadLocalResult = Effect.fnUntraced(function* ({ base }: Batch, { id, name }: BatchEntry) {
  const dir = yield* dirOf(id)
  if (!existsSync(join(dir, receivedFile))) return
  const store = yield* holdRun(dir)
  const text = (yield* store.read(runFiles.checkpoint)) ?? ""
  if (fingerprint(text) === (yield* store.read(receivedFile))) return
  const checkpoint = yield* readCheckpoint(dir)
  const result = resultOf(checkpoint, dir)
  const lease = isDelivered(result) ? yield* leaseEndedRun(id) : null
  if (lease === null) {
    return yield* diagnostic(
      { _tag: "ResumeRefused" },
      `The run of ${name} has been resumed on this machine, and it is unfinished here or the workers still have it. Let it end first, or remove ${dir} and its worktree to leave it to the workers.`,
    )
  }
  const database = yield* Effect.context<Database>()
  const upload = yield* makeUploader(dir, base, yield* fetchBundle(id))
  yield* upload(checkpoint, (update) =>
    Effect.provide(saveRun(lease, { ...update, spent: nothingSpent, result }), database),
  )
  return { id, result }
}, Effect.scoped)

/** Submits batches to the workers of a queue, and follows them. */
export const queueExecutor = Effect.fnUntraced(function* (
  url: string,
  takeoverSeconds = defaultTakeoverSeconds,
): Effect.fn.Return<BatchExecutor, Failure, Repository | Scope.Scope> {
  const database = yield* Layer.build(Database.layer(yield* readAddress(url), { supervise: false }))
  const queue = yield* Effect.provide(openQueue, database)

  return Effect.fnUntraced(function* (batch, resume) {
    const submission = { queue, takeoverSeconds, retryFailed: resume?.retryFailed ?? false }
    const uploaded = yield* Effect.forEach(resume === null ? [] : batch.entries, (entry) =>
      uploadLocalResult(batch, entry),
    )
    const ownResults = new Map(uploaded.flatMap((run) => (run === undefined ? [] : [[run.id, run.result]])))
    yield* resume === null
      ? submit(batch, submission)
      : unlessPaused(resubmit(batch, submission, (entry) => requireUnmovedDependencies(batch, entry)))
    const store = runStoreAt(yield* dirOf(batch.id), sharedDirOf(yield* Repository))
    yield* Effect.ignore(store.write(awaitedMark, ""))
    const ending = yield* follow(
      batch,
      queue,
      Effect.fnUntraced(function* (entry, reported) {
        const result = ownResults.get(entry.id) ?? (yield* receive(entry, reported))
        return (yield* hasMovedHere(entry.id)) ? { ...result, status: "unverified" } : result
      }),
    )
    const isComplete = ending.outcomes.every(({ result }) => result.status !== "running")
    if (isComplete) yield* Effect.ignore(store.remove(awaitedMark))
    return ending
  }, Effect.provideContext(database))
})
