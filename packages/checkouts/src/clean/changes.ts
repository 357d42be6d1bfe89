import { join } from "node:path"
import { changedPaths, currentRevision, recordedWork, Repository } from "@specship/core/internal"
import { copyIndex, isNew, pathsOf, privateIndexIn, stage, statusOf } from "@specship/host"
import { Effect } from "effect"
import type { CheckoutFolders } from "../folders/checkoutFolders.ts"
import { isLockfile, manifestsDiffer } from "../setup/manifests.ts"

const readChanges = Effect.fnUntraced(function* ({ cwd, gitDir }: CheckoutFolders) {
  return (yield* statusOf(cwd, privateIndexIn(gitDir))).changes.filter(({ submodule }) => submodule === undefined)
})

export const changesIn = Effect.fnUntraced(function* (folders: CheckoutFolders) {
  const changes = yield* readChanges(folders)
  return { rewritten: pathsOf(changes.filter((change) => !isNew(change))), created: pathsOf(changes.filter(isNew)) }
})

export const rewriteIn = Effect.fnUntraced(function* (folders: CheckoutFolders, tree: string) {
  const edits = (yield* readChanges(folders)).filter((change) => !isNew(change))
  if (edits.length === 0) return null
  const { base } = yield* recordedWork
  // A file such as a build stamp is rewritten whatever the change is, and has nothing to do with it.
  const unrelated = new Set((yield* currentRevision).baseline?.rewritten).difference(
    new Set(yield* changedPaths(base.tree, tree)),
  )
  const isUpdate = yield* manifestsDiffer(base.tree, tree)
  const kept = edits.filter(({ path }) => !unrelated.has(path) || (isUpdate && isLockfile(path)))
  if (kept.length === 0) return null
  const index = join(folders.gitDir, "specship-rewrite-index")
  yield* copyIndex(privateIndexIn(folders.gitDir), index)
  // The checkout's own objects go away with it.
  const env = { GIT_OBJECT_DIRECTORY: join((yield* Repository).commonDir, "objects") }
  const to = yield* stage({ cwd: folders.cwd, index, env }, kept)
  return to === tree ? null : { from: tree, to, paths: pathsOf(kept) }
})
