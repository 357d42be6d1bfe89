import { Effect } from "effect"
import { isVerdictRecord } from "../primitives/askGates.ts"
import { isRoundRecord } from "../primitives/loop.ts"
import { type Checkpoint, revisionOf } from "../record/Checkpoint.ts"
import { currentRevision } from "../record/current.ts"
import { Journal } from "../record/Journal.ts"
import type { Delivery, Revision } from "../record/Revision.ts"
import { hasDelivered } from "../record/RunResult.ts"
import { recordNewRevision, recordTestReview } from "../record/write/revisionRecord.ts"
import { recordOptions } from "../record/write/runRecord.ts"
import { dropSteps } from "../record/write/stepRecord.ts"
import { Repository } from "../services/Repository.ts"
import { Secrets } from "../services/Secrets.ts"
import { abandonAttempts } from "./abandonAttempts.ts"
import { invalidate, phasesFrom } from "./invalidate.ts"
import { implementStep, requirePlan } from "./recordPhases.ts"

export interface RevisionRequest {
  readonly origin: Exclude<Revision["origin"], "run">
  readonly feedback?: string | undefined
  /** Gates to overrule for the work as it is. */
  readonly accept?: ReadonlyArray<string> | undefined
  /** A commit that becomes the base: `land` rebases onto it, and `follow` merges it. */
  readonly onto?: string | undefined
  readonly answers?: ReadonlyArray<string> | undefined
  /** The branch that the pull request targets by now. */
  readonly targetBranch?: string | undefined
}

/** Whether others may have the commit: it was pushed, or another branch holds it. */
const isShared = Effect.fnUntraced(function* ({ commit, pushed }: Delivery) {
  if (pushed === commit) return true
  const own = `refs/heads/${(yield* (yield* Journal).checkpoint).worktree?.branch}`
  const holders = ["for-each-ref", "--format=%(refname)", `--contains=${commit}`, "refs/heads", "refs/remotes"]
  const listed = yield* Effect.orElseSucceed((yield* Repository).git(holders), () => "")
  return listed.split("\n").some((ref) => ref !== "" && ref !== own)
})

/** Whatever the workflow does after implementing is done again. */
const invalidateLaterPhases = Effect.gen(function* () {
  const { phases, steps, firstWritePhase = implementStep } = yield* (yield* Journal).checkpoint
  // A custom workflow may make its change in a phase of another name.
  const implemented = phases.indexOf(Object.hasOwn(steps, implementStep) ? implementStep : firstWritePhase)
  const later =
    implemented === -1
      ? ["deliver"]
      : phases.slice(implemented + 1).filter((name) => name !== implementStep && name !== "plan")
  yield* dropSteps((path) => later.includes(path.split("/")[0] ?? ""))
})

/** Whether the workflow has yet to finish its implement turn. A custom one may have no step of that name. */
const isImplementPending = (checkpoint: Checkpoint): boolean =>
  checkpoint.phases.includes(implementStep) &&
  !revisionOf(checkpoint).startsWithFix &&
  !Object.keys(checkpoint.steps).some((path) => path.split("/")[0] === implementStep)

/** Whether this is the command of a revision that was killed or paused, given again. */
const isRepeated = (checkpoint: Checkpoint, feedback: string | null, accept: ReadonlyArray<string>): boolean => {
  const last = revisionOf(checkpoint)
  const isUnfinished =
    checkpoint.status === "running" || (checkpoint.status === "paused" && checkpoint.failure?.reason !== "NeedsAnswer")
  return (
    isUnfinished &&
    last.origin === "revise" &&
    feedback !== null &&
    last.feedback === feedback &&
    last.accept.join() === accept.join()
  )
}

/** Adds a revision to the record. The run's workflow then does it, also after a crash. */
export const startRevision = Effect.fnUntraced(function* ({
  origin,
  feedback,
  accept = [],
  onto,
  answers,
  targetBranch,
}: RevisionRequest) {
  const checkpoint = yield* (yield* Journal).checkpoint
  const { work, phases, revisions } = checkpoint
  const masked = feedback === undefined ? null : yield* (yield* Secrets).redact(feedback)
  if (origin === "revise" && isRepeated(checkpoint, masked, accept)) return

  const restored = yield* abandonAttempts(origin, onto)
  const previous = restored ?? (yield* currentRevision)
  const wasApproved =
    restored === null
      ? hasDelivered(checkpoint)
      : restored.verification !== null && Object.values(restored.verdicts).every(Boolean)
  const hasEdits = work !== null && work.tree !== previous.base?.tree
  // An implement turn that has not finished gets the feedback with the spec.
  const isImplemented = hasEdits && !isImplementPending(checkpoint)

  yield* dropSteps(isRoundRecord)
  if (feedback !== undefined || onto !== undefined) yield* dropSteps(isVerdictRecord)
  if (feedback !== undefined && !hasEdits) {
    yield* invalidate(yield* phasesFrom("plan", phases))
    yield* requirePlan
  } else if (feedback !== undefined || onto !== undefined) yield* invalidateLaterPhases

  const { delivery } = previous
  const addsCommit = origin !== "land" && delivery !== null && (yield* isShared(delivery))
  if (addsCommit) yield* recordOptions({ message: null })
  if (targetBranch !== undefined) yield* recordOptions({ targetBranch })
  yield* recordNewRevision({
    ...(restored && { ...restored, abandoned: false, mustReset: true, startTree: null, reply: null }),
    origin,
    followsDelivery: hasDelivered(checkpoint),
    answers,
    feedback: masked,
    accept,
    onto: onto ?? null,
    startsWithFix: feedback !== undefined && isImplemented,
    keepsVerdicts: origin !== "revise" && wasApproved,
    ...(addsCommit && {
      delivery: { ...delivery, parent: null },
      subject: `${delivery.subject.replace(/ \(revision \d+\)$/, "")} (revision ${revisions.length + 1})`,
    }),
  })
  // Feedback may ask for what the test review refused, or forbid what it accepted.
  if (feedback !== undefined) yield* recordTestReview(null)
})
