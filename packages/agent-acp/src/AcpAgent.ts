import type { AuthenticateRequest, ClientCapabilities } from "@agentclientprotocol/sdk"
import type { Access, AgentLogin, Argv, ModelChoice, Variables } from "@specship/core/internal"

interface ModelLaunch {
  readonly args?: ReadonlyArray<string>
  readonly env?: Variables
}

/** What the protocol leaves open, for one agent. With none of it, specship follows the protocol alone. */
export interface AcpProfile {
  /** For messages. */
  readonly name?: string
  /** The command that installs it. */
  readonly install?: string
  /** How a user signs in, as a sentence. */
  readonly signIn?: string
  readonly login?: AgentLogin
  /** Variables to add to the user's. */
  readonly env?: (user: Variables) => Variables
  readonly clientCapabilities?: ClientCapabilities
  /** The `_meta` of `session/new`. */
  readonly sessionMeta?: Readonly<Record<string, unknown>>
  /** Whether to name each session, so that it does not start a second model run to think of a title. */
  readonly takesTitle?: boolean
  /** The modes in which it asks before it acts. By default the one called `default`, if it has that. */
  readonly modes?: Readonly<Record<Access, string>>
  /** How it is started with a model that its sessions may not offer. */
  readonly startWithModel?: (id: string) => ModelLaunch
  /** What to send when it is not signed in, if anything. It must neither open a browser nor save a key. */
  readonly authenticate?: (user: Variables) => AuthenticateRequest | undefined
  /** It gives a command as the call's title. The pattern finds the command's folder in the call's text. */
  readonly commandInTitle?: { readonly folder: RegExp }
  /** It reports each prompt's tokens, where the protocol asks for the session's total. */
  readonly countsEachPrompt?: boolean
  /** Matches the pieces of a message that are the program's own remarks, and not the model's words. */
  readonly remark?: RegExp
  /** Matches the last piece of a message, if that reports a failure in place of an error. */
  readonly errorMessage?: RegExp
  /** Matches the text of an error that means a usage limit, for an agent that gives no code for one. */
  readonly usageLimit?: RegExp
}

export interface AcpAgent extends AcpProfile {
  readonly argv: Argv
}

export const nameOf = ({ name }: AcpAgent): string => (name === undefined ? "The agent" : `The agent ${name}`)

export const checkCommand = ({ install }: AcpAgent): string =>
  install === undefined ? "Check that agent.command starts it in ACP mode." : `If it is out of date, run: ${install}`

/** The arguments and variables that start the agent with this model, if it takes it that way. */
export const modelLaunch = ({ startWithModel }: AcpAgent, model: ModelChoice | null): ModelLaunch =>
  (model && startWithModel?.(model.id)) ?? {}
