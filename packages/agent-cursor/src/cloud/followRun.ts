import { type Failure, type Retryable, retrying, type Usage, usageFrom } from "@specship/core/internal"
import { Effect } from "effect"
import { classify, reasonOf } from "../parent/failures.ts"
import type { Child } from "../parent/startChild.ts"
import { CloudRun } from "../protocol.ts"
import { neverStarted } from "./closeTurn.ts"

/** The stream tells of the end at once. These polls notice an outage and the spending, within 20 requests a minute. */
const firstPollSeconds = 1
const pollSeconds = 30

/** What `total` has beyond `counted`, or `null` if that is nothing. */
export const usageBeyond = (counted: Usage | null, total: Usage | null): Usage | null => {
  if (total === null || counted === null) return total
  const more = (field: keyof Usage): number => Math.max(0, (total[field] ?? 0) - (counted[field] ?? 0))
  return usageFrom({
    inputTokens: more("inputTokens"),
    outputTokens: more("outputTokens"),
    cacheReadTokens: more("cacheReadTokens"),
    cacheWriteTokens: more("cacheWriteTokens"),
    totalTokens: more("totalTokens"),
    costUsd: total.costUsd === undefined ? null : more("costUsd"),
  })
}

/** Waits for the end of an agent's run. Each poll has its own retries, so short outages do not add up in a long turn. */
export const followRun = Effect.fnUntraced(function* (
  child: Child,
  agentId: string,
  onUsage: (total: Usage | null) => void,
): Effect.fn.Return<CloudRun, Failure> {
  let seconds = firstPollSeconds
  const poll: Effect.Effect<CloudRun | "unknown", Failure | Retryable> = Effect.suspend(() =>
    child.ask({ _tag: "WatchCloud", agentId, seconds }),
  ).pipe(
    Effect.map((run) => run ?? neverStarted),
    Effect.catch((failure) => {
      // A limit on requests is no reason to cancel a run that is being paid for.
      if (reasonOf(failure) === "RateLimited") return Effect.as(Effect.sleep(5000), "unknown" as const)
      seconds = firstPollSeconds
      return Effect.fail(classify(failure, `waiting for the cloud agent ${agentId}`))
    }),
  )
  for (;;) {
    const run = yield* retrying(poll)
    if (run !== "unknown") onUsage(run.usage)
    if (run !== "unknown" && run.status !== "running") return run
    seconds = pollSeconds
  }
})
