import { Context, Duration, Effect, Random, Schedule } from "effect"
import { type Failure, type Resumable, resumable, type Retryable } from "../failures.ts"
import { noticeIfInRun } from "../record/Journal.ts"
import { currentLimits, type Limits } from "../services/Settings.ts"

/** A service that asks for a longer wait than this is better served by a pause. */
const longestWaitMs = 15 * 60 * 1000

const askedMs = (failure: Failure | Retryable): number =>
  failure._tag === "Retryable" ? (failure.retryAfterMs ?? 0) : 0

const exhausted = (last: Retryable, attempts: number): Resumable =>
  resumable(
    { _tag: "RetriesExhausted", attempts, last: last.reason },
    `${last.message}\nGave up after ${attempts} ${attempts === 1 ? "try" : "tries"}. Resume once that has cleared.`,
    last,
  )

/** Gets each delay between two tries, and gives the delay to use. A test moves its clock here. */
export const RetryDelay = Context.Reference<(delay: Duration.Duration) => Effect.Effect<Duration.Duration>>(
  "specship/core/RetryDelay",
  { defaultValue: () => Effect.succeed },
)

const retrySchedule = ({ retries, retryDelaySeconds }: Limits): Schedule.Schedule<number, Failure | Retryable> =>
  Schedule.recurs(retries).pipe(
    Schedule.setInputType<Failure | Retryable>(),
    Schedule.while(({ input }) => input._tag === "Retryable" && askedMs(input) <= longestWaitMs),
    Schedule.modifyDelay(
      Effect.fnUntraced(function* ({ input, attempt }) {
        const backoffMs = retryDelaySeconds * 1000 * 2 ** (attempt - 1) * (yield* Random.nextBetween(0.8, 1.2))
        const waitMs = Math.max(askedMs(input), Math.min(backoffMs, longestWaitMs))
        yield* noticeIfInRun(`Trying again in ${(waitMs / 1000).toFixed(1)} s: ${input.message}`)
        return yield* (yield* RetryDelay)(Duration.millis(waitMs))
      }),
    ),
  )

/** Tries again after a `Retryable`, with exponential backoff, jitter and any retry-after. */
export const retrying = Effect.fnUntraced(function* <A, R>(
  effect: Effect.Effect<A, Failure | Retryable, R>,
): Effect.fn.Return<A, Failure, R> {
  let attempts = 0
  return yield* effect.pipe(
    Effect.tapError(() => Effect.sync(() => attempts++)),
    Effect.retry(retrySchedule(yield* currentLimits)),
    Effect.catchTag("Retryable", (last) => Effect.fail(exhausted(last, attempts))),
  )
})
