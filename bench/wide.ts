// Every command and the library's entry points, at the usual size and at ten times that.
import assert from "node:assert/strict"
import { cpSync } from "node:fs"
import { printGrowth, type Work } from "./support/growth.ts"
import { measure, type Subject } from "./support/measure.ts"
import {
  command,
  env,
  largeRepository,
  latestRun,
  library,
  sampleRepository,
  wholeRun,
  writeSub,
} from "./support/sample.ts"

const succeeding = (subject: Subject): Subject => ({
  ...subject,
  confirm: (stdout) => assert.equal(JSON.parse(stdout).status, "succeeded"),
})

const runs = (repository: () => string): ReturnType<Work> => ({
  "`run`": () => wholeRun(repository()),
  "`run()` from code": () => succeeding(library(repository(), "run", { spec: "spec.md" })),
})

const files: Work = (count) => {
  const repository = largeRepository(count)
  const worktree = (...args: ReadonlyArray<string>): Subject => ({
    cwd: repository,
    env,
    argv: ["git", "worktree", ...args],
  })
  return {
    "`git worktree add`, for scale": () => worktree("add", "--quiet", "--detach", "../plain"),
    ...runs(() => repository),
    "`resume()` from code, from `review`": () =>
      succeeding(library(repository, "resume", { run: latestRun(repository), from: "review" })),
    "`doctor`": () => command(repository, "doctor"),
    "`init`": () => command(repository, "init", "--no-skill"),
    "`clean`, two worktrees": () => command(repository, "clean"),
    "`git worktree remove` of one, for scale": () => worktree("remove", "../plain"),
  }
}

const spec: Work = (kilobytes) => {
  const story = (n: number): string =>
    `## Story ${n}\n\n${"A user wants **this**, with `code` and a [link](https://example.invalid). ".repeat(12)}\n\n### Acceptance criteria\n\n- WHEN it is ${n} THEN it SHALL work\n- It is kept\n\n`
  const text = `# Large\n\n${Array.from({ length: kilobytes }, (_, n) => story(n)).join("")}`
  const eachTurn = `[ $SPECSHIP_ROLE != scope ] || seq 0 ${kilobytes - 1} | sed 's/.*/US&.1: MET - sub.js\\nUS&.2: MET - add.js/'`
  const repository = (): string => sampleRepository({ files: { "spec.md": text }, eachTurn })
  return { ...runs(repository), "`inspect`": () => command(repository(), "inspect", "--spec", "spec.md") }
}

const diff: Work = (count) => {
  const write = `{ file = "src/f" $1 ($1 % 4 ? "" : ".test") ".js"; for (n = 0; n < 40; n++) print "test(\\"case " $1 "-" n "\\", () => f(" n "))" > file; close(file) }`
  return runs(() => sampleRepository({ implement: `mkdir src; seq ${count} | awk '${write}'` }))
}

const output: Work = (megabytes) => {
  const print = `seq -f 'ok %.0f - a line of output, about as long as a test runner makes them' 2000000 | head -c ${megabytes}000000; echo`
  const withCheck = (test: string, exitCode: number) => () =>
    wholeRun(sampleRepository({ config: { checks: { test } } }), exitCode)
  return {
    "`run`, from a passing check": withCheck(print, 0),
    "`run`, from a check that also fails on the base": withCheck(`${print}; echo 'not ok 1 - old'; exit 1`, 3),
    "`run`, from the agent": () => wholeRun(sampleRepository({ implement: `${writeSub}; ${print}` })),
  }
}

const pastRuns: Work = (count) => {
  const repository = sampleRepository()
  measure(wholeRun(repository))
  const first = latestRun(repository)
  for (let n = 1; n < count; n++) cpSync(first, first.replace(/-\d{4}(?=\d{4}T)/, `-${1000 + n}`), { recursive: true })
  const each = [["status"], ["logs"], ["report"], ["clean", "--dry-run"]]
  return {
    ...Object.fromEntries(each.map((args) => [`\`${args.join(" ")}\``, () => command(repository, ...args)])),
    "`run`": () => wholeRun(repository),
  }
}

await printGrowth({
  files: { work: files, usual: 5000, unit: "files" },
  spec: { work: spec, usual: 20, unit: "kB of spec", runs: 3 },
  diff: { work: diff, usual: 100, unit: "changed files", runs: 3 },
  output: { work: output, usual: 10, unit: "MB of output" },
  pastRuns: { work: pastRuns, usual: 100, unit: "past runs", runs: 3 },
})
