import { type Batch, type BatchEntry, type BatchOutcome, batchOutcomeOf, type Outcome } from "@specship/batch"
import {
  BatchListener,
  decodeEvents,
  emptyResult,
  type Failure,
  Listener,
  PauseRequest,
  type SpecResult,
  summarize,
} from "@specship/core/internal"
import { Effect, Schema } from "effect"
import { Database } from "../database/Database.ts"
import { bossSchema, Bytes, Result, StopReason } from "../database/tables.ts"

const pollMs = 300
const idlePollsBeforeHint = 10

const Ended = Schema.Struct({ id: Schema.String, result: Result })
const Logged = Schema.Struct({ run: Schema.String, start: Schema.Int, lines: Bytes })

/** Relays the runs' events until every spec has ended. `receive` imports an ended run into this clone. */
export const follow = Effect.fnUntraced(function* <R>(
  batch: Batch,
  queue: string,
  receive: (entry: BatchEntry, result: SpecResult) => Effect.Effect<SpecResult, Failure, R>,
): Effect.fn.Return<BatchOutcome, Failure, R | Database> {
  const { query } = yield* Database
  const emit = yield* BatchListener
  const listener = yield* Listener
  const open = new Map(batch.entries.map((entry) => [entry.id, { entry, relayed: 0 }]))
  const results = new Map<string, SpecResult>()

  const poll = Effect.gen(function* () {
    const ids = [...open.keys()]
    // Results first, so that the events which follow are all those of the runs that have ended.
    const ended = yield* query(
      Ended,
      "select id, result from specship.runs where id = any($1) and result is not null",
      ids,
    )
    const logged = yield* query(
      Logged,
      `select run, start, lines from specship.events
       join unnest($1::text[], $2::integer[]) as open (run, relayed) using (run) where start >= relayed order by start`,
      ids,
      Array.from(open.values(), ({ relayed }) => relayed),
    )
    for (const { run, start, lines } of logged) {
      for (const event of decodeEvents(lines.toString())) listener(event, run)
      const spec = open.get(run)
      if (spec !== undefined) spec.relayed = start + lines.length
    }
    for (const { id, result: reported } of ended) {
      const entry = open.get(id)?.entry
      if (entry === undefined) continue
      const result = yield* receive(entry, reported)
      results.set(id, result)
      open.delete(id)
      emit({ _tag: "SpecEnded", entry, result })
    }
  })

  const activeJobs = query(
    Schema.Unknown,
    `select from ${bossSchema}.job
     where name = $1 and state = 'active' and heartbeat_on > now() - interval '10 seconds' limit 1`,
    queue,
  )

  const untilEnded = Effect.gen(function* () {
    for (let idlePolls = 0; ;) {
      yield* poll
      if (open.size === 0) break
      const wereMissing = idlePolls >= idlePollsBeforeHint
      idlePolls = (yield* activeJobs).length === 0 ? idlePolls + 1 : 0
      const areMissing = idlePolls >= idlePollsBeforeHint
      if (areMissing !== wereMissing) emit({ _tag: "WorkersMissed", areMissing })
      yield* Effect.sleep(pollMs)
    }
    const [row] = yield* query(
      Schema.Struct({ stopReason: StopReason }),
      'select brake as "stopReason" from specship.batches where id = $1',
      batch.id,
    )
    return batchOutcomeOf(outcomes(), row?.stopReason ?? null)
  })

  const stillRunning: SpecResult = { status: "running", ...emptyResult }
  const outcomes = (): ReadonlyArray<Outcome> =>
    batch.entries.map((entry) => ({ entry, result: results.get(entry.id) ?? stillRunning }))
  const stopFollowing = Effect.map(Effect.flip(yield* PauseRequest), (pause) => ({
    outcomes: outcomes(),
    failure: { ...summarize(pause, "batch"), message: "Stopped following. The workers go on with the batch." },
  }))
  return yield* Effect.raceFirst(untilEnded, stopFollowing)
})
