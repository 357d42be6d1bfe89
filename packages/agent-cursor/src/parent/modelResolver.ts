import type { Failure, ModelChoice, Retryable } from "@specship/core/internal"
import { Effect } from "effect"
import { Catalogue } from "../protocol.ts"
import { askWhile } from "./failures.ts"
import { resolveModel } from "./models.ts"
import type { Child } from "./startChild.ts"

export interface ModelResolver {
  readonly resolve: (child: Child, choice: ModelChoice | null) => Effect.Effect<ModelChoice, Failure | Retryable>
  /** Lists the models again, and fails unless the account has every one of these. */
  readonly checkAll: (
    child: Child,
    choices: ReadonlyArray<ModelChoice | null>,
  ) => Effect.Effect<void, Failure | Retryable>
}

/** Keeps the catalogue for the run, since Cursor allows few requests a minute. */
export const makeModelResolver = (): ModelResolver => {
  let catalogue: Catalogue | undefined
  const resolve: ModelResolver["resolve"] = Effect.fnUntraced(function* (child, choice) {
    catalogue ??= yield* askWhile("listing models", child, { _tag: "ListModels" })
    return yield* Effect.fromResult(resolveModel(catalogue, choice))
  })
  const checkAll: ModelResolver["checkAll"] = Effect.fnUntraced(function* (child, choices) {
    catalogue = undefined
    for (const choice of choices.length === 0 ? [null] : choices) yield* resolve(child, choice)
  })
  return { resolve, checkAll }
}
