import { BatchListener, type Diagnostic, diagnostic, oneLine, PauseRequest } from "@specship/core/internal"
import { Context, Effect, Layer, Predicate, Schedule, Schema } from "effect"
import { PgBoss } from "pg-boss"
import type { Address } from "./address.ts"
import { bossSchema, createTables } from "./tables.ts"

const retryMs = 500
const retriesAfterPause = 6

/** Connection errors, and the SQLSTATE classes for restarts, overload and deadlocks. */
const isTransient = (error: unknown): boolean =>
  Predicate.hasProperty(error, "severity") && Predicate.hasProperty(error, "code")
    ? /^(?:08|40|53300|57P)/.test(String(error.code))
    : !Predicate.isError(error) || error.name === "Error" || error.name === "AggregateError"

const isUniqueViolation = (error: unknown): boolean => Predicate.hasProperty(error, "code") && error.code === "23505"

const describeError = (error: unknown): string =>
  error instanceof AggregateError
    ? describeError(error.errors[0])
    : oneLine(Predicate.hasProperty(error, "message") ? String(error.message) : String(error))

export const queueFailed = (message: string, cause?: unknown): Diagnostic =>
  diagnostic({ _tag: "ServiceFailed", service: "queue" }, message, cause)

/** The PostgreSQL database that holds the queue and the records of its runs. */
export class Database extends Context.Service<
  Database,
  {
    readonly boss: PgBoss
    /** Waits for a database that is down, so `use` must be safe to repeat. After a pause request it soon gives up. */
    readonly withRetry: <A>(use: () => Promise<A>) => Effect.Effect<A, Diagnostic>
    /** One statement, with retries. It holds no lock once it has ended, so a frozen process blocks nobody. */
    readonly query: <A>(
      row: Schema.Decoder<A>,
      statement: string,
      ...values: Array<unknown>
    ) => Effect.Effect<ReadonlyArray<A>, Diagnostic>
  }
>()("specship/queue/Database") {
  /** With `supervise`, this process also notices silent workers, and releases jobs whose dependencies have ended. */
  static readonly layer = (
    address: Address,
    { supervise }: { readonly supervise: boolean },
  ): Layer.Layer<Database, Diagnostic> => Layer.effect(Database, connect(address, supervise))
}

const connect = Effect.fnUntraced(function* ({ url, shown }: Address, supervise: boolean) {
  const emit = yield* BatchListener
  const failed = (error: unknown): Diagnostic =>
    queueFailed(
      `Cannot use the queue at ${shown}: ${describeError(error)}. Check that PostgreSQL is running there, and the URL's user, password and database.`,
      error,
    )
  let lastWarningAt = 0
  const warn = (error: unknown): void => {
    if (Date.now() - lastWarningAt < 30_000) return
    lastWarningAt = Date.now()
    emit({ _tag: "Notice", text: `The queue at ${shown} did not answer (${describeError(error)}). Trying again.` })
  }
  let isPausing = false
  const pause = yield* PauseRequest
  yield* Effect.forkScoped(Effect.catch(pause, () => Effect.sync(() => (isPausing = true))))

  // pg-boss hands these on to its pool. Without them, a connection that was silently cut hangs a query for good.
  const deadlines = { keepAlive: true, query_timeout: 120_000 }
  const intervals = { superviseIntervalSeconds: 2, monitorIntervalSeconds: 2, flowIntervalSeconds: 1 }
  const options = {
    connectionString: url,
    schema: bossSchema,
    application_name: "specship",
    schedule: false,
    supervise,
  }
  const boss = yield* Effect.acquireRelease(
    Effect.try({
      try: () => new PgBoss({ ...options, ...intervals, ...deadlines }).on("error", warn),
      catch: failed,
    }),
    (made) => Effect.ignore(Effect.tryPromise(() => made.stop({ graceful: false })).pipe(Effect.timeoutOption(5000))),
  )
  yield* Effect.tryPromise({ try: () => boss.start(), catch: failed })
  // A connection that waited for the lock may not yet see the schema that the lock's holder made.
  yield* Effect.tryPromise({ try: () => boss.getDb().executeSql(createTables), catch: (error) => error }).pipe(
    Effect.retry({ times: 1, while: isUniqueViolation }),
    Effect.mapError(failed),
  )

  const withRetry = <A>(use: () => Promise<A>): Effect.Effect<A, Diagnostic> =>
    Effect.suspend(() => {
      let retriesLeft = retriesAfterPause
      const shouldRetry = (error: unknown): boolean => {
        if (!isTransient(error) || (isPausing && retriesLeft-- === 0)) return false
        warn(error)
        return true
      }
      return Effect.tryPromise({ try: use, catch: (error) => error }).pipe(
        Effect.retry({ schedule: Schedule.spaced(retryMs), while: shouldRetry }),
        Effect.mapError(failed),
      )
    })

  return Database.of({
    boss,
    withRetry,
    query: (row, statement, ...values) =>
      withRetry(() => boss.getDb().executeSql(statement, values)).pipe(
        Effect.flatMap(({ rows }) => Schema.decodeUnknownEffect(Schema.Array(row))(rows)),
        Effect.catchTag("SchemaError", ({ message }) =>
          Effect.fail(
            queueFailed(
              `The queue at ${shown} holds a record that this specship cannot read. Use one version on every machine.\n${message.slice(0, 300)}`,
            ),
          ),
        ),
      ),
  })
})
