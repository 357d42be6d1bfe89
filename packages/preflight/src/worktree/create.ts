import { basename, join } from "node:path"
import { worktreesFolder } from "@specship/checkouts"
import {
  badRepository,
  Journal,
  Locks,
  Repository,
  RunStore,
  type Worktree,
  worktreesLock,
} from "@specship/core/internal"
import { Effect } from "effect"
import { writeMarker } from "./identity.ts"
import { removeWorktree } from "./remove.ts"

const slugOf = (title: string): string =>
  title
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll(/\p{Mark}/gu, "")
    .replaceAll(/[^a-z0-9]+/g, "-")
    .slice(0, 40)
    .replaceAll(/^-|-$/g, "") || "spec"

/** Where a run's own worktree goes. */
export const worktreePath = Effect.fnUntraced(function* (branch: string) {
  return join(yield* worktreesFolder, `${basename((yield* Repository).mainClone)}-${branch.replaceAll("/", "-")}`)
})

export const newNames = Effect.gen(function* () {
  const { title } = yield* (yield* Journal).checkpoint
  const branch = `specship/${slugOf(title)}-${(yield* RunStore).id.split("-").at(-1)}`
  return { branch, path: yield* worktreePath(branch) }
})

/** Git keeps branches like files, so none can be under "specship/" while one has that name. */
const requireRoomForBranch = Effect.gen(function* () {
  const { git } = yield* Repository
  if (yield* Effect.isFailure(git(["show-ref", "--verify", "refs/heads/specship"]))) return
  return yield* badRepository(
    'A branch named "specship" is in the way of the run\'s own, which starts with "specship/". Rename it, as with "git branch -m specship specship-setup", and try again.',
  )
})

/** Creates the worktree and its branch, with no files yet. What an earlier try left is removed first. */
export const addWorktree = Effect.fnUntraced(function* (worktree: Worktree, head: string) {
  const { git } = yield* Repository
  const { path, branch } = worktree
  yield* Effect.andThen(
    removeWorktree(worktree),
    git(["worktree", "add", "--no-checkout", "--no-track", "-B", branch, path, head]),
  ).pipe(
    Effect.tapError(() => requireRoomForBranch),
    (yield* Locks).holding(worktreesLock),
  )
  yield* writeMarker(path)
})
