import type { Failure, PullRequests, Settings, Workflow, WorkflowServices } from "@specship/core/internal"
import type { Layer } from "effect"

export type StandardServices = WorkflowServices | PullRequests

/** How a program changes what a run does. The CLI changes nothing. `R` is what the workflow needs of its own. */
export interface Customisation<R = never, Provided = never> {
  /** In place of the standard workflow. */
  readonly workflow?: Workflow<R> | undefined
  /**
   * Replaces the services that it provides, for all their users, and may add others. It may use the standard ones. It is
   * built for each run, and again for work outside a run.
   */
  readonly layer?: Layer.Layer<Provided, Failure, StandardServices> | undefined
  /** In place of `specship.json` and what is detected. */
  readonly settings?: Settings["Service"] | undefined
}

/** The services that a customised run's caller has to provide. */
export type Unprovided<R, Provided> = Exclude<R, StandardServices | Provided>
