import type { ChildProcessWithoutNullStreams } from "node:child_process"
import { Context, Effect, type Scope } from "effect"
import type { Diagnostic } from "../failures.ts"
import type { AgentLogin, CredentialKind } from "./credentials.ts"
import { type Argv, currentLimits } from "./Settings.ts"

export type Variables = Readonly<Record<string, string | undefined>>

/** The variables that specship was started with. Tests provide their own. */
export const Environment = Context.Reference<Variables>("specship/core/Environment", {
  defaultValue: () => process.env,
})

export interface Launch {
  readonly argv: Argv
  readonly cwd: string
  /** Added to the `Environment`. `undefined` removes a variable. */
  readonly env?: Variables
  /** Credentials are withheld from a child, but for the kind named here. */
  readonly credentials?: CredentialKind
  /** Narrows the `agent` credentials to those of one agent. Without it, the child gets those of every agent. */
  readonly login?: AgentLogin | undefined
  /** Also end descendants that left the process group. For agents: a check may keep a build daemon. */
  readonly sweep?: boolean
  /** Keeps it out of the sandbox wherever it is started: for specship's own git, and an agent with its own sandbox. */
  readonly unconfined?: boolean
  /** Existing files and folders that it may write in the sandbox, such as one in the run folder. */
  readonly writable?: ReadonlyArray<string>
}

export interface Command extends Launch {
  /** Without it, stdin is empty. */
  readonly input?: string | Buffer
  /** The file that takes the output, whole but for known secrets, which `output` then lacks too. Without it, a temporary one is used. */
  readonly log?: string
  /** Keeps stderr out of the output, in this file. */
  readonly errorLog?: string
  /** How much of the output's start, and of its end, is read back. 32 kB by default. */
  readonly keepBytes?: number
  /** Without it, the caller sets the deadline by interrupting. */
  readonly timeoutSeconds?: number
  /**
   * For specship's own git commands. It starts sooner, and has no sandbox and no log. `output` is then stderr alone, and
   * what the command leaves running is ended with this service.
   */
  readonly isPlumbing?: boolean
}

export interface Ending {
  /** `null` if a signal ended the process. */
  readonly exitCode: number | null
  readonly signal: string | null
}

export interface Finished extends Ending {
  readonly timedOut: boolean
  /** The start and end of the output, with a note where it was cut. */
  readonly output: string
  /** Whole, and only with `isPlumbing`. */
  readonly stdout?: Buffer
}

export interface Child {
  readonly process: ChildProcessWithoutNullStreams
  readonly ended: Effect.Effect<Ending>
}

/** Children run in a group of their own, with no terminal. When one exits or is interrupted, its group is killed. */
export class Processes extends Context.Service<
  Processes,
  {
    /** Runs a command to its end. Fails only if it cannot start. */
    readonly run: (command: Command) => Effect.Effect<Finished, Diagnostic>
    /** Starts a child to talk to, over pipes and, with `ipc`, Node's message channel. It ends with the scope. */
    readonly start: (launch: Launch & { readonly ipc?: boolean }) => Effect.Effect<Child, Diagnostic, Scope.Scope>
    /** Where a program is, as a child in `cwd` would find it. Fails if it is not there. */
    readonly locate: (program: string, cwd: string) => Effect.Effect<string, Diagnostic>
  }
>()("specship/core/Processes") {}

/** A command of the repository's own (set-up or a check), as CI would run it. */
export const repositoryCommand = (script: string, runId: string): Pick<Launch, "argv" | "env"> => ({
  argv: ["sh", "-c", script],
  env: { CI: "true", SPECSHIP_RUN_ID: runId },
})

export const describeEnding = (finished: Ending & { readonly timedOut?: boolean }): string =>
  finished.timedOut
    ? "timed out"
    : finished.exitCode === null
      ? `was ended by ${finished.signal}`
      : `exited with ${finished.exitCode}`

/**
 * Runs git where it may reach the network: with a deadline, the GitHub token, and nobody to ask for a password. Hooks are
 * off, since they would inherit the token. `runHook` starts one without it.
 */
export const networkGit = Effect.fnUntraced(function* (
  cwd: string,
  args: ReadonlyArray<string>,
  options: Pick<Command, "input" | "isPlumbing"> = {},
) {
  return yield* (yield* Processes).run({
    // Background maintenance would be killed with the process group.
    argv: ["git", "-c", "maintenance.auto=false", "-c", "core.hooksPath=/dev/null", ...args],
    cwd,
    // Messages in English, for `classifyGitOutput`. LC_ALL would also change how hooks read text.
    env: { GIT_TERMINAL_PROMPT: "0", LANGUAGE: "en" },
    ...options,
    credentials: "github",
    unconfined: true,
    timeoutSeconds: (yield* currentLimits).checkTimeoutSeconds,
  })
})
