// The ACP agents that have a name in the config. `e2e/agents` runs each of them against a faked model.
import type { AcpProfile } from "@specship/agent-acp"
import type { Argv, Variables } from "@specship/core/internal"
import { Option, Schema } from "effect"

export interface NamedAgent {
  readonly name: string
  readonly command: Argv
  readonly packageName: string
  /** The variables that may hold its key. */
  readonly keys: ReadonlyArray<string>
  /** Where it keeps its login, as the sandbox names the place. */
  readonly logins: ReadonlyArray<string>
  /** Files in a repository that make it run programs: hooks, MCP servers and plug-ins. */
  readonly protectedPaths: ReadonlyArray<string>
  readonly reportsCost: boolean
  readonly profile: AcpProfile
}

const anthropic = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"]
const google = ["GEMINI_API_KEY", "GOOGLE_API_KEY"]
const anyProvider = [...anthropic, ...google, "OPENAI_API_KEY", "OPENROUTER_API_KEY"]

const JsonObject = Schema.Record(Schema.String, Schema.Unknown)
const decodeObject = Schema.decodeUnknownOption(Schema.fromJsonString(JsonObject))

/** The JSON object that the user may already have in a variable. */
const objectIn = (json: string | undefined): typeof JsonObject.Type => Option.getOrElse(decodeObject(json), () => ({}))

const withoutShellSnapshots = ({ features, ...config }: typeof JsonObject.Type): object => ({
  ...config,
  features: { ...(Schema.is(JsonObject)(features) && features), shell_snapshot: false },
})

/** The words of providers for a spent quota. Only an error's text is searched for them, and never a reply. */
const quotaSpent = /\b(?:402|429)\b|quota|(?:usage|rate)[ _-]?limit|credit balance/i

/** Codex's `api-key` method saves the key in `~/.codex/auth.json`. As a gateway's header, it stays in memory. */
const keyAsGateway = ({
  CODEX_API_KEY,
  OPENAI_API_KEY,
  OPENAI_BASE_URL,
}: Variables): ReturnType<NonNullable<AcpProfile["authenticate"]>> => {
  const key = CODEX_API_KEY || OPENAI_API_KEY
  // OPENAI_BASE_URL may be another provider's, which must get no key but its own.
  const baseUrl = (key === OPENAI_API_KEY && OPENAI_BASE_URL) || "https://api.openai.com/v1"
  const gateway = { baseUrl, headers: { Authorization: `Bearer ${key}` } }
  return key ? { methodId: "gateway", _meta: { gateway } } : undefined
}

