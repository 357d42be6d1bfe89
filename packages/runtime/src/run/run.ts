import { resolve } from "node:path"
import {
  type AgentSettings,
  type Complexity,
  badFlags,
  encodeCheckpoint,
  type Failure,
  fingerprint,
  firstCheckpoint,
  Forge,
  inlineName,
  inlineSpec,
  Journal,
  oneLine,
  readIssue,
  runFiles,
  type RunOptions,
  type RunResult,
  type SpecInput,
  specInput,
  type SpecSource,
  standardWorkflow,
  unlessPaused,
} from "@specship/core/internal"
import { gitLayer, holdRun, locate, makeRunFolder, newRunId, readSpecFile } from "@specship/host"
import { Clock, Effect, Scope } from "effect"
import { readAgentOption, withAgentOption } from "../agents/agentOption.ts"
import { checkRunBudget } from "../agents/requireCost.ts"
import { nearestProject } from "../config/Project.ts"
import type { Customisation, Unprovided } from "./Customisation.ts"
import { configFor, runWithServices, servicesBeforeRun } from "./layers.ts"
import { orFailedResult } from "./orFailedResult.ts"

/** What `specship run` takes as flags. Give either `spec` or `issue`. */
export interface RunRequest {
  /** The folder to start from, which paths are relative to. By default the current one. */
  readonly cwd?: string | undefined
  /** A file's path, or the text itself. A name is the title of a text that has none. */
  readonly spec?: string | { readonly name?: string | undefined; readonly text: string } | undefined
  readonly issue?: string | undefined
  readonly pr?: string | undefined
  readonly base?: string | undefined
  readonly worktree?: string | undefined
  readonly complexity?: Complexity | undefined
  /** A name, or an object as in the config. */
  readonly agent?: string | AgentSettings | undefined
  readonly model?: string | undefined
  readonly message?: string | undefined
  readonly openPr?: boolean | undefined
  /** Pause once the plan is approved. A resume takes plan.md as it then is. */
  readonly stopAfter?: "plan" | undefined
}

/** What a batch decides for a run before it starts. */
export interface Assignment {
  readonly id?: string | undefined
  readonly targetBranch?: string | undefined
  readonly configFolder?: string | undefined
  readonly caveats?: ReadonlyArray<string> | undefined
  /** Where a spec that is handed over as text was read. */
  readonly origin?: { readonly source: SpecSource; readonly title: string } | undefined
}

export const checkMessage = (message: string | undefined): Effect.Effect<void, Failure> =>
  message !== undefined && oneLine(message) === ""
    ? badFlags("--message is empty. Give a subject, or leave it out.")
    : Effect.void

const checkRequest = ({
  spec,
  issue,
  base,
  worktree,
  openPr,
  message,
  model,
}: RunRequest): Effect.Effect<void, Failure> => {
  if ((spec === undefined) === (issue === undefined)) {
    return badFlags(
      "Give exactly one of a sentence in quotes, --spec <file>, --issue <number or URL> and --resume-from <run>.",
    )
  }
  if (worktree !== undefined && base !== undefined && !openPr) {
    return badFlags("--base cannot move an adopted --worktree. Leave one out, or check that base out there first.")
  }
  const [empty] = Object.entries({ base, worktree, model }).find(([, value]) => value === "") ?? []
  return empty === undefined ? checkMessage(message) : badFlags(`--${empty} is empty. Give a value, or leave it out.`)
}

const readSource = (
  { spec, issue = "" }: RunRequest,
  cwd: string,
): Effect.Effect<SpecInput & { readonly source: SpecSource }, Failure, Forge> => {
  if (spec === undefined) return readIssue(issue)
  if (typeof spec !== "string") {
    const source: SpecSource = { _tag: "Text", name: spec.name ?? inlineName }
    const read = spec.name === undefined ? inlineSpec(spec.text) : specInput(Buffer.from(spec.text), spec.name)
    return Effect.map(read, (input) => ({ ...input, source }))
  }
  const path = resolve(cwd, spec)
  return Effect.map(readSpecFile(path), (input) => ({ ...input, source: { _tag: "File", path } }))
}

