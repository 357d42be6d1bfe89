import { Runner } from "@specship/batch"
import { placeOf, type RunResult } from "@specship/core/internal"
import { Context, Effect } from "effect"
import { readAgentOption, withAgentOption } from "../agents/agentOption.ts"
import { requireCost } from "../agents/requireCost.ts"
import { nearestProject } from "../config/Project.ts"
import { removeIfDelivered } from "../operate/clean.ts"
import type { Customisation, Unprovided } from "../run/Customisation.ts"
import { configFor, servicesOutsideRun } from "../run/layers.ts"
import { resume } from "../run/resume.ts"
import { run } from "../run/run.ts"

/** Gives batches and workers the same `run` and `resume` that a single run uses. */
const makeRunner = <R, Provided>(
  custom: Customisation<R, Provided>,
  own: Context.Context<Unprovided<R, Provided>>,
): Runner["Service"] => {
  // The batch's own listener and pause request must win over those that the program provided.
  const provideOwn = (running: Effect.Effect<RunResult, never, Unprovided<R, Provided>>): Effect.Effect<RunResult> =>
    Effect.updateContext(running, (current: Context.Context<never>) => Context.merge(own, current))
  return Runner.of({
    start: ({ checkout, options, entry: { id, title, source, text }, runBase: { base, targetBranch, caveats } }) =>
      run(
        {
          cwd: checkout,
          spec: { name: placeOf(source), text },
          base,
          openPr: targetBranch !== null,
          complexity: options.complexity ?? undefined,
          agent: options.agent,
          model: options.model ?? undefined,
        },
        custom,
        {
          id,
          targetBranch: targetBranch ?? undefined,
          configFolder: options.configFolder ?? "",
          caveats,
          origin: { source, title },
        },
      ).pipe(provideOwn),
    resume: (runDir) => provideOwn(resume({ run: runDir }, custom)),
    removeWorktree: (runDir) => Effect.map(removeIfDelivered(runDir), (obstacle) => obstacle === null),
    configFolder: (checkout, cwd) => Effect.map(nearestProject(checkout, cwd), ({ folder }) => folder),
    settings: (project, startsFromHead = false, agent) =>
      Effect.zipWith(configFor(custom, project, startsFromHead), readAgentOption(agent), ({ settings }, chosen) =>
        withAgentOption(settings, chosen),
      ),
    // A custom layer may replace the agent that the settings name.
    requireCost: (settings) =>
      custom.layer === undefined ? requireCost(settings, "--max-cost-usd", "--max-tokens") : Effect.void,
    services: (layout, settings = custom.settings) => servicesOutsideRun(layout, { ...custom, settings }),
    queueExecutor: (url, takeoverSeconds) =>
      Effect.flatMap(
        Effect.promise(() => import("@specship/queue")),
        (queue) => queue.queueExecutor(url, takeoverSeconds),
      ),
  })
}

/** Provides the `Runner`. The services that a custom workflow needs of its own are left to the caller. */
export const withRunner = <A, E, R, Provided>(
  effect: Effect.Effect<A, E, Runner>,
  custom: Customisation<R, Provided>,
): Effect.Effect<A, E, Unprovided<R, Provided>> =>
  Effect.flatMap(Effect.context<Unprovided<R, Provided>>(), (own) =>
    Effect.provideService(effect, Runner, makeRunner(custom, own)),
  )
