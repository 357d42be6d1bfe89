import { Effect } from "effect"
import type { Failure } from "../failures.ts"
import { type Checkpoint, revisionOf } from "../record/Checkpoint.ts"
import { hasDelivered } from "../record/RunResult.ts"
import { Repository } from "../services/Repository.ts"

/** The commit of each local branch, by name. */
export type BranchTips = ReadonlyMap<string, string>

export const readBranchTips: Effect.Effect<BranchTips, Failure, Repository> = Repository.use(({ git }) =>
  git(["for-each-ref", "--format=%(refname:lstrip=2) %(objectname)", "refs/heads"]),
).pipe(
  Effect.map(
    (listed) => new Map(Array.from(listed.matchAll(/^(\S+) (\S+)$/gm), ([, name = "", id = ""]) => [name, id])),
  ),
)

/** A verdict belongs to a commit. A branch that was deleted, as after a merge, has not moved. */
const hasMovedIn = (checkpoint: Checkpoint, tips: BranchTips): boolean => {
  const { delivery } = revisionOf(checkpoint)
  const tip = tips.get(checkpoint.worktree?.branch ?? "")
  return hasDelivered(checkpoint) && delivery !== null && tip !== undefined && tip !== delivery.commit
}

export const hasBranchMoved = (checkpoint: Checkpoint): Effect.Effect<boolean, Failure, Repository> =>
  hasDelivered(checkpoint) ? Effect.map(readBranchTips, (tips) => hasMovedIn(checkpoint, tips)) : Effect.succeed(false)

/** The run as it stands for its branch today. */
export const unverifiedIfMoved = (checkpoint: Checkpoint, tips: BranchTips): Checkpoint => {
  if (!hasMovedIn(checkpoint, tips)) return checkpoint
  const { options, worktree } = checkpoint
  const caveat = `The branch ${worktree?.branch} has moved since the run's commit was judged. Resume the run to judge it again.`
  return { ...checkpoint, status: "unverified", options: { ...options, caveats: [caveat, ...options.caveats] } }
}
