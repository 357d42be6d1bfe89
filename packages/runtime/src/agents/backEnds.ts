import { type AgentSettings, type Diagnostic, oneLine } from "@specship/core/internal"
import { Effect, Predicate, Schema } from "effect"
import { badConfig } from "../config/badConfig.ts"
import { acp, namedBackEnds } from "./acp.ts"
import type { ConfiguredAgent } from "./BackEnd.ts"
import { command } from "./command.ts"
import { cursor } from "./cursor.ts"

/** The first is the default. */
const backEnds = [cursor, ...namedBackEnds, acp, command] as const

/** The back ends that need no other key, so that their name alone is a whole config. */
const names = backEnds.filter(({ type, config }) => Schema.is(config)({ type })).map(({ type }) => type)

const either = (words: ReadonlyArray<string>): string =>
  words
    .map((word) => `"${word}"`)
    .join(", ")
    .replace(/, (?=[^,]*$)/, " or ")
const types = backEnds.map(({ type }) => type).filter((type) => !names.includes(type))
const expected = `${either(names)}, or an object whose "type" is such a name, ${either(types)}`

export const AgentConfig = Schema.Union([
  ...names.map((name) => Schema.Literal(name)),
  ...backEnds.map(({ config }) => config),
]).annotate({
  expected,
})

export const agentSettingsOf = (agent: typeof AgentConfig.Type): AgentSettings =>
  Predicate.isString(agent) ? { type: agent } : agent

export const typeOf = ({ type }: AgentSettings): string => type ?? backEnds[0].type

/** Files that make an agent run programs. One agent may read another's, as Cursor reads Claude's hooks. */
export const agentConfigPaths: ReadonlyArray<string> = backEnds.flatMap(({ protectedPaths }) => protectedPaths)

export const agentLogins: ReadonlyArray<string> = backEnds.flatMap(({ logins = [] }) => logins)

export const leftovers = backEnds.flatMap((backEnd) => backEnd.leftovers ?? [])

/** It can fail only for settings that a program made itself, since a config file has been checked. */
export const configureAgent = (settings: AgentSettings): Effect.Effect<ConfiguredAgent, Diagnostic> => {
  const backEnd = backEnds.find(({ type }) => type === typeOf(settings))
  const wrong = (problem: string): Diagnostic => badConfig("settings", `settings.agent is wrong. ${problem}`)
  return backEnd === undefined
    ? Effect.fail(wrong(`Make it ${expected}.`))
    : Effect.mapError(Effect.fromResult(backEnd.configure(settings)), ({ message }) => wrong(oneLine(message)))
}
