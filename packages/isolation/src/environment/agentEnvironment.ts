import { delimiter, join } from "node:path"
import {
  commandLine,
  Environment,
  gitConfigVariables,
  isWithin,
  onDisk,
  Processes,
  Repository,
  Settings,
  type WorkingDirectory,
} from "@specship/core/internal"
import { gitDirOf, reflogMark } from "@specship/host"
import { gitWrapper } from "@specship/policy/internal"
import { Effect } from "effect"
import { writeText } from "../files.ts"

type Setting = readonly [key: string, value: string]

/** No remote helper has this name, so git fails with a message that quotes it. */
const nowhere = "url.specship-agents-may-not-push://"

/** Only `git stash` reads this setting, and it fails with a message that quotes the value. */
const noStash = '[stash]\n\tshowStat = "git stash is not allowed in this run"\n'
const noPush = `[url "${nowhere.slice("url.".length)}"]\n\tpushInsteadOf =\n`

/** Also from another clone, pushing fails to this repository, to its remotes and to hosts that take credentials. */
const pushRules = Effect.gen(function* () {
  const { config, mainClone } = yield* Repository
  const entries = yield* config
  const valuesOf = (pattern: RegExp): ReadonlyArray<string> =>
    entries.filter(([key]) => pattern.test(key)).map(([, value]) => value)
  // The longest prefix wins, so whole URLs are listed to outrank the user's own rewrites.
  const prefixes = ["https://", "ssh://", "git@", mainClone, ...valuesOf(/^remote\..+\.url$/)]
  return [
    ...prefixes.map((url): Setting => [`${nowhere}.pushInsteadOf`, url]),
    // Git applies no pushInsteadOf to an explicit pushurl.
    ...valuesOf(/^remote\..+\.pushurl$/).map((url): Setting => [`${nowhere}.insteadOf`, url]),
  ]
})

/** Settings that include a config file only for these git folders, and those inside them. */
const includedFor = (gitDirs: ReadonlyArray<string>, file: string): ReadonlyArray<Setting> =>
  gitDirs
    .map((gitDir) => gitDir.replaceAll(/[*?[\\]/g, String.raw`\$&`))
    .flatMap((pattern) => [pattern, `${pattern}/`])
    .map((pattern) => [`includeIf.gitdir:${pattern}.path`, file])

/**
 * The variables of the checkout, and those that make `guard.denyCommands` hold for git there, whatever the agent.
 * A wrapper on PATH judges each call. A login shell may reset PATH, so git's own config also blocks pushing and the stash.
 */
export const agentEnvironment = Effect.fnUntraced(function* ({ cwd, env }: WorkingDirectory) {
  const { commonDir } = yield* Repository
  const { denyCommands } = (yield* Settings).guard
  const inherited = { ...(yield* Environment), ...env }
  const git = yield* (yield* Processes).locate("git", cwd)
  const gitDir = gitDirOf(cwd)
  const ours = isWithin(commonDir, gitDir) ? [commonDir] : [commonDir, gitDir]
  const folder = join(gitDir, "specship-git")
  const [bin, stashFile, pushFile] = [join(folder, "bin"), join(folder, "no-stash"), join(folder, "no-push")]

  const settings = [
    ...(yield* pushRules),
    ...includedFor(ours, pushFile),
    ...(denyCommands.includes("git stash") ? includedFor(ours, stashFile) : []),
  ]
  const config = gitConfigVariables(settings, Number(inherited.GIT_CONFIG_COUNT) || 0)
  // A call that the wrapper lets through may need the stash, as `git stash list` and `git merge` do.
  const allowStash = Object.keys(config)
    .filter((name) => config[name] === stashFile)
    .map((name) => `[ "$${name}" != ${commandLine(stashFile)} ] || ${name}=/dev/null`)

  yield* onDisk(folder, () => {
    writeText(stashFile, noStash)
    writeText(pushFile, noPush)
    writeText(join(bin, "git"), gitWrapper({ git, commonDir, denyCommands }, allowStash.join("\n")), 0o755)
  })
  return { ...env, ...reflogMark, ...config, PATH: [bin, inherited.PATH ?? "/usr/bin:/bin"].join(delimiter) }
})
