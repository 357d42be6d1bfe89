import { Context, Duration, Effect, Random } from "effect"
import { type Failure, type Resumable, resumable, type Retryable } from "../failures.ts"
import { noticeIfInRun } from "../record/Journal.ts"
import { currentLimits } from "../services/Settings.ts"

/** A service that asks for a longer wait than this is better served by a pause. */
const longestWaitMs = 15 * 60 * 1000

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

const waitAfter = Effect.fnUntraced(function* (failure: Retryable, attempts: number) {
  const { retries, retryDelaySeconds } = yield* currentLimits
  const askedMs = failure.retryAfterMs ?? 0
  if (attempts > retries || askedMs > longestWaitMs) return yield* exhausted(failure, attempts)
  const backoffMs = retryDelaySeconds * 1000 * 2 ** (attempts - 1) * (yield* Random.nextBetween(0.8, 1.2))
  const waitMs = Math.max(askedMs, Math.min(backoffMs, longestWaitMs))
  yield* noticeIfInRun(`Trying again in ${(waitMs / 1000).toFixed(1)} s: ${failure.message}`)
  yield* Effect.sleep(yield* (yield* RetryDelay)(Duration.millis(waitMs)))
})

/** Tries again after a `Retryable`, with exponential backoff, jitter and any retry-after. */
export const retrying = <A, R>(effect: Effect.Effect<A, Failure | Retryable, R>): Effect.Effect<A, Failure, R> => {
  const attempt = (count: number): Effect.Effect<A, Failure, R> =>
    Effect.catchTag(effect, "Retryable", (failure) =>
      Effect.andThen(waitAfter(failure, count), () => attempt(count + 1)),
    )
  return attempt(1)
}
