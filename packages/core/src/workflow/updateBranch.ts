import { Effect } from "effect"
import { currentRevision, recordedWork } from "../record/current.ts"
import { Journal } from "../record/Journal.ts"
import { recordPublished, recordRevisionStart } from "../record/write/revisionRecord.ts"
import { isAncestor, mergeBaseOf } from "../services/Repository.ts"
import { Upstream } from "../services/Upstream.ts"
import { Worktrees } from "../services/Worktrees.ts"
import { findMergedDelivery } from "./mergedDelivery.ts"

/** Moves the work onto whatever others have pushed to the branch, by force too. */
const takeInPushed = Effect.gen(function* () {
  const { delivery, parents } = yield* currentRevision
  if (!delivery?.pushed) return
  const { worktree, work } = yield* recordedWork
  const { remoteBranch = worktree.branch } = (yield* (yield* Journal).checkpoint).options
  const { commit } = yield* (yield* Upstream).fetch(remoteBranch)
  if (commit === delivery.pushed) return
  // A branch that was reset to an earlier commit must not get the later ones back.
  const wasReset = yield* isAncestor(commit, delivery.pushed)
  if (wasReset || !(yield* isAncestor(commit, parents?.[0] ?? work.head))) {
    const from = (yield* isAncestor(delivery.pushed, work.head))
      ? delivery.pushed
      : yield* mergeBaseOf(work.head, commit)
    yield* (yield* Worktrees).moveOnto({ commit, from, as: "branch" })
    yield* (yield* Journal).notice(`Others have pushed to ${remoteBranch}. The work now builds on their commits.`)
  }
  yield* recordPublished({ pushed: commit })
})

/** The commit after which the work is brought over to `onto`. `shared` is the last one that both have. */
const findRebaseStart = Effect.fnUntraced(function* (onto: string, shared: string) {
  const { base, worktree } = yield* recordedWork
  // After a squash merge git knows of no shared commit, and would miss what a later revision took back.
  const merged = yield* findMergedDelivery(onto, yield* (yield* Journal).checkpoint)
  if (merged !== null && !(yield* isAncestor(merged, shared))) return merged
  // An adopted branch is the user's, and keeps the commits that it had before the run.
  if (worktree.adopted || (yield* isAncestor(base.commit, shared))) return shared
  // If the new base lacks the old one, only the run's own change is brought over.
  return base.commit
})

const takeInBase = Effect.fnUntraced(function* (commit: string, as: "rebase" | "merge") {
  const { base, work } = yield* recordedWork
  if (base.commit === commit) return
  const shared = yield* mergeBaseOf((yield* currentRevision).parents?.[0] ?? work.head, commit)
  const from = as === "merge" ? shared : yield* findRebaseStart(commit, shared)
  yield* (yield* Worktrees).moveOnto({ commit, from, as })
})

/** Brings the work up to date for a revision after the first. The branch itself moves only at delivery. */
export const updateBranch = Effect.gen(function* () {
  const { origin, onto, startTree, delivery, mustReset } = yield* currentRevision
  if (origin === "run") return
  if (mustReset) yield* (yield* Worktrees).resetToBranch
  if (origin !== "land") yield* takeInPushed
  if (startTree !== null) return
  const wasJudged = (yield* recordedWork).work.tree === delivery?.tree
  if (onto !== null) yield* takeInBase(onto, origin === "land" ? "rebase" : "merge")
  yield* recordRevisionStart((yield* recordedWork).work.tree, wasJudged)
  yield* (yield* Journal).save
})
