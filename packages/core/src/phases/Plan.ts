import { Context, Effect, Layer, Schema } from "effect"
import { diagnostic, resumable } from "../failures.ts"
import type { Judgement } from "../primitives/Gate.ts"
import { loop } from "../primitives/loop.ts"
import { step } from "../primitives/step.ts"
import { turn } from "../primitives/turn.ts"
import { currentBrief } from "../prompts/brief.ts"
import { Prompts } from "../prompts/Prompts.ts"
import type { Complexity } from "../record/Checkpoint.ts"
import { recordedWork } from "../record/current.ts"
import { commandLine } from "../record/RunResult.ts"
import { readDecision } from "../replies/readDecision.ts"
import { runFiles, RunStore } from "../services/RunStore.ts"
import { Settings } from "../services/Settings.ts"
import { clip } from "../text/clip.ts"
import { fingerprint } from "../text/fingerprint.ts"
import { askForApproval, saveReply } from "./saveReply.ts"
import type { PhaseEffect } from "./PhaseEffect.ts"

const currentPlan = RunStore.use((store) => Effect.map(store.read(runFiles.plan), (text) => text ?? ""))

const redone =
  "The user asked for a new plan. They may have edited this one, or answered its questions in the spec. Keep what they decided, unless the spec now says otherwise."

const draft = Effect.fnUntraced(function* (refusal: Judgement | undefined) {
  const plan = yield* currentPlan
  const revision = refusal === undefined && plan.trim() === "" ? null : { plan, findings: refusal?.findings ?? redone }
  const ask = turn("plan", (yield* Prompts).plan(yield* currentBrief, revision))
  const reply = (yield* ask).trim() || (yield* ask).trim()
  if (reply === "") {
    return yield* diagnostic(
      { _tag: "NoDecision", role: "plan" },
      "The plan turn was asked twice and gave an empty plan. Resume to ask again, or give the role another model.",
    )
  }
  yield* saveReply(runFiles.plan, `${reply}\n`)
  return null
})

const judge = Effect.fnUntraced(function* (earlier: Judgement | null) {
  const prompt = (yield* Prompts).planReview(yield* currentBrief, yield* currentPlan, earlier)
  return yield* askForApproval("plan-review", prompt, "PLAN_REVIEW_DECISION", runFiles.planReview)
})

/** The planner may end the run before any edit. The plan review has approved its reply by now. */
const stopEarly = Effect.fnUntraced(function* (plan: string) {
  const decision = readDecision(plan, "PLAN_DECISION", ["ALREADY_DONE", "NEEDS_ANSWER"])
  const revise = commandLine("specship", "revise", (yield* RunStore).dir)
  const said = clip(plan.replace(/^.*PLAN_DECISION.*$/gm, "").trim(), 4000)
  if (decision === "NEEDS_ANSWER") {
    return yield* resumable(
      { _tag: "NeedsAnswer" },
      `The planner needs an answer before any edit. Give it with: ${revise} "<answer>"\n${said}`,
    )
  }
  const { base, work } = yield* recordedWork
  // On a redo, what the planner found may be the run's own work, which has yet to pass the gates.
  if (decision === null || work.tree !== base.tree) return
  return yield* diagnostic(
    { _tag: "AlreadyDone" },
    `The code already meets the spec, so nothing was changed. If that is wrong, say what is missing: ${revise} "<feedback>"\n${said}`,
  )
})

const settle = Effect.fnUntraced(function* (complexity: Complexity) {
  const limit = (yield* Settings).limits.planRevisions ?? (complexity === "thorough" ? 2 : 1)
  yield* step("draft", Schema.Null, draft(undefined))
  yield* loop({
    name: "plan",
    subject: Effect.map(currentPlan, (plan) => fingerprint(plan.trim())),
    gates: [{ name: "plan-review", limit, judge }],
    back: ([refusal]) => draft(refusal),
  })
  return yield* Effect.tap(currentPlan, stopEarly)
})

export class Plan extends Context.Service<
  Plan,
  {
    /** Drafts a plan and has it reviewed until it is approved. */
    readonly settle: (complexity: Complexity) => PhaseEffect<string>
  }
>()("specship/core/Plan") {
  static readonly layer: Layer.Layer<Plan> = Layer.succeed(Plan, { settle })
}
