import {
  Agent,
  type AgentSettings,
  type Checkpoint,
  type Failure,
  firstCheckpoint,
  type Forge,
  Journal,
  type Locks,
  noOptions,
  type Processes,
  type PullRequests,
  Repository,
  revisionWorkflow,
  RunOverrides,
  type RunResult,
  RunState,
  runWorkflow,
  RunStore,
  type Secrets,
  Settings,
  Snapshot,
  type Spec,
  standardPhasesLayer,
  standardWorkflow,
  type Upstream,
  type Workflow,
} from "@specship/core/internal"
import { githubLayer, pullRequestsLayer } from "@specship/github"
import {
  hostLayer,
  type Layout,
  ProcessRegistry,
  runStoreAt,
  sandboxLayer,
  sharedDirOf,
  temporaryFolder,
  upstreamLayer,
} from "@specship/host"
import { learnLocalSecrets } from "@specship/isolation"
import { preflightLayer } from "@specship/preflight"
import { reporterLayer } from "@specship/reporting"
import { secretsLayer, verifierLayer } from "@specship/verify"
import { Clock, Context, Effect, Exit, Layer, Option, Scope } from "effect"
import { agentKeysLayer, agentLayer } from "../agents/agentLayer.ts"
import { withAgentOption } from "../agents/agentOption.ts"
import { agentLogins } from "../agents/backEnds.ts"
import { loadConfig, type LoadedConfig } from "../config/loadSettings.ts"
import type { Project } from "../config/Project.ts"
import type { Customisation, StandardServices, Unprovided } from "./Customisation.ts"
import { withBaseSettings } from "./withBaseSettings.ts"

/** The program's own settings, or else the checkout's. */
export const configFor = (
  { settings }: Pick<Customisation, "settings">,
  project: Project,
  startsFromHead: boolean,
): Effect.Effect<LoadedConfig, Failure> =>
  settings === undefined ? loadConfig(project, { startsFromHead }) : Effect.succeed({ settings, hasChecks: true })

export interface HeldRun {
  readonly layout: Layout
  readonly config: LoadedConfig
  readonly store: RunStore["Service"]
  readonly checkpoint: Checkpoint
  readonly spec: Spec
  /** From `--agent`, now or when the run was started. */
  readonly agent: AgentSettings | undefined
}

/** The services that need no run. */
export type RepositoryServices = Forge | Locks | Processes | PullRequests | Repository | Secrets | Settings | Upstream

const repositoryServices = (
  layout: Layout,
  settings: Settings["Service"],
): Layer.Layer<RepositoryServices, never, ProcessRegistry> =>
  Layer.mergeAll(githubLayer, pullRequestsLayer, upstreamLayer).pipe(
    Layer.provideMerge([hostLayer(layout), secretsLayer, Layer.succeed(Settings, settings)]),
  )

const runServices = (
  checkpoint: Checkpoint,
  spec: Spec,
): Layer.Layer<Exclude<StandardServices, RepositoryServices | RunStore>, Failure, RepositoryServices | RunStore> =>
  Layer.mergeAll(verifierLayer, reporterLayer, standardPhasesLayer).pipe(
    Layer.provideMerge(preflightLayer),
    Layer.provideMerge(sandboxLayer(agentLogins)),
    Layer.provideMerge(agentLayer),
    Layer.provideMerge([Journal.layer(checkpoint), RunState.layer, Layer.succeed(Snapshot, spec)]),
  )

/** Building it ends the processes that the run's last holder left behind. */
const standardLayer = (run: HeldRun): Layer.Layer<StandardServices, Failure> =>
  runServices(run.checkpoint, run.spec).pipe(
    Layer.provideMerge(repositoryServices(run.layout, withAgentOption(run.config.settings, run.agent))),
    Layer.provide(ProcessRegistry.layer),
    Layer.provideMerge(Layer.succeed(RunStore, run.store)),
  )

/** A run with an empty spec, in a temporary folder. A custom layer may ask for any service of a run while it is built. */
const emptyRun = Effect.gen(function* () {
  const repository = yield* Repository
  const store = runStoreAt(yield* temporaryFolder("empty-run"), sharedDirOf(repository))
  const checkpoint = firstCheckpoint({
    id: store.id,
    startedAt: yield* Clock.currentTimeMillis,
    checkout: repository.checkout,
    title: "",
    source: { _tag: "Text", name: "" },
    options: noOptions,
  })
  const spec = { title: "", text: "", criteria: [], dependsOn: [] }
  return Layer.provideMerge(runServices(checkpoint, spec), Layer.succeed(RunStore, store))
}).pipe(Layer.unwrap)

