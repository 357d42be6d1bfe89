import type { Failure, Repository, RunResult, Settings } from "@specship/core/internal"
import type { Layout } from "@specship/host"
import { Context, type Effect, type Layer, type Scope } from "effect"
import type { BatchServices } from "./BatchServices.ts"
import type { BatchExecutor } from "./execute/BatchExecutor.ts"
import type { RunBase } from "./execute/RunBase.ts"
import type { BatchEntry, BatchOptions } from "./record/Batch.ts"

export interface EntryRun {
  readonly checkout: string
  readonly options: BatchOptions
  readonly entry: BatchEntry
  readonly runBase: RunBase
}

/** What batches and workers need from `@specship/runtime`, which depends on this package and provides it. */
export class Runner extends Context.Service<
  Runner,
  {
    readonly start: (run: EntryRun) => Effect.Effect<RunResult>
    readonly resume: (runDir: string) => Effect.Effect<RunResult>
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
    /** Loads the queue's code and connects to its database. */
    readonly queueExecutor: (
      url: string,
      takeoverSeconds: number | undefined,
    ) => Effect.Effect<BatchExecutor, Failure, Repository | Scope.Scope>
  }
>()("specship/batch/Runner") {}
