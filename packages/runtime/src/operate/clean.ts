import { existsSync } from "node:fs"
import { join, resolve } from "node:path"
import { removeCheckouts } from "@specship/checkouts"
import {
  type Checkpoint,
  type Failure,
  hasDelivered,
  Repository,
  revisionOf,
  RunStore,
  type Work,
} from "@specship/core/internal"
import {
  holdRun,
  isHeld,
  type Layout,
  listRunFolders,
  locate,
  readCheckpoint,
  removeStaleTemporaryFiles,
  runsDirOf,
  sharedDirOf,
  unpinObjects,
} from "@specship/host"
import { isHalfRemoved } from "@specship/preflight"
import { Effect } from "effect"
import { mayHaveLeftovers, removeAgentLeftovers } from "../agents/leftovers.ts"
import { idleTimes } from "../removal/idleTimes.ts"
import { removeDeliveredWorktree, uncommittedFiles } from "../removal/removeDelivered.ts"
import type { Customisation } from "../run/Customisation.ts"
import { type RepositoryServices, servicesOutsideRun } from "../run/layers.ts"

export interface CleanRequest {
  readonly cwd?: string | undefined
  /** Judges every worktree, and removes none. */
  readonly dryRun?: boolean | undefined
}

export interface Cleaning {
  readonly runDir: string
  /** `null` if the run's checkpoint cannot be read, or this is about what its agent left elsewhere. */
  readonly worktree: string | null
  /** `failed` means that an error got in the way. */
  readonly outcome: "removed" | "kept" | "failed"
  /** Why it was not removed. */
  readonly reason: string | null
  /** Of the paths that the commit lacks, those that went to `left-out-*` in the run folder. */
  readonly saved?: ReadonlyArray<string>
  /** The caches and large ignored folders that the agent made, which went with the worktree. */
  readonly dropped?: ReadonlyArray<string>
}

/** For a run that no other process holds. */
const obstacleIn = (checkpoint: Checkpoint): string | null => {
  if (checkpoint.worktree?.adopted) return "specship did not make it"
  if (hasDelivered(checkpoint) && revisionOf(checkpoint).delivery !== null) return null
  const state = checkpoint.status === "running" ? "killed" : checkpoint.status
  return `its run has not delivered (${state})`
}

/** The checkouts that runs in progress were started from. */
const checkoutsInUse = Effect.gen(function* () {
  const held = (yield* listRunFolders(yield* Repository)).filter(isHeld)
  const checkpoints = yield* Effect.forEach(held, (dir) => Effect.orElseSucceed(readCheckpoint(dir), () => null))
  return new Set(checkpoints.map((checkpoint) => checkpoint?.checkout))
})

/** Gives why the worktree stays, or `null` once it is gone. */
export const removeIfDelivered = Effect.fnUntraced(function* (
  dir: string,
  {
    inUse = checkoutsInUse,
    dryRun = false,
  }: { readonly inUse?: typeof checkoutsInUse; readonly dryRun?: boolean } = {},
) {
  if (isHeld(dir)) return "its run is in progress"
  // Held until the worktree is gone, so that no resume starts in it meanwhile.
  if (!dryRun) yield* holdRun(dir)
  const checkpoint = yield* readCheckpoint(dir)
  const { worktree, work } = checkpoint
  const obstacle = obstacleIn(checkpoint)
  if (obstacle !== null || worktree === null || work === null) return obstacle ?? "its run does not record it"
  if (worktree.path === (yield* Repository).checkout) return "you are in it"
  if ((yield* inUse).has(worktree.path)) return "a run in progress was started from it"
  return yield* removeDeliveredWorktree({ runDir: dir, worktree, work, wasIdleAt: yield* idleTimes(dir) }, { dryRun })
}, Effect.scoped)

/** Whether no resume of the run needs its refs: it is gone, or its work is a commit with nothing left to do. */
const needsNoRefs = Effect.fnUntraced(function* (runDir: string) {
  const checkpoint = yield* Effect.orElseSucceed(readCheckpoint(runDir), () => null)
  if (checkpoint === null || !hasDelivered(checkpoint)) return false
  return revisionOf(checkpoint).delivery?.tree === checkpoint.work?.tree && !isHeld(runDir)
})

