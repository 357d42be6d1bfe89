import { join } from "node:path"
import {
  changeSince,
  type Diagnostic,
  type Failure,
  Journal,
  recordedWork,
  recordWriterDone,
  Repository,
  type Work,
} from "@specship/core/internal"
import {
  type Change,
  copyIndex,
  gitDirOf,
  pinObjects,
  privateIndexOf,
  stage,
  statusOf,
  withStagedModes,
} from "@specship/host"
import { Effect } from "effect"
import { requireIdentity } from "../worktree/identity.ts"

/** Stages the work in the real index, so that `git diff HEAD` shows it. */
export const publishIndex = (worktree: string): Effect.Effect<void, Diagnostic> =>
  copyIndex(privateIndexOf(worktree), join(gitDirOf(worktree), "index"))

/** Runs git in the worktree, on the private index. */
export const worktreeGit = Effect.fnUntraced(function* (
  args: ReadonlyArray<string>,
  input?: string,
): Effect.fn.Return<string, Failure, Journal | Repository> {
  const cwd = (yield* recordedWork).worktree.path
  return yield* (yield* Repository).git(args, { cwd, index: privateIndexOf(cwd), ...(input ? { input } : {}) })
})

const addedPaths = Effect.map(changeSince(), ({ files }) =>
  files.flatMap(({ status, path }) => (status === "added" ? path : [])),
)

/** Checks the worktree's identity, and gives how it differs from the recorded tree. */
export const readStatus = Effect.gen(function* () {
  const { worktree } = yield* recordedWork
  const status = Effect.suspend(() => statusOf(worktree.path, privateIndexOf(worktree.path)))
  const { seen } = yield* requireIdentity(worktree, status)
  return yield* withStagedModes(worktree.path, privateIndexOf(worktree.path), seen, addedPaths)
})

/** Stages changes in the private index, which holds `tree`, and gives the tree that it then holds. */
export const capture = Effect.fnUntraced(function* (tree: string, changes: ReadonlyArray<Change>) {
  const cwd = (yield* recordedWork).worktree.path
  return changes.length === 0 ? tree : yield* stage({ cwd, index: privateIndexOf(cwd) }, changes)
})

/** Records what the worktree now holds. Nothing is in flight any more. The caller saves the checkpoint. */
export const recordContent = Effect.fnUntraced(function* (change: Partial<Work>) {
  const { worktree, work } = yield* recordedWork
  const { tree = work.tree, head = work.head } = change
  yield* pinObjects([tree, head].filter((id) => id !== work.tree && id !== work.head))
  if (tree !== work.tree) yield* publishIndex(worktree.path)
  yield* recordWriterDone(change)
})

export const saveContent = (change: Partial<Work>): ReturnType<typeof recordContent> =>
  Effect.andThen(
    recordContent(change),
    Journal.use(({ save }) => save),
  )

/** The change to the record when an agent or the user has edited the work. */
export const edited = (work: Work, tree: string): Partial<Work> =>
  tree === work.tree ? {} : { tree, rewrittenFrom: null }

/** The same when set-up, a check or a hook has. */
export const rewritten = (work: Work, tree: string): Partial<Work> =>
  tree === work.tree ? {} : { tree, rewrittenFrom: work.rewrittenFrom ?? work.tree }
