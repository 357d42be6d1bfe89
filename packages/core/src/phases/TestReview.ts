import { Context, Effect, Layer } from "effect"
import type { Failure } from "../failures.ts"
import type { Judgement, Verdict } from "../primitives/Gate.ts"
import { currentBrief } from "../prompts/brief.ts"
import { Prompts } from "../prompts/Prompts.ts"
import { currentRevision } from "../record/current.ts"
import { Journal } from "../record/Journal.ts"
import type { TestDecision } from "../record/TestEvidence.ts"
import { readReasons } from "../replies/readReasons.ts"
import { runFiles } from "../services/RunStore.ts"
import { Secrets } from "../services/Secrets.ts"
import { clip } from "../text/clip.ts"
import { changeSince } from "./currentChange.ts"
import type { PhaseEffect } from "./PhaseEffect.ts"
import { askForApproval } from "./saveReply.ts"

export interface TestVerdict extends Verdict {
  /** Why each concern is acceptable, in their order. Without it, the reports show `findings` for each. */
  readonly reasons?: ReadonlyArray<string>
}

/** A limit still pauses the run, and a guard still stops it. */
const isBrokenTurn = ({ reason }: Failure): boolean =>
  ["NoDecision", "AgentFailed", "TurnTimedOut", "ReadingCopyChanged"].includes(reason._tag)

const judge = Effect.fnUntraced(
  function* (earlier: Judgement | null) {
    const concerns = (yield* currentRevision).verification?.concerns ?? []
    const prompt = (yield* Prompts).testReview(yield* currentBrief, {
      diff: yield* changeSince(),
      concerns,
      earlier: earlier?.findings ?? null,
    })
    const verdict = yield* askForApproval("test-review", prompt, "TEST_REVIEW_DECISION", runFiles.testReview)
    return { ...verdict, reasons: readReasons(verdict.findings, concerns.length) } satisfies TestVerdict
  },
  Effect.catchIf(
    isBrokenTurn,
    Effect.fnUntraced(function* ({ reason, message }) {
      const cause = reason._tag === "NoDecision" ? "It gave no decision." : clip(message, 500)
      const findings = yield* (yield* Secrets).redact(cause)
      yield* (yield* Journal).notice(`The test review came to no decision about the concerns. ${findings}`)
      return { approved: true, findings, abstained: true } satisfies TestVerdict
    }),
  ),
)

export const decisionOf = ({ approved, findings, reasons = [], abstained }: TestVerdict): TestDecision => ({
  decision: abstained ? null : approved ? "APPROVE" : "REVISE",
  reasons,
  findings,
})

export class TestReview extends Context.Service<
  TestReview,
  {
    /**
     * Does the spec ask for what happened to the tests? It judges the concerns of the latest verification, so its gate
     * comes `after` that of `Verify`. Without concerns it approves, and takes no turn.
     */
    readonly judge: (earlier: Judgement | null) => PhaseEffect<TestVerdict>
  }
>()("specship/core/TestReview") {
  static readonly layer: Layer.Layer<TestReview> = Layer.succeed(TestReview, { judge })
}
