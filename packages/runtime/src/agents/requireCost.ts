import { type Diagnostic, listSome, type Settings } from "@specship/core/internal"
import { Array, Effect } from "effect"
import { badConfig } from "../config/badConfig.ts"
import { configFileName } from "../config/ConfigFile.ts"
import { agentsOf } from "./roles.ts"

/** Refuses a budget in money that could cap nothing. `inTokens` names the budget to use in its place. */
export const requireCost = Effect.fnUntraced(function* (
  settings: Settings["Service"],
  budget: string,
  inTokens: string,
): Effect.fn.Return<void, Diagnostic> {
  const agents = (yield* agentsOf(settings)).filter(({ roles }) => roles.length > 0)
  if (agents.some(({ abilities }) => abilities.reportsCost)) return
  return yield* badConfig(
    configFileName,
    `${budget} would cap nothing, because no cost is reported by ${listSome(Array.dedupe(agents.map(({ type }) => type)))}. Use ${inTokens} in its place.`,
  )
})

export const checkRunBudget = (settings: Settings["Service"]): Effect.Effect<void, Diagnostic> =>
  settings.limits.runCostUsd === null ? Effect.void : requireCost(settings, "limits.runCostUsd", "limits.runTokens")
