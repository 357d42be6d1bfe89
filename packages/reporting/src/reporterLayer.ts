import {
  bindServices,
  type Journal,
  Reporter,
  type Repository,
  type RunStore,
  type Secrets,
  type Snapshot,
} from "@specship/core/internal"
import { Effect, Layer } from "effect"

type Needs = Journal | RunStore | Repository | Secrets | Snapshot

// Commands that only print to a terminal import this package too, and have to start fast.
const reports = Effect.promise(() => import("./reports.ts"))

export const reporterLayer: Layer.Layer<Reporter, never, Needs> = Layer.effect(
  Reporter,
  Effect.map(bindServices<Needs>(), (bind) =>
    Reporter.of({
      write: bind(Effect.flatMap(reports, ({ writeReports }) => writeReports())),
      pullRequestText: Effect.fn("Reporter.pullRequestText")((template) =>
        bind(Effect.flatMap(reports, ({ pullRequestText }) => pullRequestText(template))),
      ),
    }),
  ),
)
