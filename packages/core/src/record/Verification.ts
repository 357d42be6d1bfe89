import { Schema } from "effect"
import { Concern, Proof, TestDecision } from "./TestEvidence.ts"

export const CheckResult = Schema.Literals(["passed", "flaky", "preexisting", "failed", "timeout"])
export type CheckResult = typeof CheckResult.Type

export const CheckOutcome = Schema.Struct({
  name: Schema.String,
  command: Schema.String,
  result: CheckResult,
  durationMs: Schema.Finite,
})
export type CheckOutcome = typeof CheckOutcome.Type

/** How a check did on the base. */
export const BaselineCheck = Schema.Struct({
  name: Schema.String,
  command: Schema.String,
  passed: Schema.Boolean,
  /** The end of a failing check's output, without secrets, for prompts. */
  excerpt: Schema.String,
  /** What the verifier needs to tell this failure from a new one, and which tests ran. Nothing else reads it. */
  signature: Schema.Json,
})
export type BaselineCheck = typeof BaselineCheck.Type

/** What set-up and the checks do on the base. */
export const BaselineResult = Schema.Struct({
  checks: Schema.Array(BaselineCheck),
  /** Tracked files that they rewrite. */
  rewritten: Schema.Array(Schema.String),
  /** Unignored files that the checks create, such as `coverage.out`. */
  created: Schema.Array(Schema.String),
})
export type BaselineResult = typeof BaselineResult.Type

export const emptyBaseline: BaselineResult = { checks: [], rewritten: [], created: [] }

/** A fingerprint of the base and the commands. A result is reused only for the same ones, and never with `null`. */
const inputs = Schema.NullOr(Schema.String)

export const Baseline = Schema.Struct({ ...BaselineResult.fields, inputs })
export type Baseline = typeof Baseline.Type

/** Something wrong with one file of the change. `problem` never holds a secret's value. */
export const FileProblem = Schema.Struct({ path: Schema.String, problem: Schema.String })
export type FileProblem = typeof FileProblem.Type

/** The machine's verdict on one tree. */
export const Verification = Schema.Struct({
  tree: Schema.String,
  inputs,
  attempt: Schema.Int,
  approved: Schema.Boolean,
  /** False if a replaced `Verify` gave only its verdict. The fields below are then empty. */
  hasReport: Schema.Boolean,
  checks: Schema.Array(CheckOutcome),
  /** Dangerous files and secrets. While there is one, nothing is committed. */
  blockers: Schema.Array(FileProblem),
  setupFailed: Schema.Boolean,
  /** A sentence for each project with changed code that no check ran, or that the commit does not hold. */
  uncovered: Schema.optionalKey(Schema.Array(Schema.String)),
  /** `null` unless the checks passed. */
  proof: Schema.NullOr(Proof),
  concerns: Schema.Array(Concern),
  /** `null` until the concerns have been reviewed. */
  testReview: Schema.NullOr(TestDecision),
})
export type Verification = typeof Verification.Type

/** The output of what did not pass in the latest verification. It is too long for the checkpoint, and lies beside it. */
export const FailureLogs = Schema.Struct({
  setup: Schema.NullOr(Schema.String),
  checks: Schema.Array(Schema.Struct({ name: Schema.String, log: Schema.String })),
})
export type FailureLogs = typeof FailureLogs.Type

export const isFailing = (check: CheckOutcome): boolean => check.result === "failed" || check.result === "timeout"

export const passes = (verification: Pick<Verification, "setupFailed" | "blockers" | "checks">): boolean =>
  !verification.setupFailed && verification.blockers.length === 0 && !verification.checks.some(isFailing)
