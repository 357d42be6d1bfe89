import type {
  Checkpoint,
  Diagnostic,
  Failure,
  Forge,
  Repository,
  RunResult,
  Settings,
  Spec,
  SpecSource,
  WorkflowServices,
} from "@specship/core/internal"
import type { Layout } from "@specship/host"
import { Context, type Effect, type Layer, type Scope } from "effect"
import type { BatchServices } from "./BatchServices.ts"
import type { BatchExecutor } from "./execute/BatchExecutor.ts"
import type { RunBase } from "./execute/RunBase.ts"
import type { BatchEntry, BatchOptions } from "./record/Batch.ts"

/** Replaces services of a run, on top of the calling program's own layer. */
export type RunOverrides = Layer.Layer<never, Failure, WorkflowServices>

export interface EntryRun {
  readonly checkout: string
  readonly options: BatchOptions
  readonly entry: BatchEntry
  readonly runBase: RunBase
}

interface SpecInput {
  readonly bytes: Uint8Array
  readonly spec: Spec
}

/** What batches and workers need from `@specship/runtime`, which depends on this package and provides it. */
export class Runner extends Context.Service<
  Runner,
  {
    readonly start: (run: EntryRun, overrides?: RunOverrides) => Effect.Effect<RunResult>
    readonly resume: (runDir: string, overrides?: RunOverrides) => Effect.Effect<RunResult>
    /** Whether the run has delivered, and its branch is at another commit by now. */
    readonly hasBranchMoved: (checkpoint: Checkpoint) => Effect.Effect<boolean, Failure, Repository>
    /** Removes a delivered run's worktree, and says whether it did. One that holds more than the commit stays. */
    readonly removeWorktree: (runDir: string) => Effect.Effect<boolean, Failure, BatchServices>
    /** The folder of the nearest config at or above `cwd`, relative to the checkout. */
    readonly configFolder: (checkout: string, cwd: string) => Effect.Effect<string, Failure>
    /** The program's own settings, or else the checkout's. Only runs from HEAD need the checkout to have checks. */
    readonly settings: (
      project: { readonly checkout: string; readonly folder: string },
      startsFromHead?: boolean,
      agent?: string,
    ) => Effect.Effect<Settings["Service"], Failure>
    /** Fails if runs with these settings cannot report what they cost. */
    readonly requireCost: (settings: Settings["Service"]) => Effect.Effect<void, Failure>
    readonly services: (
      layout: Layout,
      settings: Settings["Service"] | undefined,
    ) => Layer.Layer<BatchServices, Failure>
    /** The repository of a run's or a batch's folder, seen from `checkout` while that exists. */
    readonly layoutOf: (dir: string, checkout: string) => Effect.Effect<Layout, Failure>
    readonly readSpecFile: (path: string) => Effect.Effect<SpecInput, Diagnostic>
    readonly readIssue: (
      reference: string,
    ) => Effect.Effect<SpecInput & { readonly source: SpecSource }, Failure, Forge>
    /** Loads the queue's code and connects to its database. */
    readonly queueExecutor: (
      url: string,
      takeoverSeconds: number | undefined,
    ) => Effect.Effect<BatchExecutor, Failure, Repository | Runner | Scope.Scope>
  }
>()("specship/batch/Runner") {}
