import { existsSync } from "node:fs"
import { join } from "node:path"
import { type Failure, hasBranchMoved, type Repository, resultOf, type RunResult } from "@specship/core/internal"
import { type Layout, readCheckpoint, runsDirOf } from "@specship/host"
import { Context, Effect } from "effect"
import type { BatchEntry, BatchOptions } from "../record/Batch.ts"
import { Runner } from "../Runner.ts"
import type { RunBase } from "./RunBase.ts"

/** The runs of one batch in this clone. Each has a folder of its own, like any other run. */
export class BatchRuns extends Context.Service<
  BatchRuns,
  {
    /** The entry's result so far, or `null` if its run never began. */
    readonly previous: (entry: BatchEntry) => Effect.Effect<RunResult | null, Failure, Repository>
    readonly start: (entry: BatchEntry, runBase: RunBase) => Effect.Effect<RunResult>
    readonly resume: (entry: BatchEntry) => Effect.Effect<RunResult>
  }
>()("specship/batch/BatchRuns") {}

export const makeBatchRuns = Effect.fnUntraced(function* (
  layout: Layout,
  options: BatchOptions,
): Effect.fn.Return<BatchRuns["Service"], never, Runner> {
  const runner = yield* Runner
  const dirOf = ({ id }: BatchEntry): string => join(runsDirOf(layout), id)
  return BatchRuns.of({
    previous: Effect.fn("BatchRuns.previous")(function* (entry) {
      const dir = dirOf(entry)
      if (!existsSync(dir)) return null
      const checkpoint = yield* readCheckpoint(dir)
      // Its verdict is about another commit, so the run is unfinished until a resume has judged the branch again.
      const status = (yield* hasBranchMoved(checkpoint)) ? "running" : checkpoint.status
      return resultOf({ ...checkpoint, status }, dir)
    }),
    start: (entry, runBase) => runner.start({ checkout: layout.checkout, options, entry, runBase }),
    resume: (entry) => runner.resume(dirOf(entry)),
  })
})
