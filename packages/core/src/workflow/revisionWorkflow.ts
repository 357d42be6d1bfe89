import { Effect, Schema } from "effect"
import { diagnostic } from "../failures.ts"
import { Deliver } from "../phases/Deliver.ts"
import { Implement } from "../phases/Implement.ts"
import { Verify } from "../phases/Verify.ts"
import type { Judgement } from "../primitives/Gate.ts"
import { phase } from "../primitives/phase.ts"
import { quoteReply } from "../primitives/quoteReply.ts"
import { step } from "../primitives/step.ts"
import { Snapshot } from "../prompts/brief.ts"
import { currentRevision, recordedWork } from "../record/current.ts"
import { Journal } from "../record/Journal.ts"
import type { Revision } from "../record/Revision.ts"
import { areSameConcerns } from "../record/TestEvidence.ts"
import { recordRevisionReply } from "../record/write/revisionRecord.ts"
import { runFiles, RunStore } from "../services/RunStore.ts"
import { Secrets } from "../services/Secrets.ts"
import { clip, listSome } from "../text/clip.ts"
import type { Workflow } from "./Workflow.ts"

const feedbackHeading = `## Feedback from the user

This is part of the spec. It outranks all of the above and any reviewer, and later feedback outranks earlier. A criterion that it replaces counts as met.`

/** In characters. A pull request can gather more comments than a prompt holds. */
const mostFromPullRequest = 200_000
const leftOut =
  "Earlier comments on the pull request, which were dealt with and are left out here. What was changed for them stays."

const feedbackIn = (revisions: ReadonlyArray<Revision>): ReadonlyArray<string> => {
  let room = mostFromPullRequest
  const newestFirst = revisions.toReversed().flatMap(({ origin, feedback, abandoned }) => {
    if (feedback === null || abandoned) return []
    return origin === "follow" && (room -= feedback.length) < 0 ? leftOut : feedback
  })
  return newestFirst.toReversed()
}

/** The spec with the feedback of the revisions, so that each role of any workflow sees it. */
const specWithFeedback = Effect.gen(function* () {
  const spec = yield* Snapshot
  const feedback = feedbackIn((yield* (yield* Journal).checkpoint).revisions)
  if (feedback.length === 0) return spec
  const parts = feedback.map((text, index) => `### Feedback ${index + 1}\n\n${text.trim()}`)
  return { ...spec, text: `${[spec.text.trimEnd(), feedbackHeading, ...parts].join("\n\n")}\n` }
})

const verify = Verify.use(({ judge }) => phase("verify", judge))

const isUnchanged = Effect.map(
  Effect.all([currentRevision, recordedWork]),
  ([{ startTree }, { work }]) => work.tree === startTree,
)

const conflictsWithoutMarkers = `Some conflicts have no markers. A binary file or a link now has the newer commits' version, and "git show HEAD:<path>" gives the change's own. A file that one side deleted is still there. A file that clashes with a folder is now called <name>~<hash>: rename or remove it.`

/** What the revision's first turn has to do. A clean rebase that passes the checks needs none. */
const findRequests = Effect.gen(function* () {
  const { feedback, startsWithFix, conflicts, keepsVerdicts, startTree } = yield* currentRevision
  const request = (gate: string, findings: string): Judgement => ({
    gate,
    subject: startTree ?? "",
    approved: false,
    findings,
  })
  const conflict = `The change was brought up to date with newer commits, and conflicts with them in: ${listSome(conflicts, 200)}. Resolve each conflict so that both sides keep their intent, and leave no conflict marker.\n${conflictsWithoutMarkers}`
  const requests = [
    ...(startsWithFix && feedback !== null ? [request("feedback", feedback)] : []),
    ...(conflicts.length > 0 ? [request("conflicts", conflict)] : []),
  ]
  if (requests.length > 0 || !keepsVerdicts || !(yield* isUnchanged)) return requests
  const { approved, findings } = yield* verify
  return approved ? [] : [request("verify", findings)]
})

/** Gives the reply if this process ran the turn, and `null` if there was none or it had already finished. */
const fix = Effect.gen(function* () {
  const { revisions } = yield* (yield* Journal).checkpoint
  if ((yield* currentRevision).reply !== null) return null
  const requests = yield* findRequests
  if (requests.length === 0) return null
  const amend = Effect.gen(function* () {
    const reply = yield* (yield* Implement).amend(yield* (yield* RunStore).read(runFiles.plan), requests)
    yield* recordRevisionReply(clip(yield* (yield* Secrets).redact(reply), 200_000))
    return null
  })
  yield* step(`revision:${revisions.length}`, Schema.Null, amend, { phase: "implement" })
  return (yield* currentRevision).reply
})

/** A rebase can raise new concerns about the tests, and feedback invalidates the review of the old ones. */
const needsTestReview = Journal.use(({ checkpoint }) =>
  Effect.map(checkpoint, ({ revisions }) => {
    const [before, now] = revisions.slice(-2).map(({ verification }) => verification)
    if (!now || now.concerns.length === 0 || now.testReview?.decision === "APPROVE") return false
    return !before || before.testReview?.decision === "APPROVE" || !areSameConcerns(before.concerns, now.concerns)
  }),
)

/** Whether the work passes the checks as it is, and so needs no more than the earlier reviews. */
const isReadyToDeliver = Effect.gen(function* () {
  const { approved } = yield* verify
  return approved && (yield* isUnchanged) && !(yield* needsTestReview)
})

/** A revision after the first: one `fix` turn for its feedback or conflicts, then the gates of the run's own workflow. */
export const revisionWorkflow = <R>(workflow: Workflow<R>): Workflow<R> =>
  Effect.gen(function* () {
    if ((yield* currentRevision).origin === "run") return yield* workflow
    const reply = yield* fix
    const { origin, keepsVerdicts, startTree, delivery } = yield* currentRevision
    if (!(yield* isUnchanged)) return yield* workflow
    if (keepsVerdicts && (yield* isReadyToDeliver)) return yield* (yield* Deliver).ship
    if (origin !== "revise" || reply === null || delivery?.tree !== startTree) return yield* workflow
    const message = `The feedback led to no change. Revise again with more detail, or resume to have the reviewers judge the work as it is.\n${yield* quoteReply(reply)}`
    return yield* phase("implement", diagnostic({ _tag: "NoChange" }, message))
  }).pipe(Effect.provideServiceEffect(Snapshot, specWithFeedback))
