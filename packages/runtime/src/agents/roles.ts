import { type AgentSettings, type Diagnostic, type Settings, standardRoles } from "@specship/core/internal"
import { Array, Effect, Equal, Record } from "effect"
import type { ConfiguredAgent } from "./BackEnd.ts"
import { configureAgent, typeOf } from "./backEnds.ts"

export interface AssignedAgent extends ConfiguredAgent {
  readonly type: string
  readonly roles: ReadonlyArray<string>
}

const withType = (agent: AgentSettings): AgentSettings => ({ ...agent, type: typeOf(agent) })

/** Fills in the default `type`, so that agents can be compared. */
export const withAgentTypes = (settings: Settings["Service"]): Settings["Service"] => ({
  ...settings,
  agent: withType(settings.agent),
  agents: Record.map(settings.agents, withType),
})

/** Each distinct agent with its roles. The default agent comes first, and may have none. */
export const agentsOf = (
  settings: Settings["Service"],
): Effect.Effect<Array.NonEmptyReadonlyArray<AssignedAgent>, Diagnostic> => {
  const { agent: main, agents } = withAgentTypes(settings)
  const allRoles = Array.union(standardRoles, Object.keys(agents))
  const distinct: Array.NonEmptyReadonlyArray<AgentSettings> = [main, ...Object.values(agents)]
  return Effect.forEach(Array.dedupe(distinct), (agent) => {
    const roles = allRoles.filter((role) => Equal.equals(agents[role] ?? main, agent))
    return Effect.map(configureAgent(agent), (configured) => ({ ...configured, type: typeOf(agent), roles }))
  })
}
