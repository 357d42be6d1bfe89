import { Effect } from "effect"
import type { Failure } from "../failures.ts"
import { PauseRequest } from "./runWorkflow.ts"

/** For what comes before a run and may take long, such as reading an issue. */
export const unlessPaused = <A, E, R>(effect: Effect.Effect<A, E, R>): Effect.Effect<A, E | Failure, R> =>
  Effect.raceFirst(effect, Effect.flatten(PauseRequest))
