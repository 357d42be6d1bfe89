// Records the baseline, the verification and the test review, and decides when a recorded one still holds.
import { Effect, Semaphore, Struct } from "effect"
import type { PhaseEffect } from "../phases/PhaseEffect.ts"
import type { Preflight } from "../phases/Preflight.ts"
import { decisionOf, type TestReview } from "../phases/TestReview.ts"
import { nextAttempt, type VerifyResult } from "../phases/Verify.ts"
import { saveVerifyLogs } from "../phases/verifyLog.ts"
import type { Judgement } from "../primitives/Gate.ts"
import { phase } from "../primitives/phase.ts"
import { currentRevision, recordedWork } from "../record/current.ts"
import { areSameConcerns, numberedConcerns } from "../record/TestEvidence.ts"
import { emptyBaseline } from "../record/Verification.ts"
import { recordBaseline, recordTestReview, recordVerification } from "../record/write/revisionRecord.ts"
import { Settings } from "../services/Settings.ts"
import { fingerprint } from "../text/fingerprint.ts"

/** A fingerprint of all that a check's result depends on, besides the tree. */
const checkInputs = Effect.gen(function* () {
  const { setup, copy, checks } = yield* Settings
  return fingerprint(JSON.stringify([(yield* recordedWork).base.tree, setup, copy, checks]))
})

/** Takes the baseline once for each base and set of commands, however many ask for it. */
export const recordingBaseline = (baseline: Preflight["Service"]["baseline"]): Preflight["Service"]["baseline"] => {
  let takenFor: string | null = null
  return Effect.gen(function* () {
    const inputs = yield* checkInputs
    const recorded = (yield* currentRevision).baseline
    // A failure from before a resume may have been an outage, so it excuses nothing now.
    if (recorded?.inputs === inputs && (takenFor === inputs || recorded.checks.every(({ passed }) => passed))) {
      return recorded
    }
    const result = (yield* phase("preflight", baseline, "baseline")) ?? emptyBaseline
    yield* recordBaseline({ ...result, inputs })
    takenFor = inputs
    return result
  }).pipe(Semaphore.makeUnsafe(1).withPermits(1))
}

export const recordingVerify = Effect.fnUntraced(function* (
  judge: PhaseEffect<VerifyResult>,
  baseline: PhaseEffect<unknown>,
) {
  const inputs = yield* checkInputs
  const { tree } = (yield* recordedWork).work
  const last = (yield* currentRevision).verification
  // Only a pass is reused. What made a check fail may have been fixed outside the tree.
  if (last?.approved && last.tree === tree && last.inputs === inputs) return { approved: true, findings: "" }

  yield* baseline
  const attempt = yield* nextAttempt
  const result = yield* judge
  const { report } = result
  if (report !== undefined) yield* saveVerifyLogs(attempt, report)
  const blockers = report?.blockers ?? []
  const approved = result.approved && blockers.length === 0
  const concerns = report?.concerns ?? []
  const verified = report?.tree ?? tree
  // The test review holds for the same concerns on the same tree, and across a clean rebase.
  const { keepsVerdicts, startTree } = yield* currentRevision
  const isSameWork = last?.tree === verified || (keepsVerdicts && startTree === verified)
  const isAsBefore = last !== null && isSameWork && areSameConcerns(last.concerns, concerns)
  yield* recordVerification({
    tree: verified,
    inputs,
    attempt,
    approved,
    hasReport: report !== undefined,
    checks: report?.runs.map((run) => Struct.omit(run, ["log", "excerpt", "signature"])) ?? [],
    blockers,
    setupFailed: typeof report?.setupProblem === "string",
    uncovered: report?.uncovered ?? [],
    proof: report?.proof ?? null,
    concerns,
    testReview: isAsBefore ? last.testReview : null,
  })
  return { ...result, approved }
})

/** Asks only if there are concerns, and once for the same ones on the same tree. */
export const recordingTestReview = Effect.fnUntraced(function* (
  judge: TestReview["Service"]["judge"],
  earlier: Judgement | null,
) {
  const { verification } = yield* currentRevision
  const isCurrent = verification?.tree === (yield* recordedWork).work.tree
  if (verification === null || !isCurrent || verification.concerns.length === 0)
    return { approved: true, findings: "", abstained: true }
  const refusal = earlier?.approved === false ? earlier : null
  // A refusal of this very tree comes back with the writer's objection added to it.
  const heard = refusal?.subject === verification.tree ? fingerprint(refusal.findings) : undefined
  const kept = heard === undefined || heard === verification.testReview?.heard ? verification.testReview : null
  const review = kept ?? { ...decisionOf(yield* judge(refusal)), ...(heard !== undefined && { heard }) }
  yield* recordTestReview(review)
  // The reply refers to the concerns by number.
  const findings = `${review.findings.trim()}\n\nThe concerns:\n${numberedConcerns(verification.concerns)}`
  return { approved: review.decision !== "REVISE", findings, abstained: review.decision === null }
})
