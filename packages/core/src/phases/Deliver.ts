import { Context, Effect, Layer, Schema } from "effect"
import { type Diagnostic, diagnostic, type Failure, workChanged } from "../failures.ts"
import { step } from "../primitives/step.ts"
import { turn } from "../primitives/turn.ts"
import { currentBrief } from "../prompts/brief.ts"
import { Prompts } from "../prompts/Prompts.ts"
import { currentRevision, recordedWork } from "../record/current.ts"
import { Journal } from "../record/Journal.ts"
import { RunState } from "../record/RunState.ts"
import { recordCommit, recordSubject } from "../record/write/revisionRecord.ts"
import { recordOptions } from "../record/write/runRecord.ts"
import { readCommitSubject } from "../replies/readCommitSubject.ts"
import { type CommitOutcome, type CommitRequest, Committer } from "../services/Committer.ts"
import { Repository } from "../services/Repository.ts"
import { Secrets } from "../services/Secrets.ts"
import { clip, listSome } from "../text/clip.ts"
import { oneLine } from "../text/plain.ts"
import { withoutDirectives } from "../text/withoutDirectives.ts"
import { commitBody, commitTrailers } from "./commitBody.ts"
import { currentEdition } from "./currentChange.ts"
import { openPullRequest } from "./openPullRequest.ts"
import type { PhaseServices } from "./PhaseEffect.ts"
import { Verify } from "./Verify.ts"

const longestSubject = 200

const currentSubject = Effect.gen(function* () {
  const { options, title } = yield* (yield* Journal).checkpoint
  const offered = withoutDirectives(oneLine((yield* currentRevision).subject ?? title)).slice(0, longestSubject)
  return options.message === null ? offered.toWellFormed() : yield* (yield* Secrets).redact(options.message)
})

/** Whatever the workflow did before, only a tree that has passed the machine's checks is committed. */
const requireVerified = Effect.gen(function* () {
  const { work, base } = yield* recordedWork
  const { approved, findings } = yield* (yield* Verify).judge
  if ((yield* currentEdition) !== work.tree || (yield* recordedWork).base.tree !== base.tree)
    return yield* workChanged()
  if (approved) return
  return yield* diagnostic(
    { _tag: "Refused" },
    `The tree to be committed does not pass verification. Fix it by hand, or resume for a fix round.\n${clip(findings, 3000)}`,
  )
})

/** Asks for a subject that the commit-msg hook will take, and says whether it got one that is not in use yet. */
const reword = Effect.fnUntraced(function* (subject: string, output: string) {
  const ask = Effect.gen(function* () {
    const prompt = (yield* Prompts).commitMessage(yield* currentBrief, { subject, output })
    const offer = readCommitSubject(yield* turn("commit-message", prompt))
    if (offer === null) return null
    const offered = yield* (yield* Secrets).redact(offer)
    yield* (yield* Journal).notice(`The commit-msg hook refused "${subject}", so the subject is now "${offered}".`)
    yield* Effect.andThen(recordSubject(offered), recordOptions({ message: null }))
    return null
  })
  yield* step("reword", Schema.Null, ask)
  return (yield* currentSubject) !== subject
})

const commitRefused = ({ hook, output }: Extract<CommitOutcome, { _tag: "Refused" }>): Diagnostic =>
  diagnostic(
    { _tag: "CommitRefused", hook },
    `${hook === null ? "Git could not make" : `The ${hook} hook refused`} the commit. The work is in the worktree. ${hook === "commit-msg" ? "Resume with --message <subject>" : "Fix the cause and resume"}.\n${clip(output, 4000)}`,
  )

