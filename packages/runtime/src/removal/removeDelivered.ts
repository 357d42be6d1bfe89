import { existsSync, lstatSync, readdirSync } from "node:fs"
import { basename, dirname, join } from "node:path"
import {
  type Diagnostic,
  listSome,
  Locks,
  onDisk,
  Repository,
  type Work,
  type Worktree,
  worktreesLock,
} from "@specship/core/internal"
import { gitDirOf, moveToNewFolder, pathsOf, privateIndexOf, stampOf, statusOf } from "@specship/host"
import { branchCheck, isHalfRemoved, locationChecks, markerCheck, removeWorktree } from "@specship/preflight"
import { Effect } from "effect"
import { ignoredWork } from "./ignoredWork.ts"

/** The worktree of a run that is not running, as the run left it. */
export interface RunWorktree {
  readonly runDir: string
  readonly worktree: Worktree
  readonly work: Work
  /** Whether the run was not writing there at this time, in milliseconds since the epoch. */
  readonly wasIdleAt: (time: number) => boolean
}

const pathsNamed = 3

/** The files and folders under `root` that were written, or moved there, at such a time. */
const writtenWhen = (
  root: string,
  matches: RunWorktree["wasIdleAt"],
): Effect.Effect<ReadonlyArray<string>, Diagnostic> =>
  onDisk(root, () => {
    const written: Array<string> = []
    const pending = existsSync(root) ? readdirSync(root) : []
    for (let path; (path = pending.pop()) !== undefined;) {
      const stat = lstatSync(join(root, path))
      // Package managers link files from a store, and each link that comes or goes elsewhere moves their ctime.
      if (matches(stat.isFile() && stat.nlink > 1 ? stat.mtimeMs : stat.ctimeMs)) written.push(path)
      if (stat.isDirectory()) for (const name of readdirSync(join(root, path))) pending.push(`${path}/${name}`)
    }
    return written
  })

/** Git knows nothing about the content of untracked files, so their times have to tell. */
export const userUntrackedFiles = Effect.fnUntraced(function* ({
  worktree: { path: cwd },
  work,
  wasIdleAt,
}: RunWorktree) {
  const written = yield* writtenWhen(cwd, wasIdleAt)
  if (written.length === 0) return []
  const listFiles = ["-c", "submodule.active=.", "ls-files", "-z", "--recurse-submodules"]
  // Git rewrites its own file when it repairs a worktree, and a restore from a backup gives it a new time.
  const tracked = new Set([".git"])
  for (const file of (yield* (yield* Repository).git(listFiles, { cwd })).split("\0")) {
    for (let path = file; path !== "." && !tracked.has(path); path = dirname(path)) tracked.add(path)
  }
  for (const path of work.leftOut) tracked.delete(path)
  const untracked = new Set(written.filter((path) => !tracked.has(path)))
  return [...untracked].filter((path) => !untracked.has(dirname(path)))
})

export const identityObstacle = Effect.fnUntraced(function* ({ runDir, worktree: { path } }: RunWorktree) {
  const checks = [...(yield* locationChecks(path)), yield* markerCheck(path, basename(runDir))]
  const failed = checks.find(({ holds }) => !holds)
  if (failed !== undefined) return failed.reason
  return existsSync(join(gitDirOf(path), "locked")) ? 'it is locked with "git worktree lock"' : null
})

/** A submodule's repository goes with the worktree, and so would its branches and stashes. */
export const submoduleObstacle = Effect.fnUntraced(function* ({ worktree, wasIdleAt }: RunWorktree) {
  const written = yield* writtenWhen(join(gitDirOf(worktree.path), "modules"), wasIdleAt)
  return written.some((path) => /\/(?:refs|reftable)\//.test(path))
    ? "a submodule has new commits, branches or stashes"
    : null
})

const changeObstacle = Effect.fnUntraced(function* (delivered: RunWorktree) {
  const { worktree, work } = delivered
  // The private index shows edits that the real one was told to overlook. The real one shows what is only staged.
  const [ours, theirs] = yield* Effect.all(
    [statusOf(worktree.path, privateIndexOf(worktree.path)), statusOf(worktree.path)],
    { concurrency: 2 },
  )
  const onBranch = branchCheck(worktree, ours.branch)
  if (!onBranch.holds) return onBranch.reason
  if (ours.head !== work.head) return "its branch has moved since the run's commit"

  const leftOut = new Set(work.leftOut)
  const edited = new Set([...pathsOf(ours.changes).filter((path) => !leftOut.has(path)), ...theirs.staged])
  if (edited.size > 0) return `it has uncommitted changes (${listSome([...edited], pathsNamed)})`

  const untracked = yield* userUntrackedFiles(delivered)
  if (untracked.length > 0) return `it has files that the run did not write (${listSome(untracked, pathsNamed)})`

  return yield* submoduleObstacle(delivered)
})

/** A file that the user wrote while set-up or a hook ran cannot be told from theirs, so all of those are kept. */
export const uncommittedFiles = Effect.fnUntraced(function* (root: string, work: Work) {
  const { saved, dropped } = yield* ignoredWork(root, work)
  const leftOut = yield* onDisk(root, () => work.leftOut.filter((path) => stampOf(join(root, path)) !== null))
  return { saved: [...new Set([...saved, ...leftOut])], dropped }
})

const saveLeftOut = ({ runDir, worktree, work }: RunWorktree): Effect.Effect<void, Diagnostic> =>
  Effect.flatMap(uncommittedFiles(worktree.path, work), ({ saved }) =>
    moveToNewFolder(worktree.path, saved, join(runDir, "left-out-")),
  )

/** Removes the worktree if nothing would be lost with it, and else gives the reason why not. Its branch stays. */
export const removeDeliveredWorktree = Effect.fnUntraced(function* (
  delivered: RunWorktree,
  { dryRun }: { readonly dryRun: boolean },
) {
  const remove = Effect.gen(function* () {
    const obstacle = isHalfRemoved(delivered.worktree.path)
      ? null
      : ((yield* identityObstacle(delivered)) ?? (yield* changeObstacle(delivered)))
    if (obstacle === null && !dryRun) yield* Effect.andThen(saveLeftOut(delivered), removeWorktree(delivered.worktree))
    return obstacle
  })
  // A run takes the same lock to adopt a worktree.
  return yield* dryRun ? remove : (yield* Locks).holding(worktreesLock)(remove)
})
