import { existsSync, renameSync, rmSync } from "node:fs"
import { basename, dirname, join } from "node:path"
import { removeFolders } from "@specship/checkouts"
import { onDisk, Repository, type Worktree } from "@specship/core/internal"
import { gitDirOf } from "@specship/host"
import { Effect } from "effect"

/** A worktree is renamed before its files are deleted, so that an interruption never leaves half of one. */
const renamed = (path: string): string => `${path}.removed`

/** Whether a removal of the worktree was interrupted. Removing it again finishes that. */
export const isHalfRemoved = (path: string): boolean => existsSync(renamed(path)) && !existsSync(path)

const deleteFolders = Effect.fnUntraced(function* (folders: ReadonlyArray<string>) {
  const present = folders.filter((folder) => existsSync(folder))
  yield* removeFolders(present)
  // This gives the reason why one is still there.
  for (const folder of present) yield* onDisk(folder, () => rmSync(folder, { recursive: true, force: true }))
})

/** Removes a worktree of the run's own, in whatever state it is. Its branch stays. */
export const removeWorktree = Effect.fnUntraced(function* ({ path, branch }: Pick<Worktree, "path" | "branch">) {
  const { commonDir } = yield* Repository
  const [gitDirs, old] = [join(commonDir, "worktrees"), renamed(path)]
  const gitDir = yield* onDisk(path, () => gitDirOf(path))
  if (existsSync(path))
    yield* Effect.andThen(
      deleteFolders([old]),
      onDisk(path, () => renameSync(path, old)),
    )
  // Not "git worktree prune", which would also drop the user's worktrees on a disk that is not mounted just now.
  yield* deleteFolders([
    join(gitDirs, basename(path)),
    ...(dirname(gitDir) === gitDirs ? [gitDir] : []),
    join(commonDir, "refs", "heads", `${branch}.lock`),
    old,
  ])
})