export const namedAgents: ReadonlyArray<NamedAgent> = [
  {
    name: "claude",
    command: ["claude-agent-acp"],
    packageName: "@agentclientprotocol/claude-agent-acp",
    keys: [...anthropic, "CLAUDE_CODE_OAUTH_TOKEN"],
    logins: ["~/.claude/.credentials.json"],
    protectedPaths: [".claude/settings*.json", ".claude/hooks", ".mcp.json"],
    reportsCost: true,
    profile: {
      signIn: "Set ANTHROPIC_API_KEY, or sign in to Claude Code.",
      modes: { read: "default", write: "default" },
      // These outrank an allow list in the user's settings.
      sessionMeta: {
        claudeCode: { options: { settings: { permissions: { ask: ["Bash", "Edit", "Write", "NotebookEdit"] } } } },
      },
      // A session offers only aliases, such as "opus".
      startWithModel: (id) => (id.includes("claude") ? { env: { ANTHROPIC_MODEL: id } } : {}),
      countsEachPrompt: true,
    },
  },
  {
    name: "codex",
    command: ["codex-acp"],
    packageName: "@agentclientprotocol/codex-acp",
    keys: ["CODEX_API_KEY", "OPENAI_API_KEY"],
    logins: ["~/.codex/auth.json"],
    protectedPaths: [".codex/{config.toml,hooks.json,hooks,rules}"],
    reportsCost: false,
    profile: {
      signIn: 'Set CODEX_API_KEY, or run "codex login".',
      // In its first mode, "agent", its own model answers the permission requests.
      modes: { read: "read-only", write: "workspace-write" },
      // A shell snapshot is a file with every variable in it, keys too. The run that finds a title would write one regardless.
      takesTitle: true,
      env: ({ CODEX_CONFIG }) => ({ CODEX_CONFIG: JSON.stringify(withoutShellSnapshots(objectIn(CODEX_CONFIG))) }),
      clientCapabilities: { auth: { _meta: { gateway: true } } },
      authenticate: keyAsGateway,
      countsEachPrompt: true,
    },
  },
  {
    name: "copilot",
    command: ["copilot", "--acp"],
    packageName: "@github/copilot",
    keys: ["COPILOT_GITHUB_TOKEN", "COPILOT_PROVIDER_API_KEY"],
    logins: ["~/.config/github-copilot"],
    protectedPaths: [".github/hooks", ".github/mcp.json", ".github/copilot/settings*.json", ".vscode/mcp.json"],
    reportsCost: false,
    profile: {
      signIn: 'Run "copilot login", or set COPILOT_GITHUB_TOKEN. No agent gets GH_TOKEN.',
      modes: { read: "agent", write: "agent" },
      env: () => ({ COPILOT_ALLOW_ALL: "false" }),
      startWithModel: (id) => ({ args: [`--model=${id}`] }),
      remark: /^(?:Info|Warning): \S/,
      errorMessage: /^Error: \S/,
      usageLimit: quotaSpent,
    },
  },
  {
    name: "gemini",
    command: ["gemini", "--acp"],
    packageName: "@google/gemini-cli",
    keys: google,
    logins: ["~/.gemini/oauth_creds.json"],
    protectedPaths: [".gemini/{settings.json,hooks}"],
    reportsCost: false,
    profile: {
      signIn: 'Set GEMINI_API_KEY, or run "gemini" and sign in.',
      modes: { read: "default", write: "default" },
      startWithModel: (id) => ({ args: [`--model=${id}`] }),
      commandInTitle: { folder: /^\[in (.+?)\](?: [([]|$)/s },
      countsEachPrompt: true,
    },
  },
  {
    name: "opencode",
    command: ["opencode", "acp"],
    packageName: "opencode-ai",
    keys: [...anyProvider, "OPENCODE_API_KEY"],
    logins: ["~/.local/share/opencode/auth.json"],
    protectedPaths: ["opencode.{json,jsonc}", ".opencode/{opencode.json,opencode.jsonc,plugin,plugins,tool,tools}"],
    reportsCost: true,
    profile: {
      signIn: 'Run "opencode auth login", or set your provider\'s key.',
      env: ({ OPENCODE_PERMISSION }) => ({
        OPENCODE_PERMISSION: JSON.stringify({ ...objectIn(OPENCODE_PERMISSION), edit: "ask", bash: "ask" }),
        // It also listens on a local port, where any program could otherwise give it commands.
        OPENCODE_SERVER_PASSWORD: crypto.randomUUID(),
      }),
      countsEachPrompt: true,
      usageLimit: quotaSpent,
    },
  },
  {
    name: "qwen",
    command: ["qwen", "--acp"],
    packageName: "@qwen-code/qwen-code",
    keys: [...anyProvider, "DASHSCOPE_API_KEY"],
    logins: ["~/.qwen/oauth_creds.json"],
    protectedPaths: [".qwen/{settings.json,hooks}"],
    reportsCost: false,
    profile: {
      signIn: 'Set OPENAI_API_KEY, OPENAI_BASE_URL and OPENAI_MODEL, or run "qwen" and sign in.',
      modes: { read: "default", write: "default" },
      usageLimit: quotaSpent,
    },
  },
]

export const installCommand = ({ packageName }: NamedAgent): string => `npm install --global ${packageName}`
