import type { Failure } from "@specship/core/internal"
import { Context, Effect, Fiber, Layer, Semaphore } from "effect"

/** One writer in the worktree at a time. */
export class WorktreeLock extends Context.Service<
  WorktreeLock,
  {
    readonly exclusively: <A, E, R>(effect: Effect.Effect<A, E, R>) => Effect.Effect<A, E | Failure, R>
    /** For the holder: leaves work that all later holders wait for. If it fails, so do they. */
    readonly inBackground: <R>(effect: Effect.Effect<void, Failure, R>) => Effect.Effect<void, never, R>
  }
>()("specship/preflight/WorktreeLock") {
  static readonly layer: Layer.Layer<WorktreeLock> = Layer.effect(
    WorktreeLock,
    Effect.map(Effect.scope, (scope) => {
      const lock = Semaphore.makeUnsafe(1)
      let background: Effect.Effect<void, Failure> = Effect.void
      return WorktreeLock.of({
        exclusively: (effect) => lock.withPermits(1)(Effect.suspend(() => Effect.andThen(background, effect))),
        inBackground: Effect.fnUntraced(function* (effect) {
          background = Fiber.join(yield* Effect.forkIn(effect, scope))
        }),
      })
    }),
  )
}
