import { existsSync } from "node:fs"
import { join, relative } from "node:path"
import {
  type Checkpoint,
  diagnostic,
  type Failure,
  fingerprint,
  type Forge,
  hasBranchMoved,
  hasDelivered,
  prepareResume,
  readIssue,
  recordInput,
  type Repository,
  type ResumeOptions,
  resultOf,
  type RevisionRequest,
  runFiles,
  type RunResult,
  RunStore,
  type SpecInput,
  specInput,
  unlessPaused,
} from "@specship/core/internal"
import {
  gitLayer,
  holdRun,
  type Layout,
  layoutOfRun,
  readCheckpoint,
  readSpecBytes,
  readSpecFile,
} from "@specship/host"
import { Effect, type Layer, Scope } from "effect"
import { readAgentOption } from "../agents/agentOption.ts"
import type { Customisation, Unprovided } from "./Customisation.ts"
import { findRun } from "./findRun.ts"
import { configFor, runWithServices, servicesBeforeRun } from "./layers.ts"
import { orFailedResult } from "./orFailedResult.ts"
import { checkMessage, type RunRequest } from "./run.ts"

export interface ResumeRequest extends ResumeOptions {
  readonly cwd?: string | undefined
  /** The run's folder or its id, or `latest`. */
  readonly run: string
  /** Another default agent for the rest of the run. */
  readonly agent?: RunRequest["agent"]
}

const specFileOf = ({ source }: Checkpoint): string | null =>
  source._tag === "File" && existsSync(source.path) ? source.path : null

const snapshotOf = Effect.fnUntraced(function* (store: RunStore["Service"], { title }: Checkpoint) {
  const file = join(store.dir, runFiles.spec)
  const { bytes, spec } = yield* specInput(yield* readSpecBytes(file), file)
  return { bytes, spec: { ...spec, title } }
})

/** The verdicts so far would not hold for an edited snapshot. */
const uneditedSnapshot = Effect.fnUntraced(function* (store: RunStore["Service"], checkpoint: Checkpoint) {
  const snapshot = yield* snapshotOf(store, checkpoint)
  const { source, specFingerprint } = checkpoint
  if (specFingerprint === undefined || specFingerprint === fingerprint(snapshot.bytes)) return snapshot
  const original = source._tag === "Issue" ? `issue ${source.number}` : specFileOf(checkpoint)
  const inOriginal = original === null ? "" : `make the same edit in ${original}, and `
  return yield* diagnostic(
    { _tag: "ResumeRefused" },
    `${join(store.dir, runFiles.spec)} was edited after the run took it. Undo that, or ${inOriginal}resume with --from snapshot to take the new spec.`,
  )
})

/** The snapshot, as long as the spec's file does not say something else by now. */
const unchangedSpec = Effect.fnUntraced(function* (store: RunStore["Service"], checkpoint: Checkpoint) {
  const file = specFileOf(checkpoint)
  const { bytes, spec } = yield* uneditedSnapshot(store, checkpoint)
  if (file !== null && !(yield* readSpecBytes(file)).equals(bytes)) {
    return yield* diagnostic(
      { _tag: "ResumeRefused" },
      `The spec ${file} now differs from the run's snapshot. Add --from snapshot to take the new spec, or put the old one back from ${join(store.dir, runFiles.spec)}.`,
    )
  }
  return { bytes, spec }
})

const specFor = (
  store: RunStore["Service"],
  checkpoint: Checkpoint,
  from: string | undefined,
  forge: Layer.Layer<Forge, Failure>,
): Effect.Effect<SpecInput, Failure> => {
  if (from !== "snapshot") return unchangedSpec(store, checkpoint)
  const [{ source }, file] = [checkpoint, specFileOf(checkpoint)]
  if (source._tag === "Issue") return Effect.provide(readIssue(String(source.number)), forge)
  return file === null ? snapshotOf(store, checkpoint) : readSpecFile(file)
}

/** Where the run's inputs are now, if the checkout that it started from has moved or is gone. */
const relocatedInput = (
  { checkout: before, source }: Checkpoint,
  { checkout }: Layout,
): Pick<Checkpoint, "checkout" | "source"> => {
  if (before === undefined || source._tag !== "File" || existsSync(source.path)) return { checkout, source }
  const path = join(checkout, relative(before, source.path))
  return { checkout, source: existsSync(path) ? { ...source, path } : source }
}

