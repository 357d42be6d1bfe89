import { existsSync } from "node:fs"
import { resolve } from "node:path"
import {
  catchFailure,
  type Checkpoint,
  exitCodeOf,
  type FailureSummary,
  gitLines,
  Locks,
  Repository,
  revisionOf,
  Settings,
  summarize,
} from "@specship/core/internal"
import { locate, readCheckpoint } from "@specship/host"
import { learnLocalSecrets } from "@specship/isolation"
import { Effect, Layer } from "effect"
import { withholdingKeysOf } from "../agents/agentLayer.ts"
import { nearestProject } from "../config/Project.ts"
import { removeIfDelivered } from "../operate/clean.ts"
import type { Customisation, Unprovided } from "../run/Customisation.ts"
import { configFor, servicesOutsideRun } from "../run/layers.ts"
import { resume, resumeWithRevision } from "../run/resume.ts"
import { findRuns } from "./findRuns.ts"
import { type BringUpToDate, landRun } from "./landRun.ts"
import { currentBranch, refused } from "./userCheckout.ts"

/** What `specship land` takes. */
export interface LandRequest {
  /** A folder in the checkout whose current branch gets the commits. By default the current one. */
  readonly cwd?: string | undefined
  /** Runs and batches, each by its folder or id. */
  readonly runs: ReadonlyArray<string>
  /** Land `unverified` runs too. */
  readonly unverified?: boolean | undefined
}

export interface Landing {
  readonly runDir: string
  /** The branch's commit once it held the run's change, or `null` if the run did not land. */
  readonly commit: string | null
  /** Why it did not land. */
  readonly failure: FailureSummary | null
  /** What the `post-merge` hook printed, and how it ended if it failed. */
  readonly hookOutput?: string
}

export interface LandResult {
  readonly branch: string | null
  readonly runs: ReadonlyArray<Landing>
  /** Why nothing was tried. */
  readonly failure: FailureSummary | null
}

/** Whether one of the commits is in the run's base, and not in the current branch. */
const buildsOn = Effect.fnUntraced(function* (checkpoint: Checkpoint, commits: ReadonlySet<string>) {
  const { base } = revisionOf(checkpoint)
  if (base === null || commits.size === 0) return false
  const lacking = yield* gitLines(["rev-list", base.commit, "--not", "HEAD", "--"])
  return lacking.some((commit) => commits.has(commit))
})

/** A run may belong to a project in another folder, with secrets of its own that the hook can print. */
const learnSecretsOfRun = Effect.fnUntraced(function* (runDir: string, custom: Pick<Customisation, "settings">) {
  const folder = (yield* readCheckpoint(runDir)).options.configFolder ?? ""
  if (folder === (yield* Settings).folder) return
  const { settings } = yield* configFor(custom, { checkout: (yield* Repository).checkout, folder }, false)
  yield* Effect.provideService(learnLocalSecrets, Settings, settings)
})

const landAll = Effect.fnUntraced(function* <R>(
  runDirs: ReadonlyArray<string>,
  unverified: boolean,
  update: BringUpToDate<R>,
) {
  const branch = yield* currentBranch
  const runs: Array<Landing> = []
  /** The commits of the runs that did not land. A run that builds on one would land without what it needs. */
  const missing = new Set<string>()
  for (const runDir of runDirs) {
    const attempt = Effect.gen(function* () {
      const checkpoint = yield* readCheckpoint(runDir)
      if (yield* buildsOn(checkpoint, missing))
        return yield* refused("It builds on a run that did not land. Land that one first.")
      return yield* withholdingKeysOf(checkpoint.options.agent, landRun(runDir, branch, unverified, update))
    })
    const earlier = yield* Effect.orElseSucceed(readCheckpoint(runDir), () => null)
    const hadWorktree = existsSync(earlier?.worktree?.path ?? "")
    const pause = runs.find(({ failure }) => failure?.kind === "resumable")?.failure
    const landing = pause
      ? { commit: null, failure: { ...pause, message: "Not tried, because landing was paused." } }
      : yield* Effect.catch(attempt, (failure) => Effect.succeed({ commit: null, failure: summarize(failure, "land") }))
    runs.push({ runDir, ...landing })
    // A worktree that was made again only for this would undo what a batch or `clean` has saved.
    if (!hadWorktree && landing.commit !== null) yield* Effect.ignore(removeIfDelivered(runDir))
    if (landing.commit !== null) continue
    for (const { delivery } of earlier?.revisions ?? []) if (delivery !== null) missing.add(delivery.commit)
  }
  return { branch, runs, failure: null } satisfies LandResult
})

/** Takes delivered runs in order onto the current branch. It does not fail: how each one ended is in the result. */
export const land = <R = never, Provided = never>(
  { cwd = ".", runs, unverified = false }: LandRequest,
  custom: Customisation<R, Provided> = {},
): Effect.Effect<LandResult, never, Unprovided<R, Provided>> =>
  Effect.scopedWith(
    Effect.fnUntraced(function* (scope) {
      const runDirs = yield* findRuns(cwd, runs)
      const layout = yield* locate(resolve(cwd))
      // It tells which keys the post-merge hook must not get. A run that needs the config reports what is wrong with it.
      const settings = yield* nearestProject(layout.checkout, cwd).pipe(
        Effect.flatMap((project) => configFor(custom, project, false)),
        Effect.match({ onSuccess: (config) => config.settings, onFailure: () => undefined }),
      )
      const services = yield* Layer.buildWithScope(servicesOutsideRun(layout, { ...custom, settings }), scope)
      const own = yield* Effect.context<Unprovided<R, Provided>>()
      const update: BringUpToDate<never> = (run, onto) =>
        Effect.provideContext(
          onto === null ? resume({ run }, custom) : resumeWithRevision({ run }, custom, { origin: "land", onto }),
          own,
        )
      const oneAtATime = Locks.use(({ holding }) => holding("land")(landAll(runDirs, unverified, update)))
      const learning = Effect.forEach(runDirs, (runDir) => Effect.ignore(learnSecretsOfRun(runDir, custom)))
      return yield* Effect.provideContext(Effect.andThen(learning, oneAtATime), services)
    }),
  ).pipe(catchFailure((failure) => ({ branch: null, runs: [], failure: summarize(failure, "input") })))

/** 0 if all landed, 75 after a pause, 2 if nothing was tried, and else 1. */
export const landExitCode = ({ runs, failure }: LandResult): number => {
  if (failure !== null) return exitCodeOf({ status: "failed", failure })
  if (runs.some((run) => run.failure?.kind === "resumable")) return 75
  return runs.some(({ commit }) => commit === null) ? 1 : 0
}
