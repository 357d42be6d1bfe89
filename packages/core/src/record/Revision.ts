import { Schema } from "effect"
import { Baseline, Verification } from "./Verification.ts"

/** The commit that the change is measured from. */
export const Base = Schema.Struct({
  commit: Schema.String,
  tree: Schema.String,
  /** The branch that the commit was taken from, if that is known. */
  branch: Schema.NullOr(Schema.String),
  /** Of the commits up to the base, as examples of the repository's style. */
  recentSubjects: Schema.Array(Schema.String),
})
export type Base = typeof Base.Type

export const CriterionEvidence = Schema.Struct({
  id: Schema.String,
  /** Only if the spec has no criteria: what the reviewer found that it asks for. */
  text: Schema.optionalKey(Schema.String),
  /** `unverifiable` means that only a person can check it. */
  verdict: Schema.Literals(["met", "unmet", "unverifiable", "noEvidence"]),
  /** Where it is met, or why it is not. */
  evidence: Schema.String,
})
export type CriterionEvidence = typeof CriterionEvidence.Type

export const Delivery = Schema.Struct({
  commit: Schema.String,
  tree: Schema.String,
  subject: Schema.String,
  /** The commit that it was made on, or `null` if the run did not make it. */
  parent: Schema.NullOr(Schema.String),
  /** The last commit that this run pushed. Only that one may be replaced on the remote. */
  pushed: Schema.NullOr(Schema.String),
  pullRequest: Schema.NullOr(Schema.String),
})
export type Delivery = typeof Delivery.Type

/** The trailer under which a commit lists its revision's `answers`. */
export const answersTrailer = "Specship-Answers"

/** One pass from a request to a delivered commit. */
export const Revision = Schema.Struct({
  /** The command that started it. */
  origin: Schema.Literals(["run", "revise", "follow", "land"]),
  /** What it was asked to change. It is part of the spec from then on. */
  feedback: Schema.NullOr(Schema.String),
  /** For `follow`: the keys of the comments, failed checks and conflict that it answers. */
  answers: Schema.optional(Schema.Array(Schema.String)),
  /** Whether the revision before it had ended well. */
  followsDelivery: Schema.optional(Schema.Boolean),
  /** It failed, and a later revision started over without its work and its feedback. */
  abandoned: Schema.optional(Schema.Boolean),
  /** Whether the worktree still holds the work of an abandoned revision. */
  mustReset: Schema.optional(Schema.Boolean),
  /** Whether the feedback goes to a fix turn. Before the work is implemented, it is only added to the spec. */
  startsWithFix: Schema.Boolean,
  /** The gates that the user overrules for `startTree`. */
  accept: Schema.Array(Schema.String),
  /** The commit that it makes the base. */
  onto: Schema.NullOr(Schema.String),
  /** The work once it was brought up to date, before any turn. `null` until then, and in the first revision. */
  startTree: Schema.NullOr(Schema.String),
  /** Whether the earlier reviews hold for `startTree`, as after a clean rebase. */
  keepsVerdicts: Schema.Boolean,
  /** What its first turn replied. */
  reply: Schema.NullOr(Schema.String),
  /** The parents of its commit, while the branch does not build on them yet. */
  parents: Schema.NullOr(Schema.Array(Schema.String)),
  /** Files in which bringing the work up to date gave a conflict. */
  conflicts: Schema.Array(Schema.String),
  /** `null` until preflight has chosen it. */
  base: Schema.NullOr(Base),
  baseline: Schema.NullOr(Baseline),
  /** The commit subject that the agent offered. */
  subject: Schema.NullOr(Schema.String),
  /** Whether each gate approved when it last judged, by the gate's name. */
  verdicts: Schema.Record(Schema.String, Schema.Boolean),
  /** The gates whose approval is only the user's. */
  overruled: Schema.Array(Schema.String),
  /** From the latest scope review. */
  evidence: Schema.Array(CriterionEvidence),
  verification: Schema.NullOr(Verification),
  delivery: Schema.NullOr(Delivery),
})
export type Revision = typeof Revision.Type

export const firstRevision: Revision = {
  origin: "run",
  feedback: null,
  startsWithFix: false,
  accept: [],
  onto: null,
  startTree: null,
  keepsVerdicts: false,
  reply: null,
  parents: null,
  conflicts: [],
  overruled: [],
  base: null,
  baseline: null,
  subject: null,
  verdicts: {},
  evidence: [],
  verification: null,
  delivery: null,
}
