import { Context, Duration, Effect } from "effect"
import { type Failure, type Resumable, resumable } from "../failures.ts"
import { Journal } from "../record/Journal.ts"
import { RunState } from "../record/RunState.ts"
import type { Usage } from "../record/Usage.ts"
import { Settings } from "../services/Settings.ts"

const units = { runTokens: "tokens", runCostUsd: "USD", runSeconds: "seconds" }

const reached = (budget: keyof typeof units, limit: number): Resumable =>
  resumable(
    { _tag: "BudgetReached", budget, limit },
    `The run reached its budget of ${limit} ${units[budget]}. A resume gets the same budget again; to allow more at once, raise limits.${budget}.`,
  )

/** Fails once the tokens or the money are spent. */
export const withinBudget: Effect.Effect<void, Resumable, Settings | RunState> = Effect.gen(function* () {
  const { runTokens, runCostUsd } = (yield* Settings).limits
  const { totalTokens, costUsd = 0 } = (yield* RunState).spent
  if (runTokens !== null && totalTokens >= runTokens) return yield* reached("runTokens", runTokens)
  if (runCostUsd !== null && costUsd >= runCostUsd) return yield* reached("runCostUsd", runCostUsd)
})

/** Asked just before each turn starts. It fails once a budget that the run shares with others is spent. */
export const SharedBudget = Context.Reference<Effect.Effect<void, Failure>>("specship/core/SharedBudget", {
  defaultValue: () => Effect.void,
})

/** Says so if a finished turn did not count against a budget. */
export const warnIfUncounted = Effect.fnUntraced(function* (usage: Usage | null) {
  const { runTokens, runCostUsd } = (yield* Settings).limits
  const { notice } = yield* Journal
  if (runTokens !== null && !usage?.totalTokens) yield* notice(uncountedTurn("usage", "limits.runTokens"))
  if (runCostUsd !== null && usage?.costUsd === undefined) yield* notice(uncountedTurn("cost", "limits.runCostUsd"))
})

export const uncountedTurn = (missing: "usage" | "cost", budget: string): string =>
  `The agent reported no ${missing} for a turn. ${budget} does not cap such turns.`

/** Fails when the time is up, and never ends otherwise. */
export const timeBudget: Effect.Effect<never, Resumable, Settings> = Settings.use(({ limits: { runSeconds } }) =>
  runSeconds === null
    ? Effect.never
    : Effect.andThen(Effect.sleep(Duration.seconds(runSeconds)), Effect.fail(reached("runSeconds", runSeconds))),
)
