import { existsSync, lstatSync } from "node:fs"
import { join } from "node:path"
import { checkOutSubmodules } from "@specship/checkouts"
import {
  changedPaths,
  currentRevision,
  gitLine,
  gitLines,
  Journal,
  type MoveRequest,
  onDisk,
  recordBase,
  recordedWork,
  recordPendingMove,
  recordReset,
  Repository,
  requireTrialMerges,
  treeOf,
  tryMerges,
} from "@specship/core/internal"
import { pinObjects, resolveBase } from "@specship/host"
import { Effect } from "effect"
import { isSigningIn } from "../commit/isSigningIn.ts"
import { moveBase } from "../worktree/moveBase.ts"
import { edited, publishIndex, saveContent, worktreeGit } from "./tracking.ts"
import { newRunFile, setAside } from "./undo.ts"
import { takeUserEdits } from "./userEdits.ts"
import { runInWorktree } from "./writer.ts"

/** Applies the change between `from` and `tree` to the commit `onto`. Conflicts are left in the files, with markers. */
const applyChange = Effect.fnUntraced(function* (from: string, tree: string, onto: string) {
  const { git } = yield* Repository
  // Git 2.39 cannot be given a merge base, so both sides become children of it.
  const childOf = (content: string): ReturnType<typeof git> =>
    git(["commit-tree", "--no-gpg-sign", "-m", "Merge side", "-p", from, `${content}^{tree}`])
  const [ours, theirs] = yield* Effect.all([childOf(onto), childOf(tree)], { concurrency: 2 })
  const [merged] = yield* tryMerges([[ours.trim(), theirs.trim()]])
  return merged ?? (yield* Effect.die("git merge-tree gave no result"))
})

/** Like `git cherry-pick`, with no checkout. Gives `null` on a conflict. */
const cherryPick = Effect.fnUntraced(function* (commit: string, onto: string) {
  const { git } = yield* Repository
  const { tree, conflicts } = yield* applyChange(`${commit}^`, commit, onto)
  if (conflicts !== null) return null
  const format = "--format=%an%x00%ae%x00%aI%x00%B"
  const [name, email, date, input = ""] = (yield* git(["log", "-1", "--no-show-signature", format, commit])).split("\0")
  const isSigned = yield* isSigningIn((yield* Repository).checkout)
  const env = { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_AUTHOR_DATE: date }
  const options = { input: `${input.trimEnd()}\n`, env }
  return yield* gitLine(["commit-tree", ...(isSigned ? ["-S"] : []), "-p", onto, tree], options)
})

/**
 * Replays the branch's commits onto another, and gives the last. The run's own latest is left out, since delivery makes
 * it again. From the first conflict on, the rest become part of that one commit. With a merge among them, all do.
 */
const replayCommits = Effect.fnUntraced(function* (from: string, onto: string) {
  const { delivery, parents } = yield* currentRevision
  const { head } = (yield* recordedWork).work
  const tip = parents?.[0] ?? (delivery?.commit === head ? (delivery.parent ?? head) : head)
  const listed = yield* gitLines(["rev-list", "--reverse", "--first-parent", "--parents", `${from}..${tip}`])
  const commits = listed.map((line) => line.split(" "))
  if (commits.some((ids) => ids.length !== 2)) return onto
  let last = onto
  for (const [commit = ""] of commits) {
    const picked = yield* cherryPick(commit, last)
    if (picked === null) break
    last = picked
  }
  return last
})

/** The files that checking out `tree` would overwrite, and that the work does not hold: ignored or left out of it. */
const findFilesInTheWay = Effect.fnUntraced(function* (tree: string) {
  const { worktree, work } = yield* recordedWork
  const changed = new Set(yield* changedPaths(work.tree, tree))
  const listed = yield* worktreeGit(["diff-tree", "-r", "-z", "--name-only", "--diff-filter=A", work.tree, tree])
  const obstacleTo = (path: string): ReadonlyArray<string> => {
    const parts = path.split("/")
    for (let length = 1; length <= parts.length; length++) {
      const start = parts.slice(0, length).join("/")
      const stat = lstatSync(join(worktree.path, start), { throwIfNoEntry: false })
      if (stat === undefined) break
      if (start === path) return [path]
      // A tracked file that makes way for a folder is git's to remove.
      if (!stat.isDirectory()) return changed.has(start) ? [] : [start]
    }
    return []
  }
  const added = listed.split("\0").slice(0, -1)
  const leftOut = work.leftOut.filter((path) => changed.has(path))
  return [...new Set(yield* onDisk(worktree.path, () => [...added, ...leftOut].flatMap(obstacleTo)))]
})

/** Makes `tree` the work. `record` is saved together with that. */
const replaceWork = Effect.fnUntraced(function* <E, R>(label: string, tree: string, record: Effect.Effect<void, E, R>) {
  const { worktree, work } = yield* recordedWork
  const inTheWay = yield* findFilesInTheWay(tree)
  const checkOut = Effect.gen(function* () {
    yield* setAside(inTheWay, "Files in the way of the newer commits")
    yield* worktreeGit(["read-tree", "-m", "-u", work.tree, tree])
    yield* publishIndex(worktree.path)
    if (existsSync(join(worktree.path, ".gitmodules"))) yield* checkOutSubmodules(worktree.path)
  })
  const content = { ...edited(work, tree), leftOut: work.leftOut.filter((path) => !inTheWay.includes(path)) }
  yield* runInWorktree(label, checkOut, () => Effect.andThen(record, saveContent(content)))
})

/** Makes the work's files what they would be on top of another commit. The branch stays until delivery. */
export const moveOnto = Effect.fnUntraced(function* ({ commit, from, as }: MoveRequest) {
  yield* requireTrialMerges("Bringing a run up to date")
  yield* takeUserEdits
  const { worktree, work, base } = yield* recordedWork
  const { tree, conflicts } = yield* applyChange(from, work.tree, commit)
  const parents =
    as === "merge" ? [(yield* currentRevision).parents?.[0] ?? work.head, commit] : [yield* replayCommits(from, commit)]
  yield* pinObjects([commit, ...parents])

  const record = Effect.gen(function* () {
    if (as === "branch") yield* moveBase(commit)
    else yield* recordBase({ ...(yield* resolveBase(commit, worktree.path)), branch: base.branch })
    yield* recordPendingMove(parents, conflicts ?? [])
  })
  yield* replaceWork("the rebase", tree, record)
})

export const resetToBranch = Effect.gen(function* () {
  yield* takeUserEdits
  const { savePatch } = yield* Repository
  const { work } = yield* recordedWork
  const tree = yield* treeOf(work.head)
  if (tree !== work.tree) {
    const patch = yield* newRunFile("rolled-back", ".patch")
    yield* savePatch(tree, work.tree, patch)
    yield* (yield* Journal).notice(`This starts over from the run's branch. The failed attempt is saved as ${patch}`)
  }
  // The base is the delivery's again, but the user's commits since then may build on a newer one.
  const hasMoved = (yield* currentRevision).delivery?.commit !== work.head
  yield* replaceWork("the reset", tree, Effect.andThen(recordReset, hasMoved ? moveBase(work.head) : Effect.void))
})
