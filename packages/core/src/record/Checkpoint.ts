import { Array, Schema } from "effect"
import { failureReasons } from "../failures.ts"
import { AgentSettings } from "../services/Settings.ts"
import { Account } from "./Account.ts"
import { firstRevision, Revision } from "./Revision.ts"
import { Usage, UsageByRole } from "./Usage.ts"
import { InFlight, Work, Worktree } from "./Work.ts"

export const checkpointVersion = 2

const Strings = Schema.Array(Schema.String)
export const OptionalText = Schema.NullOr(Schema.String)

export const Complexity = Schema.Literals(["light", "standard", "thorough"])
export type Complexity = typeof Complexity.Type

export const RunStatus = Schema.Literals(["running", "succeeded", "unverified", "failed", "paused", "discarded"])
export type RunStatus = typeof RunStatus.Type

export const FailureSummary = Schema.Struct({
  kind: Schema.Literals(["diagnostic", "resumable"]),
  reason: Schema.Literals(failureReasons),
  phase: Schema.String,
  message: Schema.String,
})
export type FailureSummary = typeof FailureSummary.Type

export const SpecSource = Schema.TaggedUnion({
  File: { path: Schema.String },
  Issue: { number: Schema.Int, url: Schema.String, notices: Schema.optionalKey(Strings) },
  /** Handed over as text, by a program or a queue. */
  Text: { name: Schema.String },
})
export type SpecSource = typeof SpecSource.Type

/** A file's path or an issue's URL. */
export const placeOf = (source: SpecSource): string =>
  source._tag === "File" ? source.path : source._tag === "Issue" ? source.url : source.name

/** The folder of a config that is not at the root, relative to the root. It may come from a queue, so it is checked. */
export const ConfigFolder = Schema.String.check(Schema.isPattern(/^(?!\/)(?!(?:.*\/)?\.\.(?:\/|$))/su))

/** What was asked for. */
export const RunOptions = Schema.Struct({
  base: OptionalText,
  /** The branch that a pull request targets, where `base` is a commit that does not name it. */
  targetBranch: OptionalText,
  /** The branch of a pull request that the run took over, which is not its local one. */
  remoteBranch: Schema.optionalKey(Schema.String),
  worktree: OptionalText,
  complexity: Schema.NullOr(Complexity),
  /** Takes the place of the config's `agent`. */
  agent: Schema.optionalKey(AgentSettings),
  model: OptionalText,
  message: OptionalText,
  openPr: Schema.Boolean,
  /** Until the run has paused there. */
  stopAfter: Schema.optional(Schema.Literal("plan")),
  /** Reasons, known from the start, why the run is at best `unverified`. */
  caveats: Strings,
  configFolder: Schema.optionalKey(ConfigFolder),
  /** The run follows a program's own workflow, whose gates a resume with the standard one would skip. */
  customWorkflow: Schema.optionalKey(Schema.Boolean),
})
export type RunOptions = typeof RunOptions.Type

export const noOptions: RunOptions = {
  base: null,
  targetBranch: null,
  worktree: null,
  complexity: null,
  model: null,
  message: null,
  openPr: false,
  caveats: [],
}

/**
 * All that a resume needs. Text in it is free of secrets; whole replies are in `turns/`. Each part has one module in
 * `write/` that changes it.
 */
export const Checkpoint = Schema.Struct({
  version: Schema.Literal(checkpointVersion),
  id: Schema.String,
  /** Milliseconds since the epoch. */
  startedAt: Schema.Finite,
  /** Where the command was started, and so where a resume reads the config. */
  checkout: Schema.optionalKey(Schema.String),
  title: Schema.String,
  source: SpecSource,
  /** Of the snapshot that the verdicts are about. */
  specFingerprint: Schema.optionalKey(Schema.String),
  options: RunOptions,
  status: RunStatus,
  failure: Schema.NullOr(FailureSummary),
  suggestedResumeFrom: Schema.String,
  /** In the order in which they were first entered. */
  phases: Strings,
  /** The phase of the first write turn. */
  firstWritePhase: Schema.optionalKey(Schema.String),
  /** The results of finished steps, by path. A path starts with its phase. */
  steps: Schema.Record(Schema.String, Schema.Json),
  /** Turns that have begun and have not been through their guards, by path. One with a saved reply is finished. */
  openTurns: Schema.Record(Schema.String, Schema.Struct({ id: Schema.String, writes: Schema.Boolean })),
  counters: Schema.Record(Schema.String, Schema.Int),
  worktree: Schema.NullOr(Worktree),
  work: Schema.NullOr(Work),
  inFlight: Schema.NullOr(InFlight),
  complexity: Schema.NullOr(Complexity),
  /** Oldest first. */
  revisions: Schema.NonEmptyArray(Revision),
  /** Of every write turn, oldest first. */
  accounts: Schema.Array(Account),
  usage: Schema.NullOr(Usage),
  usageByRole: Schema.optionalKey(UsageByRole),
})
export type Checkpoint = typeof Checkpoint.Type

export const firstCheckpoint = (
  run: Pick<Checkpoint, "id" | "startedAt" | "checkout" | "title" | "source" | "specFingerprint" | "options">,
): Checkpoint => ({
  version: checkpointVersion,
  ...run,
  status: "running",
  failure: null,
  suggestedResumeFrom: "preflight",
  phases: ["snapshot"],
  steps: {},
  openTurns: {},
  counters: {},
  worktree: null,
  work: null,
  inFlight: null,
  complexity: null,
  revisions: [firstRevision],
  accounts: [],
  usage: null,
})

/** The revision that is being worked on, or was delivered last. */
export const revisionOf = ({ revisions }: Checkpoint): Revision => Array.lastNonEmpty(revisions)
