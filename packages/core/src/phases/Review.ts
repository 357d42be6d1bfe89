import { Context, Effect, Layer } from "effect"
import type { Judgement, Verdict } from "../primitives/Gate.ts"
import { currentBrief } from "../prompts/brief.ts"
import { Prompts } from "../prompts/Prompts.ts"
import type { CriterionEvidence } from "../record/Revision.ts"
import { runFiles } from "../services/RunStore.ts"
import { changeSince } from "./currentChange.ts"
import { judgeScope } from "./judgeScope.ts"
import { askForApproval, saveReply } from "./saveReply.ts"
import type { PhaseEffect } from "./PhaseEffect.ts"

export interface ScopeVerdict extends Verdict {
  /** For each criterion. Any that is not met keeps the run from being green. Without it, the verdict alone counts. */
  readonly evidence?: ReadonlyArray<CriterionEvidence>
}

const submission = Effect.fnUntraced(function* (earlier: Judgement | null) {
  const diff = yield* changeSince()
  if (earlier === null) return { diff, earlier }
  // The earlier tree may be on another machine, and then all of the change counts as new.
  const since = yield* Effect.orElseSucceed(changeSince(earlier.subject), () => diff)
  return { diff, earlier: { findings: earlier.findings, since } }
})

const scope = Effect.fnUntraced(function* (earlier: Judgement | null) {
  const brief = yield* currentBrief
  const change = yield* submission(earlier)
  const prompt = (yield* Prompts).scope(brief, change)
  const { approved, reply, evidence } = yield* judgeScope(prompt, brief.spec.criteria, change.diff)
  return { approved, findings: yield* saveReply(runFiles.scopeReview, reply), evidence }
})

const quality = Effect.fnUntraced(function* (earlier: Judgement | null) {
  const prompt = (yield* Prompts).review(yield* currentBrief, yield* submission(earlier))
  return yield* askForApproval("review", prompt, "REVIEW_DECISION", runFiles.codeReview)
})

export class Review extends Context.Service<
  Review,
  {
    /** Is each acceptance criterion met, and where? */
    readonly scope: (earlier: Judgement | null) => PhaseEffect<ScopeVerdict>
    /** Is it good? */
    readonly quality: (earlier: Judgement | null) => PhaseEffect<Verdict>
  }
>()("specship/core/Review") {
  static readonly layer: Layer.Layer<Review> = Layer.succeed(Review, { scope, quality })
}
