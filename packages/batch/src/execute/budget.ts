import { addUsd, BatchListener, type Resumable, resumable, type RunEvent, uncountedTurn } from "@specship/core/internal"
import { Deferred, Duration, Effect } from "effect"
import { alsoListen } from "../events.ts"
import type { BatchOptions } from "../record/Batch.ts"

export interface Spending {
  readonly tokens: number
  readonly costUsd: number
}

type Budget = Pick<BatchOptions, "maxTokens" | "maxCostUsd">

export const nothingSpent: Spending = { tokens: 0, costUsd: 0 }

export const hasBudget = ({ maxTokens, maxCostUsd }: Budget): boolean => maxTokens !== null || maxCostUsd !== undefined

const reached = (budget: keyof Budget, limit: number, unit: string, flag: string): Resumable =>
  resumable(
    { _tag: "BudgetReached", budget, limit },
    `The batch reached its budget of ${limit} ${unit}. A resume gets the same budget again, or the one that ${flag} gives it.`,
  )

/** Why the batch must pause, once it has spent one of its budgets. */
export const budgetReached = ({ maxTokens, maxCostUsd }: Budget, { tokens, costUsd }: Spending): Resumable | null => {
  if (maxTokens !== null && tokens >= maxTokens) return reached("maxTokens", maxTokens, "tokens", "--max-tokens")
  if (maxCostUsd === undefined || addUsd(costUsd, 0) < maxCostUsd) return null
  return reached("maxCostUsd", maxCostUsd, "USD", "--max-cost-usd")
}

/** For `SharedBudget`, so that no turn starts while `pauseForBudget` waits. */
export const failIfReached = (overBudget: Deferred.Deferred<Resumable>): Effect.Effect<void, Resumable> =>
  Effect.asVoid(Effect.when(Effect.flatMap(Deferred.await(overBudget), Effect.fail), Deferred.isDone(overBudget)))

/** Pauses the runs in progress. Usage is often reported just before a reply, so such a turn may still finish. */
export const pauseForBudget = (why: Resumable): Effect.Effect<never, Resumable> =>
  Effect.andThen(Effect.sleep(Duration.seconds(2)), Effect.fail(why))

/** A listener that gives the total each time that a turn reports, counting each token and dollar once. */
export const spendingMeter = (
  start: Spending,
  onTotal: (total: Spending) => void,
): ((event: RunEvent, runId: string) => void) => {
  const counted = new Map<string, Spending>()
  let total = start
  return (event, runId) => {
    if (event._tag !== "TurnProgress" && event._tag !== "TurnEnded") return
    const turn = `${runId}/${event.turn}`
    const { tokens = 0, costUsd = 0 } =
      event._tag === "TurnProgress" ? event : { tokens: event.usage?.totalTokens, costUsd: event.usage?.costUsd }
    const before = counted.get(turn) ?? nothingSpent
    if (event._tag === "TurnEnded") counted.delete(turn)
    else counted.set(turn, { tokens, costUsd })
    total = { tokens: total.tokens + tokens - before.tokens, costUsd: total.costUsd + costUsd - before.costUsd }
    onTotal(total)
  }
}

/** Warns once for each budget if a finished turn did not count against it. */
export const warnOfUncountedTurns = Effect.fnUntraced(function* <A, E, R>(
  { maxTokens, maxCostUsd }: Budget,
  runs: Effect.Effect<A, E, R>,
) {
  const emit = yield* BatchListener
  const told = new Set<string>()
  const warn = (text: string): void => {
    if (!told.has(text)) emit({ _tag: "Notice", text })
    told.add(text)
  }
  return yield* alsoListen((event) => {
    if (event._tag !== "TurnEnded" || event.outcome !== "done") return
    if (maxTokens !== null && !event.usage?.totalTokens) warn(uncountedTurn("usage", "--max-tokens"))
    if (maxCostUsd !== undefined && event.usage?.costUsd === undefined) warn(uncountedTurn("cost", "--max-cost-usd"))
  })(runs)
})
