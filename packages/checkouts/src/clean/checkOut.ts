import { existsSync } from "node:fs"
import { join } from "node:path"
import { gitLine, Journal, onDisk, recordedWork, Repository, Settings } from "@specship/core/internal"
import {
  addAlternate,
  clearGitDir,
  copyIndex,
  createOwnCommonDir,
  detachHead,
  linkCheckout,
  ownCommonDirIn,
  privateFolderIn,
  privateIndexIn,
} from "@specship/host"
import { Effect } from "effect"
import { type CheckoutFolders, resetOuterFolder } from "../folders/checkoutFolders.ts"
import { checkOutTree, supervisedGit } from "../git/checkOutTree.ts"

/** HEAD holds the tree, so that a check such as `git diff --exit-code` sees what it would in a new clone. */
const commitOf = Effect.fnUntraced(function* (tree: string) {
  const { base, work } = yield* recordedWork
  if (tree === base.tree) return base.commit
  const input = `${(yield* (yield* Journal).checkpoint).title}\n`
  return yield* gitLine(["commit-tree", "--no-gpg-sign", tree, "-p", work.head], { input })
})

/** Makes the folder hold exactly the tree's files. `from` is the tree that it holds, if it is known to be untouched. */
export const checkOut = Effect.fnUntraced(function* ({ cwd, gitDir }: CheckoutFolders, tree: string, from?: string) {
  const { commonDir } = yield* Repository
  const { base } = yield* recordedWork
  if (from === undefined) {
    const own = ownCommonDirIn(gitDir)
    yield* onDisk(cwd, () => {
      linkCheckout(cwd, gitDir, own)
      createOwnCommonDir(own, commonDir, gitDir)
      // A check in the sandbox may commit, and HEAD must then still be readable outside.
      addAlternate(own, privateFolderIn(gitDir))
    })
    yield* detachHead(cwd, base.commit)
  }
  const [commit] = yield* Effect.all([commitOf(tree), checkOutTree(cwd, tree, from)], { concurrency: 2 })
  yield* detachHead(cwd, commit)
})

/** Takes back all that commands did in a checkout, except in the `cache` folders. */
export const reset = Effect.fnUntraced(function* (folders: CheckoutFolders, tree: string) {
  const { cwd, gitDir } = folders
  yield* resetOuterFolder(folders)
  yield* onDisk(gitDir, () => clearGitDir(gitDir))
  yield* copyIndex(privateIndexIn(gitDir), join(gitDir, "index"))
  yield* checkOut(folders, tree)
  const caches = (yield* Settings).cache.map((folder) => `--exclude=/${folder.replace(/^\.\//, "")}`)
  yield* (yield* Repository).git(["clean", "-ffdxq", ...caches], { cwd })
  if (existsSync(join(cwd, ".gitmodules"))) {
    yield* supervisedGit(cwd, ["submodule", "--quiet", "foreach", "--recursive", "git clean -ffdxq"])
  }
})
