import type {
  Agent,
  AgentSettings,
  Diagnosis,
  Failure,
  Journal,
  Locks,
  ModelChoice,
  Processes,
  Repository,
  RunStore,
  Settings,
} from "@specship/core/internal"
import { type Effect, type Layer, Result, Schema } from "effect"

/** A back end with its config filled in. */
export interface ConfiguredAgent {
  /** Imports the back end's code when it is built, so that only the one in use is loaded. */
  readonly layer: Layer.Layer<Agent, never, Journal | Locks | Processes | Repository | RunStore | Settings>
  /** The variables that hold its keys. Only the agent gets them. */
  readonly keys: ReadonlyArray<string>
  readonly abilities: {
    /** Whether it may report what a turn cost in money. Without it, such a budget would cap nothing. */
    readonly reportsCost: boolean
  }
  /** What `specship doctor` says about it. Spends no tokens. */
  readonly diagnose: (
    models: ReadonlyArray<ModelChoice | null>,
    checkout: string,
  ) => Effect.Effect<ReadonlyArray<Diagnosis>, never, Processes | Repository | Settings>
}

/** All that the runtime knows about one kind of agent. To add one, write such a value and list it in `backEnds.ts`. */
export interface BackEnd {
  /** The value of `agent.type` that selects it. */
  readonly type: string
  /** Its form of `agent` in the config. */
  readonly config: Schema.Codec<AgentSettings>
  /** Files in a repository that configure it. They are protected whichever agent is in use. */
  readonly protectedPaths: ReadonlyArray<string>
  /** Where it keeps its login, with `~` for HOME. The sandbox shows these only to agents. */
  readonly logins?: ReadonlyArray<string>
  /** What its turns may leave on other machines after a crash. Only a run that has `folder` can have any. */
  readonly leftovers?: {
    readonly folder: string
    readonly remove: Effect.Effect<void, Failure, Locks | Processes | Repository | RunStore>
  }
  readonly configure: (settings: AgentSettings) => Result.Result<ConfiguredAgent, Schema.SchemaError>
}

export const defineBackEnd = <Config extends AgentSettings>(
  backEnd: Pick<BackEnd, "type" | "protectedPaths" | "logins" | "leftovers"> & {
    readonly config: Schema.Codec<Config>
    readonly configure: (config: Config) => ConfiguredAgent
  },
): BackEnd => ({
  ...backEnd,
  configure: (settings) => Result.map(Schema.decodeUnknownResult(backEnd.config)(settings), backEnd.configure),
})
