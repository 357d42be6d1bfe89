import { existsSync, readdirSync } from "node:fs"
import { join } from "node:path"
import { onDisk, recordedWork, Repository, RunStore } from "@specship/core/internal"
import { pathsOf, privateIndexOf, statusOf, temporaryFolder } from "@specship/host"
import { Effect } from "effect"
import { setAside } from "../work/undo.ts"
import { markerCheck } from "./identity.ts"

/** The paths in `cwd` that a checkout of the tree would not have written so. */
const pathsUnlike = Effect.fnUntraced(function* (tree: string, cwd: string) {
  const index = join(yield* temporaryFolder("index"), "index")
  yield* (yield* Repository).git(["read-tree", tree], { cwd, index })
  const { changes, ignored } = yield* statusOf(cwd, index)
  return [
    ...pathsOf(changes.filter(({ kind, submodule }) => kind !== "deleted" && submodule === undefined)),
    ...ignored,
  ]
}, Effect.scoped)

/** A run may stop before its worktree's files are all written. This saves what the user has written there since. */
export const setAsideUserFiles = Effect.gen(function* () {
  const { worktree, work } = yield* recordedWork
  const cwd = worktree.path
  // The private index is written after the files.
  const isUnfinished = (yield* markerCheck(cwd, (yield* RunStore).id)).holds && !existsSync(privateIndexOf(cwd))
  if (!isUnfinished) return
  // Git cannot compare a submodule that is half cloned, so then all is saved.
  const everything = onDisk(cwd, () => readdirSync(cwd).filter((name) => name !== ".git"))
  yield* setAside(
    yield* Effect.catch(pathsUnlike(work.tree, cwd), () => everything),
    "Files in the unfinished worktree",
  )
})
