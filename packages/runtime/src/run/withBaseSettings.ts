import { recordedWork, restate, Settings, type Workflow, Worktrees } from "@specship/core/internal"
import { Effect } from "effect"
import type { LoadedConfig } from "../config/loadSettings.ts"
import { settingsAtBase } from "../config/settingsAtBase.ts"

/** Gives a workflow the set-up and checks of the run's base, which is known only once the worktree is ready. */
export const withBaseSettings = <R>(workflow: Workflow<R>, config: LoadedConfig, isResume: boolean): Workflow<R> => {
  // The workflow starts again when the work changes under it, and the base may have moved by then.
  const chosen = new Map<string, Settings["Service"]>()
  return Effect.gen(function* () {
    const settings = yield* Settings
    // A custom layer has put in commands of its own.
    if (settings.setup !== config.settings.setup || settings.checks !== config.settings.checks) return yield* workflow

    const { commit } = (yield* recordedWork).base
    const { setup, checks } =
      chosen.get(commit) ??
      (yield* settingsAtBase(config, commit, isResume || chosen.size > 0).pipe(
        Effect.tapError(() => Effect.ignore(Worktrees.use(({ abandon }) => abandon))),
        Effect.mapError((failure) => restate(failure, { phase: "preflight" })),
      ))
    chosen.set(commit, { ...settings, setup, checks })
    return yield* Effect.provideService(workflow, Settings, { ...settings, setup, checks })
  })
}
