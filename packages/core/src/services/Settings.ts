import { Context, Effect, Option, Schema } from "effect"

export const standardRoles = [
  "triage",
  "plan",
  "plan-review",
  "implement",
  "fix",
  "scope",
  "review",
  "test-review",
  "commit-message",
] as const

export const ModelChoice = Schema.Struct({ id: Schema.String, params: Schema.Record(Schema.String, Schema.String) })
export type ModelChoice = typeof ModelChoice.Type

export const describeModel = ({ id, params }: ModelChoice): string =>
  [id, ...Object.entries(params).map(([name, value]) => `${name}=${value}`)].join(" ")

export type Argv = readonly [string, ...Array<string>]

/** `agent` as it is written in the config. `type` names the back end, which reads the other keys. */
export const AgentSettings = Schema.StructWithRest(
  Schema.Struct({
    /** Without it, the default back end is used. */
    type: Schema.optionalKey(Schema.String),
  }),
  [Schema.Record(Schema.String, Schema.Unknown)],
)
export type AgentSettings = typeof AgentSettings.Type

export interface Check {
  readonly name: string
  /** A shell command. */
  readonly run: string
  /** Checks that must pass before this one starts. */
  readonly after: ReadonlyArray<string>
  /** One at a time across all runs in the repository. */
  readonly exclusive: boolean
  /** Whether it runs tests. By default, that is told from its name, its command and what it reports. */
  readonly tests?: boolean
  /** The JUnit XML that it writes: a path or a glob. */
  readonly junit?: string
}

export interface Setup {
  readonly install: string
  /** The form of `install` that may change the lockfile, for after a manifest changed. */
  readonly update: string
}

export interface Limits {
  readonly retries: number
  readonly retryDelaySeconds: number
  readonly turnTimeoutSeconds: number
  readonly checkTimeoutSeconds: number
  /** `null` leaves it to the spec's complexity. */
  readonly planRevisions: number | null
  readonly scopeFixes: number
  readonly reviewFixes: number
  readonly verifyFixes: number
  readonly followRounds: number
  readonly testFixes: number
  readonly runTokens: number | null
  readonly runCostUsd: number | null
  readonly runSeconds: number | null
}

/** The config, with defaults and detected values filled in. */
export class Settings extends Context.Service<
  Settings,
  {
    readonly agent: AgentSettings
    /** The roles that have an agent of their own. */
    readonly agents: Readonly<Record<string, AgentSettings>>
    /** By role, or `default`. */
    readonly models: Readonly<Record<string, ModelChoice>>
    /** By role, or `all`. */
    readonly instructions: Readonly<Record<string, string>>
    /** Where set-up and checks run, relative to the root. `""` is the root. */
    readonly folder: string
    readonly setup: Setup | null
    /** Globs of ignored files to copy into the worktree. Like `cache`, they are relative to the root. */
    readonly copy: ReadonlyArray<string>
    /** Folders that are carried from one clean checkout of a run to the next. */
    readonly cache: ReadonlyArray<string>
    readonly checks: ReadonlyArray<Check>
    /** True if every check is one that detection gives, so that nobody has made them cover the whole repository. */
    readonly checksAreDetected: boolean
    /** Whether commits end with `Signed-off-by`. `null` leaves it to git's `format.signOff`. */
    readonly signOff: boolean | null
    readonly guard: {
      /** Leading words of commands, such as `git push`. */
      readonly denyCommands: ReadonlyArray<string>
      /** Globs, relative to the root. A folder protects all that is in it. */
      readonly protectedPaths: ReadonlyArray<string>
      /** Credentials that set-up, checks and hooks get although they are withheld by default. */
      readonly passEnv: ReadonlyArray<string>
      readonly mainClone: "stop" | "report"
      /** By default `auto`. */
      readonly sandbox?: "auto" | "require" | "off"
      /** Credential stores that the sandbox leaves readable. A path may start with `~` or a variable. */
      readonly allowRead?: ReadonlyArray<string>
    }
    /** `bots` are the logins of the bots whose comments `follow` acts on. */
    readonly follow: { readonly bots: ReadonlyArray<string> }
    readonly limits: Limits
  }
>()("specship/core/Settings") {
  static readonly defaults: Settings["Service"] = {
    agent: {},
    agents: {},
    models: {},
    instructions: {},
    folder: "",
    setup: null,
    copy: [],
    cache: [],
    checks: [],
    checksAreDetected: false,
    signOff: null,
    guard: {
      denyCommands: [
        "git push",
        "git switch",
        "git checkout",
        "git stash",
        "git worktree",
        "git branch -D",
        "git branch -f",
        "git tag -d",
        "git update-ref -d",
        "git reflog expire",
        "gh pr merge",
      ],
      protectedPaths: ["specship.json"],
      passEnv: [],
      mainClone: "stop",
      sandbox: "auto",
      allowRead: [],
    },
    follow: { bots: [] },
    limits: {
      retries: 3,
      retryDelaySeconds: 2,
      turnTimeoutSeconds: 1800,
      checkTimeoutSeconds: 900,
      planRevisions: null,
      scopeFixes: 2,
      reviewFixes: 2,
      verifyFixes: 2,
      followRounds: 5,
      testFixes: 2,
      runTokens: null,
      runCostUsd: null,
      runSeconds: null,
    },
  }
}

/**
 * `--model` replaces the config's default, and a role's own model outranks both. The default names a model of the
 * default agent, so it does not reach a role whose agent is of another type.
 */
export const modelOfRole = (
  { agent, agents, models }: Settings["Service"],
  role: string,
  flag: string | null,
): ModelChoice | null => {
  const byDefault = flag === null ? models.default : { id: flag, params: {} }
  return models[role] ?? ((agents[role] ?? agent).type === agent.type ? byDefault : null) ?? null
}

export const accessOf = (role: string): "read" | "write" => (role === "implement" || role === "fix" ? "write" : "read")

/** Git is used before the config is read, and has the default limits until then. */
export const currentLimits: Effect.Effect<Limits> = Effect.map(
  Effect.serviceOption(Settings),
  (settings) => Option.getOrElse(settings, () => Settings.defaults).limits,
)
