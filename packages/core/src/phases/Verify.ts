import { Context, Effect, Layer } from "effect"
import { diagnostic } from "../failures.ts"
import type { Verdict } from "../primitives/Gate.ts"
import { currentRevision, recordedWork } from "../record/current.ts"
import { passes } from "../record/Verification.ts"
import { type Diff, Repository } from "../services/Repository.ts"
import { isSandboxOn } from "../services/Sandbox.ts"
import { TurnGuard } from "../services/TurnGuard.ts"
import { noTestEvidence, Verifier } from "../services/Verifier.ts"
import { Worktrees } from "../services/Worktrees.ts"
import { listSome } from "../text/clip.ts"
import { findConflictMarkers } from "./conflictMarkers.ts"
import type { PhaseEffect } from "./PhaseEffect.ts"
import { findUncovered } from "./uncoveredChanges.ts"
import { verifyFindings, type VerifyReport } from "./verifyLog.ts"

export interface VerifyResult extends Verdict {
  /** What the reports show. Without it, the verdict stands for the work as it was when `judge` was called. */
  readonly report?: VerifyReport
}

export const nextAttempt = Effect.map(currentRevision, ({ verification }) => (verification?.attempt ?? 0) + 1)

const inspectDiff = Effect.fnUntraced(function* (diff: Diff) {
  const inspection = yield* (yield* Verifier).inspect(diff)
  return { ...inspection, blockers: [...inspection.blockers, ...(yield* findConflictMarkers(diff))] }
})

/** Checks the work. If that rewrites tracked files, the edits are kept and the result is checked. */
const judge = Effect.gen(function* () {
  const verifier = yield* Verifier
  const attempt = yield* nextAttempt
  for (let wasRewritten = false; ;) {
    const { base, work } = yield* recordedWork
    const baseline = (yield* currentRevision).baseline?.checks ?? []
    const diff = yield* Effect.cached((yield* Repository).diff(base.tree, work.tree))
    const inspect = Effect.flatMap(diff, inspectDiff)
    const both = [inspect, verifier.runChecks(work.tree, attempt, baseline)] as const
    const [inspection, result] = yield* Effect.all(both, { concurrency: 2 })
    if (result._tag !== "Rewritten") {
      const uncovered = [...(yield* findUncovered(yield* diff)), ...(inspection.caveats ?? [])]
      const runs = result._tag === "Checked" ? result.runs : []
      const setupProblem = result._tag === "SetupFailed" ? result.problem : null
      const approved = passes({ ...inspection, checks: runs, setupFailed: setupProblem !== null })
      const evidence = approved ? yield* verifier.examineTests(yield* diff, runs, baseline) : noTestEvidence
      const report: VerifyReport = { tree: work.tree, runs, setupProblem, uncovered, ...inspection, ...evidence }
      return { approved, findings: verifyFindings(report), report } satisfies VerifyResult
    }
    const { paths } = result.rewrite
    if (wasRewritten) {
      return yield* diagnostic(
        { _tag: "UnstableTree", paths },
        `Set-up or a check rewrote ${listSome(paths)} a second time, so no result holds for the tree as it is. Make it leave an up-to-date file alone, and resume.`,
      )
    }
    wasRewritten = yield* (yield* Worktrees).applyRewrite(result.rewrite, "set-up or a check")
  }
})

/**
 * The checks run the agent's code, which can write in the main clone if there is no sandbox. That cannot be told from
 * the user's own edit, and takes nothing from the verdict, so it is named and does not stop the run.
 */
const watchingMainClone = Effect.fnUntraced(function* <A>(checks: PhaseEffect<A>) {
  if (yield* isSandboxOn) return yield* checks
  const checkMainClone = yield* (yield* TurnGuard).watchMainClone
  return yield* Effect.ensuring(checks, Effect.ignore(checkMainClone([], "the checks")))
})

export class Verify extends Context.Service<
  Verify,
  {
    /** Judges the work by machine, in a clean checkout. A tree that has passed is not judged again. */
    readonly judge: PhaseEffect<VerifyResult>
  }
>()("specship/core/Verify") {
  static readonly layer: Layer.Layer<Verify> = Layer.succeed(Verify, { judge: watchingMainClone(judge) })
}
