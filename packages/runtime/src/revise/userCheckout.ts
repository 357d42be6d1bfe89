// The checkout that `land` was started in, whose current branch gets the commits.
import {
  badRepository,
  describeGitEnding,
  diagnostic,
  type Failure,
  gitLine,
  networkGit,
  Repository,
} from "@specship/core/internal"
import { branchOf, fullDiskFailure } from "@specship/host"
import { Effect } from "effect"

export const refused = (message: string): Failure => diagnostic({ _tag: "Refused" }, message)

export const currentBranch = Effect.gen(function* () {
  const branch = yield* branchOf((yield* Repository).checkout)
  return branch ?? (yield* badRepository("HEAD is detached. Switch to the branch that should get the commits."))
})

export const headCommit = gitLine(["rev-parse", "--verify", "HEAD"])

/** Git refuses to overwrite uncommitted edits and untracked files, and here ignored ones too. */
export const fastForward = Effect.fnUntraced(function* (commit: string) {
  const options = ["--ff-only", "--no-autostash", "--no-overwrite-ignore", "--no-squash", "--quiet"]
  const { checkout } = yield* Repository
  const merged = yield* networkGit(checkout, ["merge", ...options, commit])
  if ((yield* headCommit) === commit) return
  return yield* (
    fullDiskFailure(merged.output, checkout) ??
    refused(
      `The run is ready, and your checkout is as it was. Commit or move what is in the way, and land again. git merge ${describeGitEnding(merged)}`,
    )
  )
}, Effect.uninterruptible)
