import type { AcpProfile } from "@specship/agent-acp"
import type { Argv } from "@specship/core/internal"
import { Effect, Layer, Schema } from "effect"
import { key, required, text } from "../config/schemaParts.ts"
import { type BackEnd, type ConfiguredAgent, defineBackEnd } from "./BackEnd.ts"
import { installCommand, type NamedAgent, namedAgents } from "./namedAgents.ts"
import { CommandWords, diagnoseProgram, programFields } from "./program.ts"
import { agentStartedBy, keysOfCommand } from "./recognize.ts"

const profileOf = (agent: NamedAgent): AcpProfile => ({
  name: agent.name,
  install: installCommand(agent),
  login: { keys: agent.keys, stores: agent.logins },
  // Its own methods open a browser or save a key.
  authenticate: () => undefined,
  ...agent.profile,
})

const configure = (argv: Argv, named: NamedAgent | undefined, methodId?: string): ConfiguredAgent => {
  const profile: AcpProfile = {
    ...(named && profileOf(named)),
    ...(methodId !== undefined && { authenticate: () => ({ methodId }) }),
  }
  const layer = Layer.unwrap(
    Effect.promise(async () => (await import("@specship/agent-acp")).acpAgentLayer(argv, profile)),
  )
  return {
    layer,
    keys: named?.keys ?? keysOfCommand(argv),
    abilities: { reportsCost: named?.reportsCost ?? true },
    diagnose: diagnoseProgram(layer, argv, "opens an ACP session"),
  }
}

export const acp = defineBackEnd({
  type: "acp",
  config: Schema.Struct({
    ...programFields("acp", "A program that speaks the Agent Client Protocol."),
    authMethod: key(text("the id of one of the agent's sign-in methods"), "How to sign in when the agent asks for it."),
  }),
  protectedPaths: [],
  configure: ({ command, authMethod }) => configure(command, agentStartedBy(command), authMethod),
})

export const namedBackEnds: ReadonlyArray<BackEnd> = namedAgents.map((agent) =>
  defineBackEnd({
    type: agent.name,
    config: Schema.Struct({
      type: Schema.Literal(agent.name).pipe(required(`The ACP agent in ${agent.packageName}.`)),
      command: key(CommandWords, "Another way to start it, such as through npx.", agent.command),
    }),
    protectedPaths: agent.protectedPaths,
    logins: agent.logins,
    configure: ({ command = agent.command }) => configure(command, agent),
  }),
)
