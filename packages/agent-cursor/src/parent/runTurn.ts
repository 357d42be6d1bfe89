import { type Failure, diagnostic, type Retryable } from "@specship/core/internal"
import { Effect } from "effect"
import { type Turn } from "../protocol.ts"
import {
  afterFailedRun,
  askWhile,
  describeCallError,
  describeRunEnding,
  limitReached,
  remedies,
  runFailed,
} from "./failures.ts"
import type { Child } from "./startChild.ts"

/** Sends the prompt, waits for the run, and gives its reply. */
export const runTurn = Effect.fnUntraced(function* (
  child: Child,
  turn: Turn,
): Effect.fn.Return<string, Failure | Retryable> {
  const run = `Cursor's run for the ${turn.role} turn`
  yield* askWhile(`starting the ${turn.role} turn`, child, { _tag: "Send", turn })
  const outcome = yield* Effect.mapError(child.ask({ _tag: "Wait" }), (failure) =>
    runFailed("error", `${run} ended without a result (${describeCallError(failure)}).`, failure),
  )

  // A run that fails before it begins may never have come to its hooks, and its own error says more.
  if (outcome.began && !outcome.hooksLoaded) {
    const message = `${run} was stopped, because Cursor did not load the hooks that confine it. ${remedies.hooks}`
    return yield* diagnostic({ _tag: "ConfinementUnavailable" }, message)
  }
  if (outcome.status === "finished") return outcome.text

  const pause = limitReached(turn.role, outcome)
  if (pause !== null) return yield* pause

  const ending = describeRunEnding(turn.role, outcome)
  if (outcome.status === "error") {
    yield* Effect.mapError(child.ask({ _tag: "Identify" }), (failure) => afterFailedRun(ending, failure))
  }
  return yield* runFailed(outcome.status, ending)
})
