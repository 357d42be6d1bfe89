import { spawnSync } from "node:child_process"
import { deniedBy } from "./deniedBy.ts"
import { isWithin, resolveLinks } from "./paths/resolveLinks.ts"
import { changesIdentity, readGit } from "./programs/git.ts"
import { type Call, UncheckableCommand, unknown } from "./shell/Call.ts"
import { callsOf } from "./shell/callsOf.ts"
import { quote } from "./shell/quote.ts"

export interface GitRules {
  /** The path of the real git. */
  readonly git: string
  /** The git folder of the repository that the rules hold in. */
  readonly commonDir: string
  readonly denyCommands: ReadonlyArray<string>
}

const deepestAlias = 10

/** The commands that an alias stands for. */
const expandAlias = (alias: string, rest: ReadonlyArray<string>, cwd: string): ReadonlyArray<Call> => {
  try {
    return callsOf([alias.startsWith("!") ? alias.slice(1) : `git ${alias}`, ...rest.map(quote)].join(" "), cwd)
  } catch (error) {
    if (error instanceof UncheckableCommand) return []
    throw error
  }
}

/** Why a git call is refused, with aliases followed. Other repositories have no rules. */
export const gitRefusal = (rules: GitRules, call: Call, depth = 0): string | undefined => {
  const { subcommand, rest } = readGit(call)
  // With the call's own options, git itself says which repository and which alias are meant.
  const options = call.args.slice(0, -rest.length - 1)
  const ask = (...question: ReadonlyArray<string>): string =>
    spawnSync(rules.git, [...options, ...question], {
      cwd: call.cwd,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "ignore"],
    }).stdout?.replace(/\n$/, "") ?? ""

  const commonDir = ask("rev-parse", "--path-format=absolute", "--git-common-dir")
  if (commonDir === "" || !isWithin(resolveLinks(rules.commonDir), resolveLinks(commonDir))) return undefined
  const entry = deniedBy(rules.denyCommands, call)
  if (entry !== undefined) return `\`${entry}\` is not allowed in this run (guard.denyCommands).`
  if (changesIdentity(readGit(call)))
    return "Git's config is shared with the user, so their name and email stay as they are."
  if (depth === deepestAlias) return undefined
  const alias = ask("config", "--get", `alias.${subcommand}`)
  return (alias === "" ? [] : expandAlias(alias, rest, readGit(call).folder))
    .filter(({ program, args, cwd }) => program === "git" && ![cwd, ...args].join("").includes(unknown))
    .map((inner) => gitRefusal(rules, inner, depth + 1))
    .find((refusal) => refusal !== undefined)
}
