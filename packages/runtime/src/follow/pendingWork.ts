import {
  badRepository,
  type ChangeRequest,
  type Failure,
  fetchTarget,
  isAncestor,
  isShallow,
  type PullRequest,
  PullRequests,
  Repository,
  requireTrialMerges,
  tryMerges,
  Upstream,
} from "@specship/core/internal"
import { Effect } from "effect"
import { checkKey, conflictKey, readAnsweringCommits } from "./keys.ts"

/** The remote's branches as git has just fetched them. GitHub's own view may lag. */
export interface Tips {
  readonly head: string
  readonly base: string
}

const fetchTips = Effect.fnUntraced(function* ({ head, base }: PullRequest) {
  if (yield* isShallow) {
    return yield* badRepository(
      'This clone is shallow, so the pull request cannot be compared with its base. Run "git fetch --unshallow", or in GitHub Actions set fetch-depth: 0.',
    )
  }
  const { fetch } = yield* Upstream
  return { head: (yield* fetch(head.branch)).commit, base: (yield* fetchTarget(base.branch)).commit }
})

const hasConflict = Effect.fnUntraced(function* (
  { mergeable }: PullRequest,
  { head, base }: Tips,
): Effect.fn.Return<boolean, Failure, Repository> {
  if (yield* isAncestor(base, head)) return false
  if (mergeable === false) return true
  yield* requireTrialMerges("Looking for conflicts")
  return (yield* tryMerges([[base, head]])).some(({ conflicts }) => conflicts !== null)
})

/** What no revision has taken up yet. `null` if GitHub alone shows that there is nothing, which needs no fetch. */
export const readPendingWork = Effect.fnUntraced(function* (
  pull: PullRequest,
  requests: ReadonlyArray<ChangeRequest>,
  handled: ReadonlySet<string>,
  notice: (text: string) => Effect.Effect<void>,
) {
  const { checks: checksOf } = yield* PullRequests
  const { failed, notices } = yield* checksOf(pull.head.commit)
  yield* Effect.forEach(notices, notice)
  const failing = failed.filter(({ name }) => !handled.has(checkKey(pull.head.commit, name)))
  const mayConflict = pull.mergeable !== true && !handled.has(conflictKey(pull))
  if (!mayConflict && failing.length === 0 && requests.every(({ key }) => handled.has(key))) return null

  const tips = yield* fetchTips(pull)
  const commits = yield* readAnsweringCommits(tips.base, tips.head)
  const known = new Set([...handled, ...commits.flatMap(({ keys }) => keys)])
  // Results for a commit that has been replaced no longer matter.
  const current = tips.head === pull.head.commit ? failing : []
  const bases = current.length === 0 ? [] : [...new Set([tips.base, pull.base.commit])].filter(Boolean)
  const onBase = new Set((yield* Effect.forEach(bases, checksOf)).flatMap((it) => it.failed.map(({ name }) => name)))
  for (const { name } of current.filter((check) => onBase.has(check.name))) {
    yield* notice(`The CI check "${name}" fails on ${pull.base.branch} too, so it is left alone.`)
  }
  return {
    tips,
    known,
    lastAnswer: commits[0],
    comments: requests.filter(({ key }) => !known.has(key)),
    checks: current.filter(({ name }) => !onBase.has(name)),
    conflict: mayConflict && (yield* hasConflict(pull, tips)),
  }
})
