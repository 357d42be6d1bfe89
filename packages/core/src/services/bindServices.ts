import { Context, Effect } from "effect"

/** Supplies `Needs` to an effect, and leaves its other requirements to the caller. */
export type Bind<Needs> = <A, E, R>(effect: Effect.Effect<A, E, R>) => Effect.Effect<A, E, Exclude<R, Needs>>

/**
 * For a layer whose methods use other services. Each call gets the caller's version of a service where the caller has
 * one, so a replacement that is built later reaches this layer too.
 */
export const bindServices = <Needs>(): Effect.Effect<Bind<Needs>, never, Needs> =>
  Effect.map(
    Effect.context<Needs>(),
    (own) =>
      <A, E, R>(effect: Effect.Effect<A, E, R>) =>
        Effect.updateContext(
          effect,
          (callers: Context.Context<Exclude<R, Needs>>) => Context.merge(own, callers) as Context.Context<R>,
        ),
  )