/** Whether a resume has nothing to do but repeat the result. */
const isFinished = Effect.fnUntraced(function* (
  checkpoint: Checkpoint,
  { from, openPr }: ResumeOptions,
  repository: Layer.Layer<Repository, Failure>,
) {
  if (!hasDelivered(checkpoint) || from !== undefined || (openPr && !checkpoint.options.openPr)) return false
  return !(yield* Effect.provide(hasBranchMoved(checkpoint), repository))
})

const reopen = Effect.fnUntraced(function* <R, Provided>(
  dir: string,
  request: ResumeRequest,
  custom: Customisation<R, Provided>,
  revision: RevisionRequest | undefined,
  scope: Scope.Scope,
) {
  yield* checkMessage(request.message)
  const newAgent = yield* readAgentOption(request.agent)
  const layout = yield* layoutOfRun(dir, (yield* readCheckpoint(dir)).checkout)
  const store = yield* holdRun(dir).pipe(Scope.provide(scope), Effect.provide(gitLayer(layout)))
  // Read again now that the run is held: its last holder may have moved it on.
  const checkpoint = yield* readCheckpoint(dir)
  if (checkpoint.status === "discarded") {
    return yield* diagnostic(
      { _tag: "ResumeRefused" },
      `This run was discarded. Start a new one. Any work that it had is in ${join(dir, runFiles.discardedPatch)}`,
    )
  }
  if (revision === undefined && (yield* isFinished(checkpoint, request, servicesBeforeRun(layout, custom))))
    return resultOf(checkpoint, dir)
  if (checkpoint.options.customWorkflow && custom.workflow === undefined) {
    return yield* diagnostic(
      { _tag: "ResumeRefused" },
      "This run follows a custom workflow, and the standard one would skip its gates. Use the program that started it.",
    )
  }

  const project = { checkout: layout.checkout, folder: checkpoint.options.configFolder ?? "" }
  const config = yield* configFor(custom, project, false)
  // After a delivery or feedback the snapshot is the spec, whatever has become of its file.
  const hasLeftSpecFile = request.from !== "snapshot" && (revision !== undefined || checkpoint.revisions.length > 1)
  const input = relocatedInput(checkpoint, layout)
  const forge = servicesBeforeRun(layout, { ...custom, settings: config.settings })
  const { bytes, spec } = yield* unlessPaused(
    hasLeftSpecFile
      ? uneditedSnapshot(store, checkpoint)
      : specFor(store, { ...checkpoint, ...input }, request.from, forge),
  )
  const prepare = Effect.gen(function* () {
    yield* recordInput({ ...input, title: spec.title })
    yield* unlessPaused(prepareResume({ ...request, agent: newAgent }, revision))
    // The old verdicts are invalidated before the new spec is in place, so a crash cannot leave them valid for it.
    if (request.from === "snapshot") yield* (yield* RunStore).write(runFiles.spec, bytes)
    yield* recordInput({ specFingerprint: fingerprint(bytes) })
  })
  const agent = newAgent ?? checkpoint.options.agent
  return yield* runWithServices({ layout, config, store, checkpoint, spec, agent }, custom, prepare)
})

/** Like `resume`, but first starts a new revision if one is given. */
export const resumeWithRevision = <R, Provided>(
  request: ResumeRequest,
  custom: Customisation<R, Provided>,
  revision?: RevisionRequest,
): Effect.Effect<RunResult, never, Unprovided<R, Provided>> =>
  orFailedResult(
    Effect.flatMap(findRun(request.cwd, request.run), (dir) =>
      orFailedResult(
        Effect.scopedWith((scope) => reopen(dir, request, custom, revision, scope)),
        dir,
      ),
    ),
  )

/** Goes on with a paused, failed or killed run. It does not fail: how the run ended is in the result. */
export const resume = <R = never, Provided = never>(
  request: ResumeRequest,
  custom: Customisation<R, Provided> = {},
): Effect.Effect<RunResult, never, Unprovided<R, Provided>> => resumeWithRevision(request, custom)