const optionsOf = (request: RunRequest, assignment: Assignment, cwd: string): RunOptions => ({
  base: request.base ?? null,
  targetBranch: assignment.targetBranch ?? null,
  worktree: request.worktree === undefined ? null : resolve(cwd, request.worktree),
  complexity: request.complexity ?? null,
  model: request.model ?? null,
  message: request.message ?? null,
  openPr: request.openPr ?? false,
  ...(request.stopAfter && { stopAfter: request.stopAfter }),
  caveats: assignment.caveats ?? [],
})

const ignoresDependencies = 'Only "specship batch" follows dependsOn. This run has just what its base already holds.'

const start = Effect.fnUntraced(function* <R, Provided>(
  request: RunRequest,
  custom: Customisation<R, Provided>,
  assignment: Assignment,
  scope: Scope.Scope,
) {
  const cwd = resolve(request.cwd ?? ".")
  yield* checkRequest(request)
  const agent = yield* readAgentOption(request.agent)

  // 1. Input.
  const layout = yield* locate(cwd)
  const startsFromHead = request.base === undefined && request.worktree === undefined && !request.openPr
  const { checkout } = layout
  const folder = assignment.configFolder ?? (yield* nearestProject(checkout, cwd)).folder
  const config = yield* configFor(custom, { checkout, folder }, startsFromHead)
  // A custom layer may replace the agent that the settings name.
  if (custom.layer === undefined) yield* checkRunBudget(withAgentOption(config.settings, agent))
  const { issue, pr } = request
  // The custom layer is built before the run only if there is something to read through it.
  const layer = issue === undefined && pr === undefined ? undefined : custom.layer
  const context = pr === undefined ? Effect.succeed(null) : Forge.use((forge) => forge.pullRequestContext(pr))
  const [{ source, bytes, spec }, pullRequestContext] = yield* unlessPaused(
    Effect.provide(
      Effect.all([readSource(request, cwd), context], { concurrency: 2 }),
      servicesBeforeRun(layout, { layer, settings: config.settings }),
    ),
  )

  // 2. Snapshot.
  const checkpoint = firstCheckpoint({
    id: assignment.id ?? newRunId(),
    startedAt: yield* Clock.currentTimeMillis,
    checkout,
    title: spec.title,
    source,
    specFingerprint: fingerprint(bytes),
    ...assignment.origin,
    options: {
      ...optionsOf(request, assignment, cwd),
      ...(agent && { agent }),
      ...(folder !== "" && { configFolder: folder }),
      customWorkflow: custom.workflow !== undefined,
    },
  })
  const store = yield* makeRunFolder(checkpoint.id, {
    [runFiles.spec]: bytes,
    [runFiles.checkpoint]: encodeCheckpoint(checkpoint),
    ...(pullRequestContext === null ? {} : { [runFiles.pullRequestContext]: pullRequestContext }),
  }).pipe(Effect.flatMap(holdRun), Effect.provide(gitLayer(layout)), Scope.provide(scope))

  const held = { layout, config, store, checkpoint, agent, spec: { ...spec, title: checkpoint.title } }
  const isInBatch = assignment.origin !== undefined
  const notices = [
    ...(checkpoint.source._tag === "Issue" ? (checkpoint.source.notices ?? []) : []),
    ...(spec.dependsOn.length === 0 || isInBatch ? [] : [ignoresDependencies]),
  ]
  const tell = Journal.use(({ notice }) => Effect.forEach(notices, notice))
  const workflow = Effect.andThen(tell, custom.workflow ?? standardWorkflow)
  return yield* orFailedResult(runWithServices(held, { ...custom, workflow }, null), store.dir)
})

/** Takes a spec or an issue through a workflow. It does not fail: how the run ended is in the result. */
export const run = <R = never, Provided = never>(
  request: RunRequest,
  custom: Customisation<R, Provided> = {},
  assignment: Assignment = {},
): Effect.Effect<RunResult, never, Unprovided<R, Provided>> =>
  orFailedResult(Effect.scopedWith((scope) => start(request, custom, assignment, scope)))
