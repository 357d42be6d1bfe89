import {
  Journal,
  Reporter,
  RunStore,
  runFiles,
  Secrets,
  Snapshot,
  parseSpec,
  firstRevision,
  revisionOf,
  type RunEvent,
} from "@specship/core/internal"
import { type Files, tempRepository, testServices } from "@specship/testkit"
import { Effect, Layer, Struct } from "effect"
import { reporterLayer } from "../src/index.ts"

export const startedAt = Date.UTC(2026, 4, 12, 9, 30)

const usageOf = (totalTokens: number) => ({
  inputTokens: totalTokens * 0.3,
  outputTokens: totalTokens * 0.1,
  cacheReadTokens: totalTokens * 0.6,
  cacheWriteTokens: 0,
  totalTokens,
})
export const at = (seconds: number) => startedAt + seconds * 1000

export const phase = (name: string, from: number, to: number): RunEvent[] => [
  { _tag: "PhaseStarted", at: at(from), phase: name },
  { _tag: "PhaseEnded", at: at(to), phase: name, outcome: "done" },
]

export const turn = (phase: string, role: string, from: number, to: number, tokens: number): RunEvent[] => {
  const common = { turn: `${role}-${from}`, role, phase }
  const model = { id: role === "review" ? "careful-model" : "quick-model", params: {} }
  return [
    { _tag: "TurnStarted", at: at(from), ...common, model, promptBytes: 4000 },
    { _tag: "TurnProgress", at: at(from), ...common, action: "read src/retry.js", tokens: tokens / 2 },
    { _tag: "TurnEnded", at: at(to), ...common, model, outcome: "done", usage: usageOf(tokens) },
  ]
}

const check = (
  stage: "setup" | "baseline" | "verify",
  name: string,
  from: number,
  to: number,
  passed = true,
): RunEvent[] => [
  { _tag: "CheckStarted", at: at(from), stage, name },
  { _tag: "CheckEnded", at: at(to), stage, name, result: passed ? "passed" : "failed" },
]

const judging = (round: number, from: number, passed: boolean): RunEvent[] => [
  ...turn("review", "scope", from, from + 31, 20_000),
  ...turn("review", "review", from, from + 44, 30_000),
  ...phase("review", from, from + 44),
  ...check("verify", "lint", from, from + 6),
  ...check("verify", "test", from, from + 19, passed),
  ...phase("verify", from, from + 19),
  ...["scope", "review", "checks"].map((gate): RunEvent => ({
    _tag: "GateJudged",
    at: at(from + 44),
    loop: "work",
    round,
    gate,
    phase: gate === "checks" ? "verify" : "review",
    approved: passed || gate !== "checks",
  })),
]

const inOrder = (events: RunEvent[]) =>
  events.toSorted((a, b) => a.at - b.at || Number(b._tag === "PhaseStarted") - Number(a._tag === "PhaseStarted"))

export const events: RunEvent[] = [
  { _tag: "RunStarted", at: at(0), title: "Retry failed requests", resumed: false },
  ...inOrder([
    ...check("setup", "setup", 1, 14),
    ...check("baseline", "lint", 14, 20),
    ...check("baseline", "test", 14, 33),
    ...phase("preflight", 0, 33),
    ...turn("plan", "plan", 1, 60, 40_000),
    ...phase("plan", 1, 60),
    ...turn("implement", "implement", 60, 170, 120_000),
    ...phase("implement", 60, 170),
    ...judging(1, 170, false),
    { _tag: "SentBack", at: at(214), loop: "work", round: 1, gates: ["checks"] },
    ...turn("implement", "fix", 215, 250, 40_000),
    ...phase("implement", 215, 250),
    ...judging(2, 250, true),
    ...phase("deliver", 294, 296),
  ]),
]

export const checkOutcome = (name: string, result: "passed" | "failed" | "preexisting" | "flaky" = "passed") => ({
  name,
  command: `npm run ${name}`,
  result,
  durationMs: 6000,
})

/** Fields of a verification. */
export const provenWithConcern = {
  proof: {
    result: "proven",
    changesCode: true,
    tests: [{ name: "tries three times", path: "test/retry.test.js", withoutChange: "failed" }],
    total: 1,
    problem: null,
  },
  concerns: [{ kind: "old-test-fails", path: "test/get.test.js", problem: 'The old test "gives up at once" fails.' }],
  testReview: { decision: "APPROVE", reasons: ['The spec says "three times".'], findings: "" },
}

export const specOf = (...criteria: string[]) =>
  `# Retry failed requests\n\n## Acceptance criteria\n\n${criteria.map((text, index) => `- AC-${index + 1}: ${text}\n`).join("")}`

