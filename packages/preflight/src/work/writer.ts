import {
  type Failure,
  type InFlight,
  Journal,
  type Processes,
  recordedWork,
  recordWriterDone,
  recordWriterStarted,
  type Repository,
  type RunStore,
} from "@specship/core/internal"
import { branchOf, pathsOf } from "@specship/host"
import { Effect, Exit } from "effect"
import { requireLocation } from "../worktree/identity.ts"
import { readStatus, saveContent, worktreeGit } from "./tracking.ts"
import { clearGitLeftovers, isRebasing, setAside, undo, undoCommits } from "./undo.ts"

/** Marks the time in which the run writes in the worktree, so that `clean` can tell its files from the user's. */
export const whileWriting = <A, E, R>(effect: Effect.Effect<A, E, R>): Effect.Effect<A, E, R | Journal> =>
  Journal.use(({ emit }) =>
    Effect.acquireUseRelease(
      emit({ _tag: "WorktreeWrites", active: true }),
      () => effect,
      () => emit({ _tag: "WorktreeWrites", active: false }),
    ),
  )

/** Whether HEAD was detached by a checkout. In the middle of a rebase it is detached too, and must stay so. */
export const isDetached = Effect.gen(function* () {
  const { path } = (yield* recordedWork).worktree
  return !isRebasing(path) && (yield* branchOf(path)) === null
})

/** The status after a writer has ended. If it detached HEAD, its files stay and so count as its edit. */
export const statusAfterWriter = Effect.gen(function* () {
  const { worktree } = yield* recordedWork
  yield* requireLocation(worktree)
  yield* clearGitLeftovers
  return yield* Effect.catchTag(
    readStatus,
    "Diagnostic",
    Effect.fnUntraced(function* (failure) {
      if (failure.reason._tag !== "WrongWorktree" || !(yield* isDetached)) return yield* failure
      yield* worktreeGit(["symbolic-ref", "HEAD", `refs/heads/${worktree.branch}`])
      return yield* readStatus
    }),
  )
})

/** Takes the worktree back to the recorded tree, after a turn or a command that did not finish. */
export const rollBack = Effect.fnUntraced(function* (label: string) {
  const { work } = yield* recordedWork
  const leftOut = new Set(work.leftOut)
  const what = `The unfinished edits of ${label} were rolled back`

  // An unfinished edit to .gitignore changes which files git shows, so it is undone first.
  const first = yield* statusAfterWriter
  const ignoreRules = first.changes.filter(({ path }) => /(^|\/)\.gitignore$/.test(path) && !leftOut.has(path))
  yield* undo(work.tree, ignoreRules, what)
  const status = ignoreRules.length === 0 ? first : yield* readStatus

  const unfinished = status.changes.filter(({ path }) => !leftOut.has(path))
  yield* undoCommits(status)
  yield* setAside(pathsOf(unfinished.filter(({ kind }) => kind === "repository")), "Nested repositories")
  yield* undo(
    work.tree,
    unfinished.filter(({ kind }) => kind !== "repository"),
    what,
  )
  return status
})

/** Runs a writer, marked as in flight so that a resume can tell its edits from the user's. `after` always runs. */
export const inFlight = Effect.fnUntraced(function* <A, B, E, E2, R, R2>(
  writer: InFlight["writer"],
  label: string,
  use: Effect.Effect<A, E, R>,
  after: (exit: Exit.Exit<A, E>) => Effect.Effect<B, E2, R2>,
) {
  const journal = yield* Journal
  return yield* Effect.uninterruptibleMask((restore) =>
    recordWriterStarted(writer, label).pipe(
      Effect.andThen(Effect.tapError(journal.save, () => recordWriterDone({}))),
      Effect.andThen(Effect.exit(restore(use))),
      Effect.flatMap(after),
    ),
  )
}, whileWriting)

export const rollBackCommand = (
  label: string,
): Effect.Effect<void, Failure, Journal | Processes | Repository | RunStore> =>
  Effect.andThen(rollBack(label), saveContent({}))

/** Runs commands in the worktree, and rolls them back if they do not finish. Otherwise `after` records the result. */
export const runInWorktree = Effect.fnUntraced(function* <A, B, E, E2, R, R2>(
  label: string,
  use: Effect.Effect<A, E, R>,
  after: (value: A) => Effect.Effect<B, E2, R2>,
) {
  return yield* inFlight(
    "command",
    label,
    use,
    Effect.fnUntraced(function* (exit) {
      if (Exit.isSuccess(exit)) return yield* after(exit.value)
      return yield* Effect.andThen(rollBackCommand(label), Effect.failCause(exit.cause))
    }),
  )
})
