import { rmSync } from "node:fs"
import { join } from "node:path"
import { gitLine, onDisk, Repository } from "@specship/core/internal"
import { Effect } from "effect"
import { gitDirOf } from "./gitDir.ts"

/** A tree of all unignored files in a worktree, whatever state it is in. `tracked` says which ignored ones count too. */
export const snapshotFiles = Effect.fnUntraced(function* (cwd: string, tracked: string) {
  const { git } = yield* Repository
  const where = { cwd, index: join(gitDirOf(cwd), "specship-snapshot-index") }
  yield* onDisk(cwd, () => rmSync(`${where.index}.lock`, { force: true }))
  yield* git(["read-tree", tracked], where)
  // A nested repository with no commit cannot be added, and a killed run's agent may still be writing.
  yield* Effect.ignore(git(["add", "--all", "--ignore-errors"], where))
  return yield* gitLine(["write-tree"], where)
})
