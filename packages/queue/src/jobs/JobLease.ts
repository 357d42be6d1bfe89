import type { Spending } from "@specship/batch"
import { type Diagnostic, type SpecResult } from "@specship/core/internal"
import { Effect, Schema } from "effect"
import { Database, queueFailed } from "../database/Database.ts"
import type { RunUpdate } from "../transfer/RunBundle.ts"

/** One attempt at one job: the right to write a run's record, until a later attempt takes it. */
export interface JobLease {
  readonly run: string
  readonly job: string
  readonly attempt: number
}

export const jobLost = (): Diagnostic => queueFailed("This worker no longer holds the job, so it has stopped.")

export interface SavedRun extends Partial<RunUpdate> {
  /** Spent on the run since the batch was last submitted. */
  readonly spent: Spending
  readonly result?: SpecResult | undefined
}

/** Stores all of it or, if the lease is gone, none. */
export const saveRun = Effect.fnUntraced(function* (
  { run, job, attempt }: JobLease,
  { files = new Map(), events, spent, result }: SavedRun,
): Effect.fn.Return<void, Diagnostic, Database> {
  const held = yield* (yield* Database).query(
    Schema.Unknown,
    `with held as (
       update specship.runs set tokens = $4, cost_usd = $10, result = coalesce($5, result)
       where id = $1 and job = $2 and attempt = $3 returning id
     ), changes as (
       select id, name, content from held, unnest($6::text[], $7::bytea[]) as file (name, content)
     ), written as (
       insert into specship.files select * from changes where content is not null
       on conflict (run, name) do update set content = excluded.content
     ), removed as (
       delete from specship.files where (run, name) in (select id, name from changes where content is null)
     ), logged as (
       insert into specship.events select id, $8, $9 from held where length($9::bytea) > 0 on conflict do nothing
     )
     select id from held`,
    run,
    job,
    attempt,
    spent.tokens,
    result === undefined ? null : JSON.stringify(result),
    [...files.keys()],
    [...files.values()],
    events?.start,
    events?.lines,
    spent.costUsd,
  )
  if (held.length === 0) return yield* jobLost()
})

/** Takes the right to write a run's record, as someone who is not a worker. `null` while the workers have the run. */
export const leaseEndedRun = Effect.fnUntraced(function* (
  run: string,
): Effect.fn.Return<JobLease | null, Diagnostic, Database> {
  const lease = { run, job: crypto.randomUUID(), attempt: 0 }
  const statement = "update specship.runs set job = $2, attempt = 0 where id = $1 and result is not null returning id"
  return (yield* (yield* Database).query(Schema.Unknown, statement, run, lease.job)).length === 0 ? null : lease
})
