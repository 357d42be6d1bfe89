import {
  Agent,
  AgentKeys,
  type AgentSettings,
  type Diagnostic,
  type Journal,
  type Locks,
  type Processes,
  type Repository,
  type RunStore,
  Settings,
} from "@specship/core/internal"
import { Array, Context, Effect, Layer, type Scope } from "effect"
import { withAgentOption } from "./agentOption.ts"
import { agentConfigPaths } from "./backEnds.ts"
import { agentsOf, withAgentTypes } from "./roles.ts"
import { routeByRole } from "./routeByRole.ts"

/** The keys to withhold from children: those of the configured agents, and the default agent's in any case. */
const keysToWithhold = Effect.gen(function* () {
  const agents = [...(yield* agentsOf(Settings.defaults)), ...(yield* agentsOf(yield* Settings))]
  return Array.dedupe(agents.flatMap(({ keys }) => keys))
})

export const agentKeysLayer: Layer.Layer<never, Diagnostic, Settings> = Layer.effect(AgentKeys, keysToWithhold)

/** Also withholds the keys of the agent that a run was given with `--agent`. */
export const withholdingKeysOf = Effect.fnUntraced(function* <A, E, R>(
  agent: AgentSettings | undefined,
  effect: Effect.Effect<A, E, R>,
) {
  const keys = yield* Effect.provideService(keysToWithhold, Settings, withAgentOption(Settings.defaults, agent))
  return yield* Effect.provideService(effect, AgentKeys, Array.union(yield* AgentKeys, keys))
})

const withAgentConfigProtected = (settings: Settings["Service"]): Settings["Service"] => ({
  ...settings,
  guard: { ...settings.guard, protectedPaths: Array.union(settings.guard.protectedPaths, agentConfigPaths) },
})

/** The agents that `Settings` names, with what they add to the guards: the keys to withhold, and the paths to protect. */
export const agentLayer: Layer.Layer<
  Agent | Settings,
  Diagnostic,
  Journal | Locks | Processes | Repository | RunStore | Settings
> = Layer.effectContext(
  Effect.gen(function* () {
    const settings = withAgentConfigProtected(withAgentTypes(yield* Settings))
    const [main, ...others] = yield* agentsOf(settings)
    const guards = Context.add(Context.make(Settings, settings), AgentKeys, yield* keysToWithhold)
    const build = (
      layer: typeof main.layer,
    ): Effect.Effect<Agent["Service"], never, Layer.Services<typeof layer> | Scope.Scope> =>
      Effect.map(Effect.provideContext(Layer.build(layer), guards), Context.get(Agent))

    const fallback = yield* build(main.layer)
    const byRole = new Map<string, Agent["Service"]>()
    for (const { layer, roles } of others) {
      const agent = yield* build(layer)
      for (const role of roles) byRole.set(role, agent)
    }
    return Context.add(guards, Agent, byRole.size === 0 ? fallback : yield* routeByRole(fallback, byRole))
  }),
)
