// The speed goals, each measured beside what it is held against.
import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { eventsOf, phaseMs } from "./support/events.ts"
import {
  alternate,
  measure,
  median,
  medianOf,
  printHead,
  printRow,
  show,
  type Subject,
  wantedParts,
} from "./support/measure.ts"
import { sandcastle, taktPrompts } from "./support/rivals.ts"
import { command, env, largeRepository, type Sample, sampleRepository, wholeRun, writeSub } from "./support/sample.ts"
import { pnpmWorkspace } from "./support/workspace.ts"

const printGoal = (work: string, ours: string, beside: string, ratio: number, goal: number): void =>
  printRow(work, ours, beside, ratio.toFixed(2), `${goal}: ${ratio <= goal ? "met" : "MISSED"}`)

const sum = (values: ReadonlyArray<number>): number => values.reduce((total, value) => total + value, 0)

const run = (): void => {
  const { ours, theirs } = alternate(
    { ours: () => wholeRun(sampleRepository()), theirs: sandcastle().run },
    { runs: 21 },
  )
  printGoal("A standard run, instant agent", show(ours), `Sandcastle: ${show(theirs)}`, ours.ms / theirs.ms, 0.5)
  printGoal("Its peak memory", "", "", ours.megabytes / theirs.megabytes, 1)
}

const startUp = (): void => {
  const repository = sampleRepository()
  measure(wholeRun(repository))
  const { theirs, ...ours } = alternate(
    {
      theirs: sandcastle().help,
      "--help": () => command(repository, "--help"),
      "--version": () => command(repository, "--version"),
      status: () => command(repository, "status"),
    },
    { runs: 21 },
  )
  for (const [name, figure] of Object.entries(ours)) {
    printGoal(`\`${name}\``, show(figure), `Sandcastle's \`--help\`: ${show(theirs)}`, figure.ms / theirs.ms, 0.39)
  }
}

const subTest = `import { test } from "node:test"
import assert from "node:assert"
import { sub } from "../sub.js"
test("subtracts", () => assert.equal(sub(3, 1), 2))`

const slowTurns: Sample = {
  eachTurn: "sleep 4",
  implement: `${writeSub}; mkdir test; echo '${subTest}' > test/sub.test.js`,
  config: {
    setup: "sleep 1",
    checks: {
      lint: "sleep 1",
      typecheck: "sleep 1",
      test: "sleep 1 & node --test 'test/*.js'; code=$?; wait; exit $code",
    },
  },
}

const provenRun = (repository: string): Subject => ({
  ...wholeRun(repository),
  confirm: (stdout) => assert.equal(JSON.parse(stdout).proof, "proven"),
})

const overlap = (): void => {
  const { ours } = alternate({ ours: () => provenRun(sampleRepository(slowTurns)) }, { runs: 3, warmUps: 0 })
  printGoal("4 s turns, 1 s set-up and checks, a proof", show(ours), "the floor: 20000 ms", ours.ms / 20_000, 1.03)
}

/** Only a repository's first run has to write the reading copy before its first turn. */
const largeOverlap = (): void => {
  const repository = largeRepository(50_000, slowTurns)
  const [first, ...later] = Array.from({ length: 4 }, () => {
    // The run before is still deleting its checkout.
    execFileSync("sh", ["-c", "sleep 3; sync"])
    return measure(provenRun(repository))
  })
  for (const [which, ours] of [
    ["a later run", medianOf(later)],
    ["the first run", first],
  ] as const) {
    assert(ours)
    printGoal(`The same among 50,000 files, ${which}`, show(ours), "the floor: 20000 ms", ours.ms / 20_000, 1.1)
  }
}

const workspace = (): void => {
  const { repository, run: judged, script } = pnpmWorkspace()
  const rounds = Array.from({ length: 12 }, () => {
    measure(judged)
    return { ours: phaseMs(repository, "verify"), theirs: measure(script()).ms }
  }).slice(1)
  const [ours, theirs] = [median(rounds.map((round) => round.ours)), median(rounds.map((round) => round.theirs))]
  printGoal("Judging a pnpm workspace", `${ours} ms`, `a script: ${Math.round(theirs)} ms`, ours / theirs, 1)
}

const prompts = (): void => {
  const theirs = taktPrompts()
  for (const [rating, turns] of [
    ["STANDARD", 6],
    ["LIGHT", 4],
  ] as const) {
    const repository = sampleRepository({ rating })
    measure(wholeRun(repository))
    const ours = eventsOf(repository).flatMap(({ promptBytes }) => promptBytes ?? [])
    const isWithin = ours.length <= turns
    printGoal(
      `Prompts of a ${rating.toLowerCase()} run`,
      `${ours.length} turns, ${sum(ours)} bytes`,
      `TAKT: ${theirs.length} calls, ${sum(theirs)} bytes`,
      isWithin ? sum(ours) / sum(theirs) : Infinity,
      0.25,
    )
  }
}

/** With an instant agent, a phase of one turn is that turn's guards, its bookkeeping and one shell. */
const guards = (): void => {
  const repository = largeRepository(50_000)
  const spans = Array.from({ length: 3 }, () => {
    const { status } = alternate(
      { status: () => ({ cwd: repository, env, argv: ["git", "status"] }) },
      { runs: 5, warmUps: 1 },
    )
    measure(wholeRun(repository))
    return { status: status.ms, write: phaseMs(repository, "implement"), read: phaseMs(repository, "plan") / 2 }
  })
  const status = median(spans.map((span) => span.status))
  for (const access of ["write", "read"] as const) {
    const ms = median(spans.map((span) => span[access]))
    printGoal(
      `The guards of a ${access} turn, 50,000 files`,
      `${Math.round(ms)} ms`,
      `\`git status\`: ${Math.round(status)} ms`,
      ms / status,
      4,
    )
  }
}

const goals = wantedParts({ run, startUp, overlap, largeOverlap, workspace, prompts, guards })
printHead("work", "specship", "beside", "ratio", "goal")
for (const goal of goals) goal()
