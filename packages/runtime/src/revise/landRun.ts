import { basename } from "node:path"
import {
  caveatsOf,
  type Checkpoint,
  commandLine,
  type Failure,
  findMergedDelivery,
  hasDelivered,
  isAncestor,
  mergeBaseOf,
  revisionOf,
  type RunResult,
  tipOf,
} from "@specship/core/internal"
import { isHeld, readCheckpoint } from "@specship/host"
import { Effect } from "effect"
import { runPostMergeHook } from "./postMergeHook.ts"
import { currentBranch, fastForward, headCommit, refused } from "./userCheckout.ts"

/** How often a run is rebased again because the branch moved while it was being checked. */
const mostTries = 3

const requireLandable = (checkpoint: Checkpoint, runDir: string, unverified: boolean): Effect.Effect<void, Failure> => {
  const id = basename(runDir)
  const { origin, delivery } = revisionOf(checkpoint)
  // An earlier try to land it goes on.
  const isLanding = origin === "land" && checkpoint.status !== "discarded"
  if (delivery === null || (!hasDelivered(checkpoint) && !isLanding)) {
    const state = checkpoint.status === "running" && !isHeld(runDir) ? "killed" : checkpoint.status
    return refused(`The run has not delivered (${state}). See: ${commandLine("specship", "status", id)}`)
  }
  if (checkpoint.status !== "unverified" || unverified) return Effect.void
  const command = commandLine("specship", "land", id, "--unverified")
  return refused(`The run is unverified. ${caveatsOf(checkpoint).join(" ")}\nTo land it all the same: ${command}`)
}

/** How the run's branch relates to the commit that it should land on. */
const compareBranch = Effect.fnUntraced(function* (tip: string, checkpoint: Checkpoint) {
  const branchTip = yield* tipOf(`refs/heads/${checkpoint.worktree?.branch}`)
  if (branchTip === "" || !hasDelivered(checkpoint)) return "diverged"
  const shared = yield* Effect.orElseSucceed(mergeBaseOf(tip, branchTip), () => null)
  if (shared === null) return "unrelated"
  if (shared === branchTip) {
    const isDelivered = branchTip === revisionOf(checkpoint).delivery?.commit
    return isDelivered || (yield* findMergedDelivery(tip, checkpoint)) !== null ? "merged" : "reset"
  }
  if (shared === tip) {
    // Commits before the run's base come along only from the user's own branch.
    const bringsNoOthers = yield* isAncestor(revisionOf(checkpoint).base?.commit ?? tip, tip)
    if (bringsNoOthers || checkpoint.worktree?.adopted) return "ahead"
  }
  return (yield* findMergedDelivery(tip, checkpoint, [branchTip])) === branchTip ? "merged" : "diverged"
})

/** Rebases the run onto the tip and has the result judged. One that is already there is only resumed, if it needs that. */
export type BringUpToDate<R> = (runDir: string, onto: string | null) => Effect.Effect<RunResult, never, R>

export const landRun = Effect.fnUntraced(function* <R>(
  runDir: string,
  branch: string,
  unverified: boolean,
  update: BringUpToDate<R>,
) {
  for (let tries = 0; tries < mostTries; tries++) {
    const before = yield* readCheckpoint(runDir)
    const tip = yield* headCommit
    yield* requireLandable(before, runDir, unverified)
    if (before.worktree?.branch === branch && !before.worktree.adopted) {
      return yield* refused(`${branch} is the run's own branch. Land from a checkout of the branch that should get it.`)
    }
    const { base, origin, onto, delivery } = revisionOf(before)
    const relation = yield* compareBranch(tip, before)
    if (relation === "merged") return { commit: tip, failure: null }
    if (relation === "unrelated") {
      return yield* refused(
        `${branch} shares no history with the run. Switch to a branch that does, or in a shallow clone fetch the rest.`,
      )
    }
    if (relation === "reset") {
      return yield* refused(
        `The run's branch has moved, and has nothing that ${branch} lacks. To land the run's commit, reset ${before.worktree?.branch} to ${delivery?.commit}.`,
      )
    }

    const isUnderWay = origin === "land" && !hasDelivered(before)
    const needsRebase = isUnderWay ? onto !== tip : relation !== "ahead" && base?.commit !== tip
    const { commit, failure } = yield* update(runDir, needsRebase ? tip : null)
    if (failure !== null) return { commit: null, failure }
    yield* requireLandable(yield* readCheckpoint(runDir), runDir, unverified)
    if (commit === null) return yield* refused("The run ended without a commit.")
    if ((yield* currentBranch) !== branch)
      return yield* refused(`The checkout has left ${branch}. Switch back, and land again.`)
    if ((yield* headCommit) !== tip) continue
    yield* fastForward(commit)
    const hookOutput = commit === tip ? "" : yield* runPostMergeHook
    return { commit, failure: null, ...(hookOutput !== "" && { hookOutput }) }
  }
  return yield* refused(`${branch} kept moving while the run was checked. Land again.`)
})
