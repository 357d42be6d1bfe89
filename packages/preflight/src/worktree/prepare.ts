import { join } from "node:path"
import { checkOutTree, ReadingCopy } from "@specship/checkouts"
import {
  diagnostic,
  dropWorktree,
  gitLine,
  Journal,
  listSome,
  Locks,
  recordBase,
  recordedWork,
  recordNewWorktree,
  recordWork,
  recordWorktree,
  recordWriterDone,
  Repository,
  runFiles,
  RunStore,
  treeOf,
  worktreesLock,
} from "@specship/core/internal"
import { branchOf, isLargeRepository, pinObjects, resolveBase, unpinObjects } from "@specship/host"
import { learnLocalSecrets, uncommittedFiles } from "@specship/isolation"
import { Effect } from "effect"
import { WorktreeLock } from "../work/WorktreeLock.ts"
import { whileWriting } from "../work/writer.ts"
import { adoptWorktree } from "./adopt.ts"
import { addWorktree, newNames } from "./create.ts"
import { requireChecks, requireIdentity } from "./identity.ts"
import { isInput } from "./isInput.ts"
import { followBase } from "./moveBase.ts"
import { removeWorktree } from "./remove.ts"
import { hasRecordedTree, recover } from "./reopen.ts"
import { requireCommitter, requireLfs } from "./requirements.ts"
import { setAsideUserFiles } from "./setAsideUserFiles.ts"

const noticeUncommitted = Effect.gen(function* () {
  const journal = yield* Journal
  const { checkout } = yield* Repository
  const { options, source } = yield* journal.checkpoint
  if (options.base !== null) return
  const behind = (yield* uncommittedFiles(checkout)).filter((path) => !isInput(source, checkout, path))
  if (behind.length === 0) return
  yield* journal.notice(`The run starts from HEAD, so uncommitted changes stay behind: ${listSome(behind)}`)
})

/** The names are saved before anything is created, so that a resume finds what a crash left. */
const planNew = Effect.fnUntraced(function* (ref: string) {
  const journal = yield* Journal
  const { checkout } = yield* Repository
  const branch = (yield* journal.checkpoint).options.targetBranch ?? (ref === "HEAD" ? yield* branchOf(checkout) : ref)
  const base = { ...(yield* resolveBase(ref, checkout)), branch }
  yield* recordBase(base)
  yield* recordNewWorktree({ ...(yield* newNames), adopted: false, userFiles: [], ready: false, proofs: [] }, base)
  yield* journal.save
})

const create = Effect.gen(function* () {
  const { worktree, work, base } = yield* recordedWork
  yield* (yield* ReadingCopy).prepareAhead({ base: base.commit, tree: work.tree })
  yield* Effect.all([addWorktree(worktree, work.head), requireLfs(base.commit)], { concurrency: 2 })
  yield* recordWriterDone({ setUpFor: null, leftOut: [] })
})

/** Before a worktree is created again, which resets its branch to the record: the record takes the user's commits. */
const followBranch = Effect.gen(function* () {
  const { worktree, work } = yield* recordedWork
  const tip = yield* gitLine(["for-each-ref", "--format=%(objectname) %(tree)", `refs/heads/${worktree.branch}`])
  const [head = "", tree = ""] = tip.split(" ")
  if (!(yield* hasRecordedTree)) {
    return yield* diagnostic(
      { _tag: "GitObjectMissing" },
      `The worktree is gone, and git has pruned the work. Its diff is in ${join((yield* RunStore).dir, runFiles.patch)}: use "git apply", or start a new run.`,
    )
  }
  if (head === "" || head === work.head) return
  const wasCommitted = (yield* treeOf(work.head)) === work.tree
  const unmoved = { holds: wasCommitted, reason: `${worktree.branch} has commits that lack the run's uncommitted work` }
  yield* requireChecks(worktree.path, [unmoved], `To keep them, start a new run with --base ${worktree.branch}.`)
  yield* followBase(head)
  yield* recordWork({ head, tree, rewrittenFrom: null })
})

const adopt = Effect.fnUntraced(function* (path: string) {
  const { worktree, base } = yield* adoptWorktree(path)
  yield* requireLfs(base.commit)
  yield* Effect.andThen(recordBase(base), recordNewWorktree(worktree, base))
})

/** Gives the rest of the work, which takes as long as the repository is large. */
const createOrAdopt = Effect.fnUntraced(function* (ref: string) {
  const { worktree, options } = yield* (yield* Journal).checkpoint
  if (options.worktree !== null && worktree?.adopted !== false) return yield* Effect.as(adopt(options.worktree), [])
  yield* Effect.andThen(worktree === null ? planNew(ref) : Effect.andThen(setAsideUserFiles, followBranch), create)
  const { worktree: created, work } = yield* recordedWork
  return [checkOutTree(created.path, work.tree), ...(worktree === null ? [noticeUncommitted] : [])]
})

const pinWork = Effect.flatMap(recordedWork, ({ work, base }) =>
  pinObjects([base.commit, work.head, ...(work.tree === base.tree ? [] : [work.tree])]),
)

const recordReady = Effect.gen(function* () {
  const { worktree } = yield* recordedWork
  const { checks } = yield* requireIdentity(worktree, Effect.succeed(worktree))
  yield* recordWorktree({ ready: true, proofs: checks })
  yield* (yield* Journal).save
})

export const prepare = Effect.fnUntraced(function* (ref: string) {
  yield* learnLocalSecrets
  if ((yield* (yield* Journal).checkpoint).worktree?.ready) return yield* recover

  const [lock, copy, isLarge] = [yield* WorktreeLock, yield* ReadingCopy, yield* isLargeRepository]
  yield* Effect.all([createOrAdopt(ref), requireCommitter], { concurrency: 2 }).pipe(
    Effect.flatMap(([rest]) => {
      const finish = Effect.andThen(Effect.all([...rest, pinWork], { concurrency: "unbounded" }), recordReady)
      // The first turns need only the reading copy, so that gets the disk first.
      return isLarge && rest.length > 0
        ? lock.inBackground(Effect.andThen(copy.prepared, whileWriting(finish)))
        : finish
    }),
    Effect.tapError(() => Effect.ignore(abandon)),
    // Where git-lfs is missing, the first git command to meet its filter fails, and says little.
    Effect.tapError(({ reason }) => (reason._tag === "GitFailed" ? requireLfs(ref) : Effect.void)),
  )
}, whileWriting)

/** Removes the run's own worktree and branch, if the run never got past preflight. */
export const abandon = Effect.gen(function* () {
  const journal = yield* Journal
  const { id, worktree, phases } = yield* journal.checkpoint
  if (worktree === null || worktree.adopted || phases.at(-1) !== "preflight") return
  const { work, base } = yield* recordedWork
  if (work.tree !== base.tree || work.head !== base.commit) return
  yield* Effect.all([dropWorktree, recordBase(null), journal.save])
  yield* (yield* Locks).holding(worktreesLock)(removeWorktree(worktree))
  yield* unpinObjects((run) => run === id)
  yield* (yield* Repository).git(["update-ref", "-d", `refs/heads/${worktree.branch}`, base.commit])
})
