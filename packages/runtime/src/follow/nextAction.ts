import {
  type Checkpoint,
  type FailureSummary,
  isBootstrapFailure,
  type PullRequest,
  PullRequests,
  type PullRequestReply,
  revisionOf,
  type RevisionRequest,
  Settings,
} from "@specship/core/internal"
import { Data, Effect } from "effect"
import { writeFeedback } from "./feedback.ts"
import { conflictKey, counterKey, countIn, recordedKeys } from "./keys.ts"
import { readPendingWork, type Tips } from "./pendingWork.ts"
import { outcomeOf, pushedIn, repliesFor } from "./replies.ts"

type Action = Data.TaggedEnum<{
  Wait: {}
  Resume: {}
  Reply: { readonly replies: ReadonlyArray<PullRequestReply> }
  /** `isPartial` says that some of what is new is left for the next revision. */
  Revise: { readonly revision: RevisionRequest; readonly tips: Tips; readonly isPartial: boolean }
  OutOfRounds: { readonly limit: number; readonly replies: ReadonlyArray<PullRequestReply> }
}>
const Action = Data.taggedEnum<Action>()

/** How many revisions of a pull request may be partial and so use up no round. */
const mostParts = 20

/** These say nothing about the request, so it gets no reply, and the next `follow` tries again. */
const environmentFailures: ReadonlyArray<FailureSummary["reason"]> = [
  "Unauthorized",
  "UnknownModel",
  "CannotStart",
  "GitFailed",
  "FileSystemFailed",
  "ServiceFailed",
  "ConfinementUnavailable",
  "MainCloneChanged",
  "Defect",
]

/** Whether a revision has an outcome to tell people. */
export const hasEnded = ({ status, failure }: Pick<Checkpoint, "status" | "failure">): boolean =>
  status !== "running" &&
  status !== "paused" &&
  (failure === null || !(isBootstrapFailure(failure) || environmentFailures.includes(failure.reason)))

interface Situation {
  readonly pull: PullRequest
  readonly checkpoint: Checkpoint | null
  /** The keys that this process has replied to. GitHub may not list those replies yet. */
  readonly replied: ReadonlySet<string>
  readonly mayRevise: boolean
  readonly notice: (text: string) => Effect.Effect<void>
}

/** Decides from GitHub, git and the run's record alone, so that after a crash it decides the same. */
export const nextAction = Effect.fnUntraced(function* ({ pull, checkpoint, replied, mayRevise, notice }: Situation) {
  if (checkpoint !== null && revisionOf(checkpoint).origin === "follow" && !hasEnded(checkpoint)) return Action.Resume()

  const { requests, places, notices, ...conversation } = yield* (yield* PullRequests).conversation(pull.number)
  yield* Effect.forEach(notices, notice)
  const answered = new Set([...conversation.answered, ...replied])
  const outcome = checkpoint && outcomeOf(checkpoint)
  const due = outcome === null ? [] : repliesFor(outcome, answered, places)
  if (due.length > 0) return Action.Reply({ replies: due })
  if (!mayRevise) return Action.Wait()

  const pending = yield* readPendingWork(pull, requests, new Set([...answered, ...recordedKeys(checkpoint)]), notice)
  if (pending === null) return Action.Wait()
  const { tips, known, lastAnswer, comments, checks, conflict } = pending
  // Another clone pushed this, and was stopped before it had replied.
  const pushed = lastAnswer && { keys: lastAnswer.keys, account: "", result: pushedIn(lastAnswer.commit) }
  const late = pushed === undefined ? [] : repliesFor(pushed, answered, places)
  if (late.length > 0) return Action.Reply({ replies: late })
  if (comments.length === 0 && checks.length === 0 && !conflict) return Action.Wait()

  const limit = (yield* Settings).limits.followRounds
  const round = countIn(known, "round") + 1
  if (round > limit) {
    const key = `limit:${limit}`
    const text = `specship has used all of its rounds here (\`limits.followRounds\` is ${limit}), so the rest is left to people.`
    return Action.OutOfRounds({ limit, replies: answered.has(key) ? [] : [{ thread: null, text, keys: [key] }] })
  }
  const { feedback, keys } = yield* writeFeedback(comments, tips.head, checks)
  const part = countIn(known, "part") + 1
  const isPartial = keys.length < comments.length + checks.length && part <= mostParts
  const answers = [
    isPartial ? counterKey("part", part) : counterKey("round", round),
    ...keys,
    ...(conflict ? [conflictKey(pull)] : []),
  ]
  const onto = conflict ? tips.base : undefined
  return Action.Revise({
    revision: { origin: "follow", feedback, onto, answers, targetBranch: pull.base.branch },
    tips,
    isPartial,
  })
})
