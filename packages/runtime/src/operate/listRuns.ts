import { existsSync, lstatSync } from "node:fs"
import { basename, resolve } from "node:path"
import {
  type Checkpoint,
  type Diagnostic,
  type Failure,
  onDisk,
  failedResult,
  readBranchTips,
  resultOf,
  resumable,
  revisionOf,
  summarize,
  unverifiedIfMoved,
} from "@specship/core/internal"
import { gitLayer, isHeld, type Layout, listRunFolders, locate, readCheckpoint } from "@specship/host"
import type { ListedRun } from "@specship/reporting"
import { Effect } from "effect"
import { withBranchState } from "../run/caveatsOfRun.ts"

const asKilled = (checkpoint: Checkpoint): Checkpoint => {
  const killed = resumable({ _tag: "Interrupted", signal: null }, "The run was killed before it could end.")
  return { ...checkpoint, status: "paused", failure: summarize(killed, checkpoint.suggestedResumeFrom) }
}

const currentCheckpoint = Effect.fnUntraced(function* (dir: string): Effect.fn.Return<Checkpoint, Diagnostic> {
  const checkpoint = yield* readCheckpoint(dir)
  if (checkpoint.status !== "running" || (yield* onDisk(dir, () => isHeld(dir)))) return checkpoint
  // It may have ended between the two reads.
  const latest = yield* readCheckpoint(dir)
  return latest.status === "running" ? asKilled(latest) : latest
})

const describe = (dir: string, current: Effect.Effect<Checkpoint, Diagnostic>): Effect.Effect<ListedRun> =>
  Effect.match(current, {
    onSuccess: (checkpoint) => {
      const result = resultOf(checkpoint, dir)
      const worktree = result.worktree !== null && existsSync(result.worktree) ? result.worktree : null
      const { title, startedAt, options } = checkpoint
      return {
        id: basename(dir),
        title,
        startedAt,
        result: { ...result, worktree },
        isCustom: options.customWorkflow,
        isLanding: revisionOf(checkpoint).origin === "land",
      }
    },
    onFailure: (failure) => ({
      id: basename(dir),
      title: "(its checkpoint cannot be read)",
      startedAt: lstatSync(dir, { throwIfNoEntry: false })?.mtimeMs ?? 0,
      result: failedResult(failure, dir),
    }),
  })

/** The run in a folder as it stands now. One that cannot be read is `failed`, and its failure says why. */
export const describeRun = (dir: string): Effect.Effect<ListedRun> =>
  describe(
    dir,
    Effect.flatMap(currentCheckpoint(dir), (checkpoint) => withBranchState(checkpoint, dir)),
  )

/** The runs of a repository, newest first. */
export const runsIn = Effect.fnUntraced(function* (
  layout: Layout,
): Effect.fn.Return<ReadonlyArray<ListedRun>, Failure> {
  const dirs = yield* listRunFolders(layout)
  if (dirs.length === 0) return []
  // The checkpoints come first, or a run that delivers in between would seem to have a branch that moved.
  const checkpoints = yield* Effect.forEach(dirs, (dir) =>
    Effect.map(Effect.exit(currentCheckpoint(dir)), (read) => ({ dir, read })),
  )
  const tips = yield* Effect.provide(readBranchTips, gitLayer(layout))
  const runs = yield* Effect.forEach(checkpoints, ({ dir, read }) =>
    describe(
      dir,
      Effect.map(read, (checkpoint) => unverifiedIfMoved(checkpoint, tips)),
    ),
  )
  // A batch fixes its ids beforehand, so they do not tell when a run started.
  return runs.toSorted((one, other) => other.startedAt - one.startedAt)
})

/** The runs of the repository that `cwd` is in, newest first. */
export const listRuns = (cwd = "."): Effect.Effect<ReadonlyArray<ListedRun>, Failure> =>
  Effect.flatMap(locate(resolve(cwd)), runsIn)
