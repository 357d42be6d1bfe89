import { diagnostic, Journal, listSome, recordedWork, recordWork, Repository } from "@specship/core/internal"
import { nulSeparated, pathsOf, pinObjects } from "@specship/host"
import { Effect } from "effect"
import { followBase } from "../worktree/moveBase.ts"
import { capture, edited, readStatus, saveContent, worktreeGit } from "./tracking.ts"

/**
 * Follows commits that the user has put on the branch. The private index gets their version of each path that they
 * change, so that ignored files and submodules in them are part of the work too.
 */
const stageCommits = Effect.fnUntraced(function* (head: string) {
  const { work } = yield* recordedWork
  const raw = yield* (yield* Repository).git(["diff-tree", "-r", "-z", "--raw", "--no-renames", work.head, head])
  const entries = [...raw.matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]*)\0/g)]
  const input = nulSeparated(entries.map(([, mode, id, path]) => `${mode} ${id}\t${path}`))
  if (input !== "") yield* worktreeGit(["update-index", "-z", "--index-info"], input)
  yield* followBase(head)
  return { tree: (yield* worktreeGit(["write-tree"])).trim(), paths: new Set(entries.map((entry) => entry[3] ?? "")) }
})

/** After a crash: keeps the user's commits, and leaves the other edits to be rolled back or guarded. */
export const takeUserCommits = Effect.fnUntraced(function* (head: string) {
  const { work } = yield* recordedWork
  const committed = yield* stageCommits(head)
  const changes = (yield* readStatus).changes.filter(({ path, submodule }) => committed.paths.has(path) && !submodule)
  const tree = yield* capture(committed.tree, changes)
  yield* pinObjects([tree, head])
  yield* recordWork({ ...edited(work, tree), head, leftOut: work.leftOut.filter((path) => !committed.paths.has(path)) })
  yield* (yield* Journal).save
})

/** Outside write turns and commands, whatever changes in the worktree is the user's. It becomes part of the work. */
export const takeUserEdits = Effect.gen(function* () {
  const { worktree, work } = yield* recordedWork
  const first = yield* readStatus
  const committed = first.head === work.head ? null : yield* stageCommits(first.head)
  const status = committed === null ? first : yield* readStatus
  const leftOut = new Set(work.leftOut).difference(committed?.paths ?? new Set())
  const edits = status.changes.filter(({ path }) => !leftOut.has(path))

  const uncommittable = pathsOf(edits.filter(({ kind, submodule }) => kind === "repository" || submodule !== undefined))
  if (uncommittable.length > 0) {
    return yield* diagnostic(
      { _tag: "ProtectedPathChanged", paths: uncommittable },
      `The worktree has changes in a submodule or a nested repository (${listSome(uncommittable)}), which the commit would lack. Move them out of ${worktree.path}, or after a rebase run "git submodule update --init" there. Then resume.`,
    )
  }

  const tree = yield* capture(committed?.tree ?? work.tree, edits)
  const remaining = pathsOf(status.changes).filter((path) => leftOut.has(path))
  if (tree !== work.tree || committed !== null || remaining.length !== work.leftOut.length) {
    yield* saveContent({ ...edited(work, tree), head: first.head, leftOut: remaining })
  }
  return status
})