/** Deletes the checkouts that crashes left, and the refs that no run needs. */
const removeLeftovers = Effect.fnUntraced(function* (layout: Layout) {
  const dirOf = (runId: string): string => join(runsDirOf(layout), runId)
  const runDirs = yield* listRunFolders(layout)
  const finished = new Set(yield* Effect.filter(runDirs, needsNoRefs))
  // Each checkout of a bare repository has its own run folders, so a run that is not here may be in another.
  const isGone = (runId: string): boolean =>
    layout.commonDir === join(layout.mainClone, ".git") && !existsSync(dirOf(runId))
  const isIdle = (runId: string): boolean => isGone(runId) || (existsSync(dirOf(runId)) && !isHeld(dirOf(runId)))
  yield* removeCheckouts(
    { mainClone: layout.mainClone, sharedDir: sharedDirOf(layout) },
    isIdle,
    runDirs.filter((dir) => !isHeld(dir)),
  )
  yield* Effect.andThen(removeStaleTemporaryFiles(), removeStaleTemporaryFiles(layout.commonDir))
  yield* unpinObjects((runId) => isGone(runId) || finished.has(dirOf(runId)))
})

/** Stops the cloud agents that crashes left, and deletes their branches. Gives the runs for which that failed. */
const cleanUpAfterAgents = Effect.fnUntraced(function* (layout: Layout) {
  const failures: Array<Cleaning> = []
  for (const runDir of (yield* listRunFolders(layout)).filter((dir) => mayHaveLeftovers(dir) && !isHeld(dir))) {
    yield* removeAgentLeftovers.pipe(
      Effect.provideServiceEffect(RunStore, holdRun(runDir)),
      Effect.scoped,
      Effect.catch(({ message }) =>
        Effect.sync(() => failures.push({ runDir, worktree: null, outcome: "failed", reason: message })),
      ),
    )
  }
  return failures
})

/** Removes the worktrees that hold nothing but a delivered commit, and says why each other one stays. Branches stay. */
export const clean = Effect.fnUntraced(function* <Provided = never>(
  { cwd = ".", dryRun = false }: CleanRequest = {},
  custom: Customisation<unknown, Provided> = {},
): Effect.fn.Return<ReadonlyArray<Cleaning>, Failure> {
  const layout = yield* locate(resolve(cwd))
  const cleanings: Array<Cleaning> = []
  const present: Array<{ readonly runDir: string; readonly worktree: string; readonly work: Work | null }> = []
  const inUse = yield* Effect.cached(checkoutsInUse)

  for (const runDir of yield* listRunFolders(layout)) {
    const read = yield* Effect.result(readCheckpoint(runDir))
    if (read._tag === "Failure") {
      cleanings.push({ runDir, worktree: null, outcome: "kept", reason: "its checkpoint cannot be read" })
      continue
    }
    const { worktree, work } = read.success
    if (worktree !== null && (existsSync(worktree.path) || isHalfRemoved(worktree.path)))
      present.push({ runDir, worktree: worktree.path, work })
  }

  const judged = Effect.forEach(present, ({ work, ...run }) =>
    Effect.gen(function* (): Effect.fn.Return<Cleaning, Failure, RepositoryServices> {
      const files = work && (yield* Effect.orElseSucceed(uncommittedFiles(run.worktree, work), () => null))
      const reason = yield* removeIfDelivered(run.runDir, { inUse, dryRun })
      return reason === null ? { ...run, outcome: "removed", reason, ...files } : { ...run, outcome: "kept", reason }
    }).pipe(Effect.catch(({ message }) => Effect.succeed<Cleaning>({ ...run, outcome: "failed", reason: message }))),
  )
  const all = Effect.gen(function* () {
    if (dryRun) return yield* judged
    const outcomes = [...(yield* judged), ...(yield* cleanUpAfterAgents(layout))]
    return yield* Effect.as(removeLeftovers(layout), outcomes)
  })
  return [...(yield* Effect.provide(all, servicesOutsideRun(layout, custom))), ...cleanings]
})
