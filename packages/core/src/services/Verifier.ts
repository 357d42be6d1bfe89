import { Context, type Effect } from "effect"
import type { Failure } from "../failures.ts"
import type { Concern, Proof } from "../record/TestEvidence.ts"
import type { BaselineCheck, BaselineResult, CheckOutcome, FileProblem } from "../record/Verification.ts"
import type { Rewrite } from "./Checkouts.ts"
import type { Diff } from "./Repository.ts"

export interface CheckRun extends CheckOutcome {
  /** The start and end of the output, without secrets or control sequences. */
  readonly log: string
  /** For whoever has to fix it: the failed tests first, then `log` without passing tests and noise. */
  readonly excerpt?: string
  /** What the verifier needs to know which tests ran. Nothing else reads it. */
  readonly signature?: string | null
}

export type ChecksResult =
  | { readonly _tag: "Checked"; readonly runs: ReadonlyArray<CheckRun> }
  | { readonly _tag: "SetupFailed"; readonly problem: string }
  /** Set-up or a check edited tracked files, so no result holds for the tree. */
  | { readonly _tag: "Rewritten"; readonly rewrite: Rewrite }

export interface Inspection {
  readonly blockers: ReadonlyArray<FileProblem>
  /** Reasons why passing checks would not vouch for the commit. */
  readonly caveats?: ReadonlyArray<string>
}

export interface TestEvidence {
  readonly proof: Proof | null
  readonly concerns: ReadonlyArray<Concern>
}

export const noTestEvidence: TestEvidence = { proof: null, concerns: [] }

/** Judges a tree by machine. */
export class Verifier extends Context.Service<
  Verifier,
  {
    /** Runs the checks on the base's tree. Fails if set-up fails, or a check times out or cannot start. */
    readonly baseline: (tree: string) => Effect.Effect<BaselineResult, Failure>
    /** Runs the checks on a tree, and tells new failures from flakes and from those of the baseline. */
    readonly runChecks: (
      tree: string,
      attempt: number,
      baseline: ReadonlyArray<BaselineCheck>,
    ) => Effect.Effect<ChecksResult, Failure>
    /** For a change whose checks pass: whether its tests could have failed, and whether any was bent to fit. */
    readonly examineTests: (
      diff: Diff,
      runs: ReadonlyArray<CheckRun>,
      baseline: ReadonlyArray<BaselineCheck>,
    ) => Effect.Effect<TestEvidence, Failure>
    /** Looks for dangerous files and secrets, and for edits to dependencies outside the repository. It runs no check. */
    readonly inspect: (diff: Diff) => Effect.Effect<Inspection, Failure>
  }
>()("specship/core/Verifier") {}
