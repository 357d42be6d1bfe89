import { extname } from "node:path"
import { fileURLToPath } from "node:url"
import type { GitRules } from "./judgeGit.ts"
import { quote } from "./shell/quote.ts"

/** An alias cannot have one of these names. So unless an entry names one, it goes to git without starting Node. */
const commonSubcommands = `add apply blame branch cat-file check-ignore clean clone commit describe diff fetch
  for-each-ref grep hash-object init log ls-files ls-tree merge-base mv remote reset restore rev-list rev-parse rm show
  status symbolic-ref tag`.split(/\s+/)

/** The program lies beside this module in the source, in dist and in the bundle. */
const guardProgram = (): string => fileURLToPath(new URL(`git-guard${extname(import.meta.url)}`, import.meta.url))

/** A shell script to put on PATH as `git`. It refuses denied calls, and for the others runs `beforeGit` and the real git. */
export const gitWrapper = (rules: GitRules, beforeGit: string): string => {
  const entries = rules.denyCommands
    .map((entry) => entry.trim().split(/\s+/))
    .filter(([program = ""]) => /(^|\/)git$/.test(program))
  const isNamed = (subcommand: string): boolean =>
    entries.some(([, first = "-"]) => first.startsWith("-") || first.includes(subcommand))
  const guard = [process.execPath, guardProgram(), JSON.stringify(rules)].map(quote).join(" ")
  // Tools read the config often, and only a call that names the user's identity can be refused.
  const otherConfig = 'config) case "$*" in *.[nN]ame*|*.[eE]mail*) ;; *) break ;; esac ;;'
  return `#!/bin/sh
is_value=
for word do
  if [ -n "$is_value" ]; then is_value=; continue; fi
  case $word in
    -C|-c|--git-dir|--work-tree|--namespace|--config-env) is_value=1; continue ;;
    -*) continue ;;
    ${["version", ...commonSubcommands.filter((subcommand) => !isNamed(subcommand))].join("|")}) break ;;
    ${isNamed("config") ? "" : otherConfig}
  esac
  NODE_OPTIONS= ${guard} "$@" || exit
  break
done
${beforeGit}
exec ${quote(rules.git)} "$@"
`
}
