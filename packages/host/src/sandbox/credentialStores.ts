import { userInfo } from "node:os"
import { basename } from "node:path"
import type { Launch, Purpose, Variables } from "@specship/core/internal"
import { orElse } from "../orElse.ts"

const ssh = ["~/.ssh", "$SSH_AUTH_SOCK"]
const gpg = ["~/.gnupg", "$GNUPGHOME", "$XDG_RUNTIME_DIR/gnupg"]
// The desktop's keyring, where gh keeps its token if it can, answers on the session bus.
const keyring = ["$XDG_RUNTIME_DIR/bus", "$XDG_RUNTIME_DIR/keyring", "$XDG_RUNTIME_DIR/gcr", "~/.local/share/keyrings"]
const gh = ["~/.config/gh", "$XDG_CONFIG_HOME/gh", "$GH_CONFIG_DIR", ...keyring]
const aws = ["~/.aws", "$AWS_SHARED_CREDENTIALS_FILE", "$AWS_WEB_IDENTITY_TOKEN_FILE"]
const google = ["~/.config/gcloud", "$CLOUDSDK_CONFIG", "$GOOGLE_APPLICATION_CREDENTIALS"]
const azure = ["~/.azure", "$AZURE_CONFIG_DIR"]
const git = [
  "~/.git-credentials",
  "~/.config/git/credentials",
  "$XDG_CONFIG_HOME/git/credentials",
  "~/.git-credential-cache",
  "~/.cache/git/credential",
  "$XDG_CACHE_HOME/git/credential",
  "~/.netrc",
  "~/.config/hub",
  "~/.config/glab-cli",
]
const others = [
  "~/.kube",
  "$KUBECONFIG",
  "~/.docker/config.json",
  "~/.oci",
  "~/.config/doctl",
  "~/.terraform.d/credentials.tfrc.json",
  "~/.vault-token",
  "~/.password-store",
]

const stores = [...ssh, ...gpg, ...gh, ...aws, ...google, ...azure, ...git, ...others]

/** An agent may sign in through a cloud's CLI or through gh. */
const loginOf = (
  { argv, login }: Launch,
  env: Variables,
  agentLogins: ReadonlyArray<string>,
): ReadonlyArray<string> => [
  ...(login?.stores ?? agentLogins),
  ...(env.CLAUDE_CODE_USE_BEDROCK ? aws : []),
  ...(env.CLAUDE_CODE_USE_VERTEX || env.GOOGLE_GENAI_USE_VERTEXAI ? google : []),
  ...(env.CLAUDE_CODE_USE_FOUNDRY ? azure : []),
  ...(argv.some((word) => /^copilot(@|$)/.test(basename(word))) ? gh : []),
]

/** The stores that a child may not read, written with `~` and variables. */
export const hiddenStores = (
  launch: Launch,
  { kind }: Purpose,
  env: Variables,
  agentLogins: ReadonlyArray<string>,
): ReadonlyArray<string> => {
  const isAgent = (kind === "read" || kind === "write") && launch.credentials === "agent"
  const needed = isAgent ? loginOf(launch, env, agentLogins) : []
  return [...stores, ...agentLogins].filter((store) => !needed.includes(store))
}

/** ssh takes the home folder from the user database, where most programs take it from HOME. */
const accountHome = orElse(undefined, () => userInfo().homedir)

/** The paths that an entry stands for. A variable may hold a list, and one that is not set gives none. */
export const expand = (entry: string, env: Variables): ReadonlyArray<string> => {
  const [, variable, rest] = /^(?:~|\$(\w+))(\/.*|)$/s.exec(entry) ?? []
  if (rest === undefined) return [entry]
  const roots = variable === undefined ? [env.HOME, accountHome] : (env[variable]?.split(":") ?? [])
  return roots.flatMap((root) => (root ? root + rest : []))
}

/** The store that a text names, such as `~/.aws` for `/home/a/.aws/config: not found`. */
export const storeNamedIn = (text: string, agentLogins: ReadonlyArray<string>): string | undefined =>
  [...stores, ...agentLogins].find(
    (store) => store.startsWith("~") && new RegExp(`${store.slice(1).replaceAll(".", "\\.")}(?![\\w.-])`).test(text),
  )
