import { existsSync } from "node:fs"
import {
  currentRevision,
  invalidateReviews,
  gitLines,
  isAncestor,
  Journal,
  recordBase,
  recordedWork,
  recordPendingMove,
  Repository,
} from "@specship/core/internal"
import { pinObjects, readReflog, resolveBase } from "@specship/host"
import { Effect } from "effect"

const reflogEntriesRead = 500

/** Reflog entries for a commit that was created then, as opposed to one that HEAD only moved to. */
const createsCommit = /^(commit|cherry-pick|revert|am)\b|\((pick|squash|fixup|reword|edit|continue)\)|: Merge made by/

const listRefs = (...filters: ReadonlyArray<string>): ReturnType<typeof gitLines> =>
  gitLines(["for-each-ref", "--format=%(refname)", ...filters])

/** The refs whose commits are other people's. A copy of the run's branch, such as a backup, is not among them. */
const upstreamRefs = Effect.gen(function* () {
  const { worktree, base } = yield* recordedWork
  const { targetBranch } = (yield* (yield* Journal).checkpoint).options
  // A pull request shows, and so the reviewers must see, all that its target lacks.
  if (targetBranch !== null) return yield* listRefs(`refs/remotes/*/${targetBranch}`)

  const { delivery } = yield* currentRevision
  const branch = `refs/heads/${worktree.branch}`
  const entries = yield* existsSync(worktree.path)
    ? readReflog(worktree.path, ["HEAD", branch], reflogEntriesRead)
    : readReflog((yield* Repository).checkout, [branch], reflogEntriesRead)
  const own = new Set(entries.flatMap(({ commit, action }) => (createsCommit.test(action) ? commit : [])))
  const [kept = ""] = delivery === null ? [] : yield* gitLines(["rev-list", "--ignore-missing", "-1", delivery.commit])
  if (kept !== "") own.add(kept)
  const others = yield* listRefs(...[...own].map((commit) => `--no-contains=${commit}`), "refs/heads", "refs/remotes")
  // The base's own branch counts even if the run has been merged into it.
  const named =
    base.branch === null
      ? []
      : yield* listRefs(...["heads", "remotes", "remotes/*"].map((at) => `refs/${at}/${base.branch}`))
  const isRunsBranch = (ref: string): boolean => ref.replace(/^refs\/(heads|remotes\/[^/]+)\//, "") === worktree.branch
  return [...others, ...named].filter((ref) => !isRunsBranch(ref))
})

/** The newest commit in the history of `head` that belongs to the old base or to an upstream branch. */
const findBase = Effect.fnUntraced(function* (head: string) {
  const upstream = [(yield* recordedWork).base.commit, ...(yield* upstreamRefs)]
  const input = `${head}\n${upstream.map((ref) => `^${ref}\n`).join("")}`
  const listed = yield* gitLines(["rev-list", "--boundary", "--date-order", "--stdin"], { input })
  if (listed.length === 0) return head
  const boundary = listed.flatMap((line) => (line.startsWith("-") ? line.slice(1) : []))
  if (boundary.length < 2) return boundary[0]
  const newest = yield* gitLines(["merge-base", "--independent", ...boundary])
  return boundary.find((commit) => newest.includes(commit))
})

/** Moves the run's base with a branch that was rebased, or has merged a newer base. */
export const moveBase = Effect.fnUntraced(function* (head: string) {
  const { base } = yield* recordedWork
  const commit = yield* findBase(head)
  if (commit === undefined || commit === base.commit) return
  yield* pinObjects([commit])
  const moved = yield* resolveBase(commit, (yield* Repository).checkout)
  if (moved.tree !== base.tree) yield* invalidateReviews
  yield* recordBase({ ...moved, branch: base.branch })
  yield* (yield* Journal).notice(
    `The branch now builds on ${commit.slice(0, 12)}, so the change is measured from there and the baseline is taken again.`,
  )
})

/** For commits of the user's. While the work is ahead of its branch, the base stays, unless they caught up by hand. */
export const followBase = Effect.fnUntraced(function* (head: string) {
  const { parents } = yield* currentRevision
  if (parents !== null && !(yield* isAncestor(parents.at(-1) ?? head, head))) return
  yield* recordPendingMove(null)
  yield* moveBase(head)
})
