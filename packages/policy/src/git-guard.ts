// The program behind the `git` on an agent's PATH. It exits with 1 if the call is denied.
//   git-guard <rules as JSON> <git's arguments>
import { gitRefusal, type GitRules } from "./judgeGit.ts"

const [rules = "", ...args] = process.argv.slice(2)
const call = { program: "git", args, cwd: process.cwd(), outputs: [], variables: new Map() }
const refusal = gitRefusal(JSON.parse(rules) as GitRules, call)
if (refusal !== undefined) {
  console.error(`specship: ${refusal} Go on without it.`)
  process.exitCode = 1
}
