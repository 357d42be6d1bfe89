import { existsSync, statSync } from "node:fs"
import { basename, join } from "node:path"
import { removeCheckouts } from "@specship/checkouts"
import {
  commandLine,
  type Failure,
  type FailureSummary,
  Journal,
  Repository,
  revisionOf,
  runFiles,
  RunStore,
  saveStatus,
  summarize,
} from "@specship/core/internal"
import {
  holdRun,
  type Layout,
  layoutOfRun,
  lfsStoreOf,
  ProcessRegistry,
  readCheckpoint,
  removeStaleTemporaryFiles,
  savedLfsObjectsIn,
  sharedDirOf,
  unpinObjects,
} from "@specship/host"
import { repairMovedWorktree } from "@specship/preflight"
import { Effect, Layer } from "effect"
import { removeAgentLeftovers } from "../agents/leftovers.ts"
import { idleTimes } from "../removal/idleTimes.ts"
import { removeWorktreeAndBranch, saveDiscardedWork } from "../removal/saveDiscardedWork.ts"
import type { Customisation } from "../run/Customisation.ts"
import { type RepositoryServices, servicesOutsideRun, withReplacements } from "../run/layers.ts"
import { findRuns } from "./findRuns.ts"

/** What `specship discard` takes. */
export interface DiscardRequest {
  readonly cwd?: string | undefined
  /** Runs and batches, each by its folder or id. */
  readonly runs: ReadonlyArray<string>
}

export interface Discarding {
  readonly runDir: string
  /** The file that holds the run's work, or `null` if it had none. */
  readonly patch: string | null
  /** The command that puts the patch's Git LFS content back in the clone, if it has any. It comes before `git apply`. */
  readonly restoreLfs?: string
  /** Why the run was not discarded. */
  readonly failure: FailureSummary | null
}

/** Holds the run, and gives its record beside the services of its repository. */
const servicesFor = (
  runDir: string,
  layout: Layout,
  settings: Customisation["settings"],
): Layer.Layer<Journal | RepositoryServices | RunStore, Failure> =>
  Layer.unwrap(Effect.map(readCheckpoint(runDir), Journal.layer)).pipe(
    // This ends what a killed run left running, which may still be writing.
    Layer.provide(ProcessRegistry.layer),
    Layer.provideMerge(Layer.effect(RunStore, holdRun(runDir))),
    Layer.provideMerge(servicesOutsideRun(layout, { settings })),
  )

const discardRun = Effect.fnUntraced(function* <Provided>(runDir: string, custom: Customisation<unknown, Provided>) {
  const layout = yield* layoutOfRun(runDir, (yield* readCheckpoint(runDir)).checkout)
  return yield* Effect.gen(function* () {
    const wasIdleAt = yield* idleTimes(runDir)
    const journal = yield* Journal
    if ((yield* journal.checkpoint).worktree?.ready) yield* repairMovedWorktree
    const checkpoint = yield* journal.checkpoint
    const { worktree, work } = checkpoint
    const { base } = revisionOf(checkpoint)
    const run = worktree && work && { runDir, worktree, work, wasIdleAt }

    // The status is saved between the two, so that a second try neither saves half a worktree nor skips the rest.
    if (run && base && checkpoint.status !== "discarded") yield* saveDiscardedWork(run, base)
    yield* saveStatus({ status: "discarded", failure: null })
    if (run) yield* removeWorktreeAndBranch(run)

    const isThis = (id: string): boolean => id === basename(runDir)
    yield* removeCheckouts({ mainClone: layout.mainClone, sharedDir: sharedDirOf(layout) }, isThis, [runDir])
    yield* removeStaleTemporaryFiles()
    yield* Effect.andThen(removeAgentLeftovers, unpinObjects(isThis))
    const patch = join(runDir, runFiles.discardedPatch)
    if (!statSync(patch, { throwIfNoEntry: false })?.size) return { patch: null }
    const saved = savedLfsObjectsIn(runDir)
    if (!existsSync(saved)) return { patch }
    return { patch, restoreLfs: commandLine("cp", "-Rf", `${saved}/.`, yield* lfsStoreOf(yield* Repository)) }
  }).pipe(Effect.scoped, Effect.provide(withReplacements(servicesFor(runDir, layout, custom.settings), custom.layer)))
})

/** Saves each run's work as a patch in its folder, then removes its worktree, local branch and refs. */
export const discard = <Provided = never>(
  { cwd = ".", runs }: DiscardRequest,
  custom: Customisation<unknown, Provided> = {},
): Effect.Effect<ReadonlyArray<Discarding>, Failure> =>
  Effect.flatMap(findRuns(cwd, runs), (runDirs) =>
    Effect.forEach(runDirs, (runDir) =>
      Effect.match(discardRun(runDir, custom), {
        onSuccess: (saved) => ({ runDir, ...saved, failure: null }),
        onFailure: (failure) => ({ runDir, patch: null, failure: summarize(failure, "discard") }),
      }),
    ),
  )