/** For work outside a run: those of `services` that the custom layer provides are replaced, and nothing is added. */
export const withReplacements = <Services, Provided>(
  services: Layer.Layer<Services | RepositoryServices, Failure>,
  layer: Customisation<never, Provided>["layer"],
): Layer.Layer<Services | RepositoryServices, Failure> =>
  Effect.gen(function* () {
    const standard = yield* Layer.build(services)
    if (layer === undefined) return standard
    const scope = yield* Scope.fork(yield* Effect.scope)
    const inputs = Layer.merge(emptyRun, Layer.succeedContext(standard))
    const custom = yield* Effect.provideContext(Layer.buildWithScope(Layer.provide(layer, inputs), scope), standard)
    const replaced = [...custom.mapUnsafe].filter(
      ([key]) => standard.mapUnsafe.has(key) && key !== Layer.CurrentMemoMap.key,
    )
    // A layer that only matters in a run may hold something, such as a port, that the run's own instance needs.
    if (replaced.length === 0) yield* Scope.close(scope, Exit.void)
    return Context.merge(standard, Context.makeUnsafe(new Map(replaced)))
  }).pipe(Layer.effectContext, Layer.fresh)

/** For reading a spec before its run starts. They do not know the secrets in the user's files, which the run learns. */
export const servicesBeforeRun = <Provided = never>(
  layout: Layout,
  { settings = Settings.defaults, layer }: Omit<Customisation<never, Provided>, "workflow"> = {},
): Layer.Layer<RepositoryServices, Failure> =>
  withReplacements(
    agentKeysLayer.pipe(
      Layer.provideMerge(repositoryServices(layout, settings)),
      Layer.provide(ProcessRegistry.unrecorded),
    ),
    layer,
  )

/** The services for work outside a run, with the custom layer's replacements. */
export const servicesOutsideRun: typeof servicesBeforeRun = (layout, custom) =>
  Layer.provideMerge(Layer.effectDiscard(Effect.ignore(learnLocalSecrets)), servicesBeforeRun(layout, custom))

/**
 * Every service of one run. The standard services look each other up when they are called, so those of the custom
 * layer take their place everywhere. It is fresh, or runs started from one program would share one run's services.
 */
const runLayer = <Provided>(
  run: HeldRun,
  layer: Customisation<never, Provided>["layer"],
): Layer.Layer<StandardServices, Failure> =>
  Effect.gen(function* () {
    const standard = yield* Layer.build(standardLayer(run))
    const replacements = Layer.provideMerge(yield* RunOverrides, layer ?? Layer.empty)
    const custom: Context.Context<never> = yield* Effect.provideContext(Layer.build(replacements), standard)
    // The overrides are not for runs that this one's workflow starts.
    const all = Context.add(Context.merge(standard, custom), RunOverrides, Layer.empty)
    const settings = Context.getOption(custom, Settings)
    if (Option.isNone(settings)) return all
    // Other settings may name another agent.
    const agent = yield* Effect.provideContext(Layer.build(Layer.fresh(agentLayer)), all)
    return Context.merge(all, Option.isSome(Context.getOption(custom, Agent)) ? Context.omit(Agent)(agent) : agent)
  }).pipe(Layer.effectContext, Layer.fresh)

/** Takes a held run through its workflow. `resume` is what a resume does first, and `null` for a new run. */
export const runWithServices = <R, Provided>(
  run: HeldRun,
  { workflow = standardWorkflow, layer, settings }: Customisation<R, Provided>,
  resume: Workflow | null,
): Effect.Effect<RunResult, Failure, Unprovided<R, Provided>> => {
  const revised = revisionWorkflow(workflow)
  const configured = settings === undefined ? withBaseSettings(revised, run.config, resume !== null) : revised
  // The title and feedback are masked before preflight. In a new run, preflight reports a file that cannot be read.
  const start = resume === null ? Effect.ignore(learnLocalSecrets) : Effect.andThen(learnLocalSecrets, resume)
  const running = Effect.andThen(start, runWorkflow(configured, resume !== null))
  // The layer also gives `Provided`, which its type cannot say, since it is optional.
  return Effect.provide(running, runLayer(run, layer)) as Effect.Effect<RunResult, Failure, Unprovided<R, Provided>>
}
