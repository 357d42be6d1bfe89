import { Effect } from "effect"
import { badFlags, type Diagnostic } from "../failures.ts"
import { isVerdictRecord } from "../primitives/askGates.ts"
import { isRoundRecord } from "../primitives/loop.ts"
import {
  invalidateEarlierVerdicts,
  invalidateVerification,
  recordBaseline,
  recordEvidence,
  recordSubject,
  recordTestReview,
} from "../record/write/revisionRecord.ts"
import { dropSteps } from "../record/write/stepRecord.ts"
import { recordWork } from "../record/write/workRecord.ts"
import { standardPhases } from "./Workflow.ts"

/** The phase itself and all that come after it, whether in the standard order or in this run's own. */
export const phasesFrom = (
  from: string,
  entered: ReadonlyArray<string>,
): Effect.Effect<ReadonlyArray<string>, Diagnostic> => {
  const order = standardPhases.indexOf(from)
  const isLater = (name: string): boolean => order !== -1 && standardPhases.indexOf(name) >= order
  const first = entered.findIndex((name) => name === from || isLater(name))
  if (first !== -1) return Effect.succeed([from, ...entered.slice(first)])
  if (order !== -1) return Effect.succeed([from])
  const known = [...new Set([...standardPhases, ...entered])].join(", ")
  return Effect.fail(badFlags(`--from ${from} names no phase of this run. Use one of: ${known}.`))
}

/** A review is about the change from its base, so on another base the same tree is judged again. */
export const invalidateReviews = Effect.all(
  [dropSteps(isVerdictRecord), invalidateEarlierVerdicts, recordTestReview(null)],
  { discard: true },
)

/** All that a revision does while the earlier reviews hold. */
const phasesAfterReview = new Set(["verify", "report", "deliver"])

/** Makes a resume do these phases again, with fresh rounds. */
export const invalidate = Effect.fnUntraced(function* (phases: ReadonlyArray<string>) {
  yield* dropSteps((path) => isRoundRecord(path) || phases.includes(path.split("/")[0] ?? ""))
  if (phases.some((name) => !phasesAfterReview.has(name))) yield* invalidateEarlierVerdicts
  if (phases.includes("preflight")) yield* Effect.andThen(recordWork({ setUpFor: null }), recordBaseline(null))
  if (phases.includes("implement")) yield* recordSubject(null)
  if (phases.includes("review")) yield* Effect.andThen(recordEvidence([]), recordTestReview(null))
  if (phases.includes("verify")) yield* invalidateVerification
})
