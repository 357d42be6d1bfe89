import { Context, Layer } from "effect"
import type { Failure } from "../failures.ts"
import type { WorkflowServices } from "./Workflow.ts"

/** Replaces services of the runs that are started here, on top of the calling program's own layer. */
export const RunOverrides = Context.Reference<Layer.Layer<never, Failure, WorkflowServices>>(
  "specship/core/RunOverrides",
  { defaultValue: () => Layer.empty },
)
