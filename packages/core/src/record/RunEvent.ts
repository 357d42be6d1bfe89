import { Context, Option, Schema } from "effect"
import { ModelChoice } from "../services/Settings.ts"
import { RunStatus } from "./Checkpoint.ts"
import { Usage } from "./Usage.ts"
import { CheckResult } from "./Verification.ts"

/** Milliseconds since the epoch. */
const at = Schema.Finite
const ofTurn = { at, turn: Schema.String, role: Schema.String, phase: Schema.String }
const ofCheck = {
  at,
  name: Schema.String,
  stage: Schema.Literals(["setup", "baseline", "verify", "proof", "old-tests"]),
  /** Set-up runs in many phases, and in several checkouts at once. Only its events have these. */
  phase: Schema.optional(Schema.String),
  checkout: Schema.optional(Schema.String),
}
/** `part` is set for a piece of a phase that starts and ends on its own, such as preflight's baseline. */
const ofPhase = { at, phase: Schema.String, part: Schema.optional(Schema.String) }
const outcome = Schema.Literals(["done", "failed", "interrupted"])

/** What happened, in order. A killed run lacks its `…Ended` events, and a phase may be entered many times. */
export const RunEvent = Schema.TaggedUnion({
  RunStarted: { at, title: Schema.String, resumed: Schema.Boolean },
  PhaseStarted: ofPhase,
  PhaseEnded: { ...ofPhase, outcome },
  TurnStarted: { ...ofTurn, model: Schema.NullOr(ModelChoice), promptBytes: Schema.Int },
  /** `tokens` and `costUsd` are the turn's totals so far. */
  TurnProgress: {
    ...ofTurn,
    action: Schema.NullOr(Schema.String),
    tokens: Schema.Finite,
    costUsd: Schema.optional(Schema.Finite),
  },
  TurnEnded: { ...ofTurn, outcome, model: Schema.NullOr(ModelChoice), usage: Schema.NullOr(Usage) },
  CheckStarted: ofCheck,
  CheckEnded: { ...ofCheck, result: CheckResult },
  GateJudged: {
    at,
    loop: Schema.String,
    round: Schema.Int,
    gate: Schema.String,
    phase: Schema.optional(Schema.String),
    approved: Schema.Boolean,
  },
  /** The work goes back because `gates` requested changes. `round` is the one that they judged, from 1. */
  SentBack: { at, loop: Schema.String, round: Schema.Int, gates: Schema.Array(Schema.String) },
  /** The run starts or stops writing in the worktree. Whatever is written there at other times is the user's. */
  WorktreeWrites: { at, active: Schema.Boolean },
  /** Something that the user should know, such as a retry or a saved patch. The report lists these. */
  Notice: { at, text: Schema.String },
  RunEnded: { at, status: RunStatus },
})
export type RunEvent = typeof RunEvent.Type

type Untimed<Event> = Event extends unknown ? Omit<Event, "at"> : never
export type NewEvent = Untimed<RunEvent>

const decodeLine = Schema.decodeUnknownOption(Schema.fromJsonString(RunEvent))

/** Reads lines of `events.jsonl`, passing over one that a crash cut short. */
export const decodeEvents = (lines: string): ReadonlyArray<RunEvent> =>
  lines.split("\n").flatMap((line) => (line === "" ? [] : Option.toArray(decodeLine(line))))

/** Hears every event as it happens. The progress views are listeners. */
export const Listener = Context.Reference<(event: RunEvent, runId: string) => void>("specship/core/Listener", {
  defaultValue: () => () => {},
})