/** A hook may rewrite the work once after each edit. */
const hookRewrote = Effect.fnUntraced(function* (paths: ReadonlyArray<string>) {
  const { rewrittenByHook } = yield* RunState
  const { work } = yield* recordedWork
  const edited = work.rewrittenFrom ?? work.tree
  if (rewrittenByHook.has(edited)) {
    return diagnostic(
      { _tag: "UnstableTree", paths },
      `A commit hook rewrote ${listSome(paths)} a second time, so the commit would never be the tree that was checked. Make the hook leave an up-to-date file alone, and resume.`,
    )
  }
  rewrittenByHook.add(edited)
  return workChanged()
})

/** If the commit at HEAD holds exactly the work, records it as the delivery, whoever made it. Says whether it does. */
export const deliverHead = Effect.gen(function* () {
  const { work, base } = yield* recordedWork
  const { delivery, parents } = yield* currentRevision
  if (parents !== null) return false
  if (delivery?.commit === work.head) return delivery.tree === work.tree
  if (work.head === base.commit) return false
  const log = ["log", "-1", "--no-show-signature", "--format=%T%n%s", work.head]
  const [tree, subject = ""] = (yield* (yield* Repository).git(log)).split("\n")
  if (tree !== work.tree) return false
  yield* recordCommit({ commit: work.head, tree, subject: yield* (yield* Secrets).redact(subject), parent: null })
  return true
})

/** Commits with the writer's account as the body. A commit-msg hook that refuses that gets the subject alone. */
const commitWithBody = Effect.fnUntraced(function* (subject: string, request: Omit<CommitRequest, "message">) {
  const committer = yield* Committer
  const journal = yield* Journal
  // A --message of several lines has a body of its own.
  if (subject.trim().includes("\n")) return yield* committer.commit({ ...request, message: subject })
  const body = yield* (yield* Secrets).redact(commitBody(yield* journal.checkpoint))
  const trailers = commitTrailers((yield* currentRevision).answers)
  const outcome = yield* committer.commit({
    ...request,
    message: [subject, body, trailers].filter(Boolean).join("\n\n"),
  })
  if (outcome._tag !== "Refused" || outcome.hook !== "commit-msg") return outcome
  const withoutBody = yield* committer.commit({ ...request, message: subject })
  if (withoutBody._tag === "Committed")
    yield* journal.notice("The commit-msg hook refused the commit's body, so it has none.")
  return withoutBody
})

const commit = Effect.gen(function* () {
  const { options } = yield* (yield* Journal).checkpoint
  for (;;) {
    yield* requireVerified
    const subject = yield* currentSubject
    const { work } = yield* recordedWork
    const { delivery, parents } = yield* currentRevision
    // The run's own earlier commit is replaced, so that there is still one. The user's commits never are.
    const replaced = parents === null && delivery?.commit === work.head && delivery.parent !== null ? delivery : null
    const needsNewSubject = replaced !== null && options.message !== null && replaced.subject !== subject
    if (!needsNewSubject && (yield* deliverHead)) return

    const outcome = yield* commitWithBody(subject, { amend: replaced !== null, parents })
    if (outcome._tag === "Committed") {
      const madeOn = parents?.[0] ?? replaced?.parent ?? work.head
      const parent = madeOn === outcome.commit ? null : madeOn
      return yield* recordCommit({ commit: outcome.commit, tree: work.tree, subject, parent })
    }
    if (outcome._tag === "Rewritten") return yield* yield* hookRewrote(outcome.paths)
    if (outcome.hook !== "commit-msg" || !(yield* reword(subject, outcome.output))) return yield* commitRefused(outcome)
  }
})

const ship = Effect.gen(function* () {
  yield* commit
  yield* (yield* Journal).save
  yield* openPullRequest
})

export class Deliver extends Context.Service<
  Deliver,
  {
    /** One commit on the run's branch and, if asked for, a pull request. Doing it again makes no second one of either. */
    readonly ship: Effect.Effect<void, Failure, PhaseServices | Verify>
  }
>()("specship/core/Deliver") {
  static readonly layer: Layer.Layer<Deliver> = Layer.succeed(Deliver, { ship })
}
