import { Cause, Context, Effect, Exit } from "effect"
import { type Diagnostic, isFailure, isWorkChanged, restate } from "../failures.ts"
import { Journal } from "../record/Journal.ts"
import { RunState, increment } from "../record/RunState.ts"
import { recordPhase } from "../record/write/runRecord.ts"

/** The phase and the step that an effect runs in. `path` starts with the phase. */
export const Position = Context.Reference<{ readonly phase: string; readonly path: string } | null>(
  "specship/core/Position",
  { defaultValue: () => null },
)

export const outcomeOf = (exit: Exit.Exit<unknown, unknown>): "done" | "failed" | "interrupted" => {
  if (Exit.isSuccess(exit)) return "done"
  // The workflow runs again after that, so nothing has failed yet.
  return Cause.hasInterruptsOnly(exit.cause) || isWorkChanged(Cause.squash(exit.cause)) ? "interrupted" : "failed"
}

/** Runs an effect as part of a phase, every time. To skip it on resume, use `step`. Progress lines show `part`. */
export const phase = Effect.fnUntraced(function* <A, E, R>(
  name: string,
  effect: Effect.Effect<A, E, R>,
  part?: string,
): Effect.fn.Return<A, E | Diagnostic, R | Journal | RunState> {
  if ((yield* Position)?.phase === name) return yield* effect
  const journal = yield* Journal
  const { openPhases } = yield* RunState
  const names = { phase: name, ...(part !== undefined && { part }) }

  const enter = Effect.gen(function* () {
    if (increment(openPhases, name) === 1) yield* journal.emit({ _tag: "PhaseStarted", ...names })
    yield* recordPhase(name)
  })
  const leave = (exit: Exit.Exit<unknown, unknown>): Effect.Effect<void> =>
    increment(openPhases, name, -1) === 0
      ? journal.emit({ _tag: "PhaseEnded", ...names, outcome: outcomeOf(exit) })
      : Effect.void

  const inside = effect.pipe(
    Effect.provideService(Position, { phase: name, path: name }),
    // The failure keeps its class, so its type is still E.
    Effect.mapError((error) => (isFailure(error) && !error.phase ? (restate(error, { phase: name }) as E) : error)),
    Effect.withSpan(`phase ${name}`, { attributes: { "specship.phase": name } }, { captureStackTrace: false }),
  )
  return yield* Effect.acquireUseRelease(
    enter,
    () => inside,
    (_, exit) => leave(exit),
  )
})