export interface Sample {
  /** Files that the change writes. */
  changes?: Files
  /** Files in the run folder. */
  folder?: Files
  events?: RunEvent[]
  /** Changes fields of the checkpoint, or of its revision. */
  checkpoint?: (succeeded) => object
  redact?: (text: string) => string
}

/** The record of a run that was sent back once and then succeeded, in a real repository, changed as `sample` says. */
export const sampleRun = Effect.fnUntraced(function* (sample: Sample = {}) {
  const repository = yield* tempRepository({
    "src/retry.js": "export const get = (url) => {\n  return fetch(url)\n}\n",
  })
  const [base, baseTree] = repository.git("rev-parse", "HEAD", "HEAD^{tree}").split("\n") as [string, string]
  const commit = repository.commit({
    "src/retry.js": "export const get = (url) => {\n  return retrying(() => fetch(url), { tries: 3 })\n}\n",
    ...sample.changes,
  })
  const tree = repository.git("rev-parse", "HEAD^{tree}")
  const redactions: string[] = []
  const redact = (text: string) =>
    Effect.sync(() => {
      redactions.push(text)
      return sample.redact?.(text) ?? text
    })
  const spec =
    sample.folder?.[runFiles.spec] ?? specOf("`get` tries a failed request three times", "A 404 is never retried")
  const inputs = Layer.merge(
    Layer.succeed(Secrets, { redact, known: Effect.succeed([]) }),
    Layer.effect(Snapshot, parseSpec(spec, "spec.md")),
  )
  const services = yield* Layer.build(
    reporterLayer.pipe(Layer.provide(inputs), Layer.provideMerge(testServices(repository))),
  )
  const [store, journal, reporter] = yield* Effect.provideContext(Effect.all([RunStore, Journal, Reporter]), services)

  const folder = {
    [runFiles.events]: (sample.events ?? events).map((event) => `${JSON.stringify(event)}\n`).join(""),
    [runFiles.plan]: "## Steps\n\n1. Wrap `fetch` in **retrying**.\n2. Test it.\n",
    [runFiles.codeReview]: "The change is small and clear.\n\nREVIEW_DECISION: APPROVE\n",
    ...sample.folder,
  }
  for (const [name, text] of Object.entries(folder)) yield* store.write(name, text)
  const change = (fieldsOf: NonNullable<Sample["checkpoint"]>) =>
    journal.amend((checkpoint) => {
      const fields = fieldsOf({ ...checkpoint, ...revisionOf(checkpoint) })
      const inRevision = Struct.keys(firstRevision)
      return {
        ...Struct.omit(fields, inRevision),
        revisions: [{ ...revisionOf(checkpoint), ...Struct.pick(fields, inRevision) }],
      }
    })
  yield* change(() => ({
    title: "Retry failed requests",
    startedAt,
    status: "succeeded",
    worktree: {
      path: `${repository.dir}-retry`,
      branch: "specship/retry-failed-requests",
      userFiles: [],
      adopted: false,
      ready: true,
      proofs: [{ holds: true, reason: "The marker names this run." }],
    },
    work: { head: commit, tree, rewrittenFrom: null, setUpFor: null, leftOut: [], ignoredByTurns: [] },
    base: { commit: base, tree: baseTree, branch: "main", recentSubjects: [] },
    verdicts: { review: true },
    evidence: [{ id: "AC-1", verdict: "met", evidence: "src/retry.js:2 passes `tries: 3`" }],
    verification: {
      tree,
      inputs: null,
      attempt: 2,
      approved: true,
      hasReport: true,
      checks: [checkOutcome("lint"), checkOutcome("test")],
      blockers: [],
      proof: null,
      concerns: [],
      testReview: null,
      setupFailed: false,
    },
    delivery: { commit, tree, subject: "feat: retry failed requests", parent: base, pushed: null, pullRequest: null },
    usage: usageOf(300_000),
  }))
  if (sample.checkpoint) yield* change(sample.checkpoint)
  yield* reporter.write
  return { repository, store, journal, reporter, redactions }
})

/** A run that used up its rounds on a failing test. */
export const failing: Sample = {
  folder: {
    [runFiles.failureLogs]: JSON.stringify({
      setup: null,
      checks: [{ name: "test", log: "# not a heading\n```\nexpected 3 tries, got 1" }],
    }),
    [runFiles.codeReview]: "- The delay never grows.\n\nREVIEW_DECISION: REVISE\n",
  },
  checkpoint: ({ verification }) => ({
    status: "failed",
    failure: {
      kind: "diagnostic",
      reason: "LoopExhausted",
      phase: "verify",
      message: "The checks still fail.\nRead the log.",
    },
    delivery: null,
    verdicts: { review: false },
    verification: { ...verification!, approved: false, checks: [checkOutcome("lint"), checkOutcome("test", "failed")] },
  }),
}
