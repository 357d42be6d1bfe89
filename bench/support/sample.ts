import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { pathToFileURL } from "node:url"
import type { Subject } from "./measure.ts"

export const project = join(import.meta.dirname, "..", "..")
export const cli = [process.execPath, process.env.SPECSHIP_BIN ?? join(project, "packages", "cli", "bundle", "bin.mjs")]

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "specship-bench-")))
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }))

export const writeAll = (dir: string, files: Readonly<Record<string, string>>): void => {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true })
    writeFileSync(join(dir, name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 })
  }
}

export const env = {
  PATH: [join(scratch, "bin"), dirname(process.execPath), process.env.PATH].join(":"),
  HOME: join(scratch, "home"),
  TMPDIR: mkdtempSync(join(scratch, "temp-")),
  CI: "true",
  DO_NOT_TRACK: "1",
  NO_UPDATE_NOTIFIER: "1",
}
export const binDir = join(scratch, "bin")
writeAll(env.HOME, { ".gitconfig": "[user]\nname = Bench\nemail = bench@example.invalid\n[gc]\nauto = 0\n" })

export const git = (cwd: string, ...args: ReadonlyArray<string>): string =>
  execFileSync("git", args, { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity }).trim()

export const specText = `# Add subtraction

Callers need a \`sub\` beside \`add\`.

## Acceptance criteria

- \`sub(3, 1)\` is 2
- \`add\` works as before
`

export const writeSub = "echo 'export const sub = (a, b) => a - b' > sub.js"

export interface Sample {
  readonly files?: Readonly<Record<string, string>>
  readonly config?: object
  /** Shell that runs at the start of every turn. */
  readonly eachTurn?: string
  readonly implement?: string
  readonly rating?: string
}

const agentScript = ({ eachTurn = "", implement = writeSub, rating = "STANDARD" }: Sample): string => `${eachTurn}
case $SPECSHIP_ROLE in
triage) echo COMPLEXITY_DECISION: ${rating} ;;
plan) echo 'Write sub.js.' ;;
plan-review) echo PLAN_REVIEW_DECISION: APPROVE ;;
implement) ${implement}; echo Done. ;;
scope) echo 'AC-1: MET - seen in the change'; echo 'AC-2: MET - add.js'; echo SCOPE_DECISION: COMPLETE ;;
review) echo REVIEW_DECISION: APPROVE ;;
test-review) echo 'The spec asks for it.'; echo TEST_REVIEW_DECISION: APPROVE ;;
esac
`

/** A new four-file repository, with a scripted shell agent that approves everything. */
export const sampleRepository = (sample: Sample = {}): string => {
  const holder = mkdtempSync(join(scratch, "sample-"))
  const dir = join(holder, "repo")
  const agent = { type: "command", command: ["sh", join(holder, "agent.sh")] }
  writeAll(holder, { "agent.sh": agentScript(sample) })
  writeAll(dir, {
    "add.js": "export const add = (a, b) => a + b\n",
    "README.md": "# Sums\n",
    "spec.md": specText,
    "specship.json": JSON.stringify({ agent, checks: { test: "true" }, ...sample.config }),
    ...sample.files,
  })
  git(dir, "init", "--quiet", "--initial-branch=main")
  git(dir, "add", "--all")
  git(dir, "commit", "--quiet", "--message", "Start")
  return dir
}

/** A repository of this many small source files, 25 to a folder, at rest: git has nothing left to refresh in it. */
export const largeRepository = (count: number, sample: Sample = {}): string => {
  const files = Array.from({ length: count }, (_, n) => [
    `src/part${Math.floor(n / 1000)}/area${Math.floor(n / 25)}/f${n}.js`,
    `export const n = ${n}\n`,
  ])
  const dir = sampleRepository({ ...sample, files: Object.fromEntries(files) })
  git(dir, "gc", "--quiet")
  execFileSync("sleep", ["1.1"])
  git(dir, "status")
  return dir
}

export const command = (cwd: string, ...args: ReadonlyArray<string>): Subject => ({ cwd, env, argv: [...cli, ...args] })

const runtime = pathToFileURL(join(project, "packages", "runtime", "dist", "index.js"))

/** A program that calls one function of the built libraries, as an installed one would, and prints its result as JSON. */
export const library = (cwd: string, name: string, request: object): Subject => {
  const program = `import * as Effect from "${import.meta.resolve("effect/Effect")}"
import { ${name} } from "${runtime.href}"
console.log(JSON.stringify(await Effect.runPromise(${name}(JSON.parse(process.argv[1])))))`
  return { cwd, env, argv: [process.execPath, "--input-type=module", "--eval", program, JSON.stringify(request)] }
}

/** Shell that notes a turn's role, beside the agent's script. */
export const logTurn = 'echo $SPECSHIP_ROLE >> "$(dirname "$0")/turns"'

/** The lines of a file beside the repository, such as `turns`. */
export const linesBeside = (repository: string, name: string): ReadonlyArray<string> =>
  readFileSync(join(repository, "..", name), "utf8")
    .split("\n")
    .filter(Boolean)

/** A whole standard run, which has to end in a commit. */
export const wholeRun = (cwd: string, exitCode = 0): Subject => ({
  ...command(cwd, "run", "--spec", "spec.md", "--json"),
  exitCode,
  confirm: (stdout) => {
    const { base, commit } = JSON.parse(stdout)
    assert.notEqual(git(cwd, "diff", "--name-only", base, commit), "")
  },
})

export const latestRun = (repository: string): string => {
  const runs = join(repository, ".cursor", "issue-workflow")
  return join(
    runs,
    readdirSync(runs)
      .toSorted()
      .findLast((name) => name.startsWith("sdk-")) ?? "",
  )
}
