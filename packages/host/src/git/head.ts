// HEAD and its like are plain files, which is quicker than asking git, unless the repository keeps its refs in a reftable.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { gitLine, gitLines, onDisk, Repository } from "@specship/core/internal"
import { Effect } from "effect"
import { gitDirOf, textOf } from "./gitDir.ts"

const usesReftable = Effect.map(Repository, ({ commonDir }) => existsSync(join(commonDir, "reftable")))

/** Points the HEAD of a checkout, which may have none yet, at a commit. */
export const detachHead = Effect.fnUntraced(function* (cwd: string, commit: string) {
  const gitDir = gitDirOf(cwd)
  const writeHead = (text: string): void => writeFileSync(join(gitDir, "HEAD"), `${text}\n`)
  if (!(yield* usesReftable)) return yield* onDisk(gitDir, () => writeHead(commit))
  yield* onDisk(gitDir, () => {
    writeHead("ref: refs/heads/.invalid")
    mkdirSync(join(gitDir, "reftable"), { recursive: true })
  })
  yield* gitLine(["update-ref", "--no-deref", "HEAD", commit], { cwd })
})

/** The branch that a checkout is on, or `null`. */
export const branchOf = Effect.fnUntraced(function* (cwd: string) {
  if (yield* usesReftable) return (yield* gitLine(["branch", "--show-current"], { cwd })) || null
  return /^ref: refs\/heads\/(.+)/.exec(textOf(join(gitDirOf(cwd), "HEAD")) ?? "")?.[1] ?? null
})

/** With one of these, the next commit gets a second parent or somebody else's name. */
const operationHeads = ["MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD"]

const operationFiles = (cwd: string): ReadonlyArray<string> =>
  operationHeads.map((name) => join(gitDirOf(cwd), name)).filter((file) => existsSync(file))

const operationRefs = Effect.fnUntraced(function* (cwd: string) {
  const list = ["for-each-ref", "--include-root-refs", "--format=%(refname)", ...operationHeads]
  return (yield* usesReftable) ? yield* gitLines(list, { cwd }) : []
})

/** Whether a merge, a cherry-pick or a revert is under way in a checkout. */
export const hasUnfinishedOperation = Effect.fnUntraced(function* (cwd: string) {
  return operationFiles(cwd).length > 0 || (yield* operationRefs(cwd)).length > 0
})

/** Makes git forget such an operation. The files stay as they are. */
export const quitOperation = Effect.fnUntraced(function* (cwd: string) {
  yield* onDisk(cwd, () => operationFiles(cwd).forEach((file) => rmSync(file)))
  for (const name of yield* operationRefs(cwd)) yield* gitLine(["update-ref", "--no-deref", "-d", name], { cwd })
})
