import { bindServices, type Diff, type RunState, Verifier } from "@specship/core/internal"
import { Effect, Layer } from "effect"
import { baseline } from "./checks/baseline.ts"
import type { CheckServices } from "./checks/rounds.ts"
import { runChecks } from "./checks/runChecks.ts"
import { findEditedDependencies } from "./findEditedDependencies.ts"
import { findEscapingLinks } from "./findEscapingLinks.ts"
import { findBlockers } from "./secrets/findBlockers.ts"

const inspect = Effect.fnUntraced(function* (diff: Diff) {
  const blockers = [...(yield* findBlockers(diff)), ...(yield* findEscapingLinks(diff))]
  return { blockers, caveats: yield* findEditedDependencies(diff.to) }
})

type Needs = CheckServices | RunState

export const verifierLayer: Layer.Layer<Verifier, never, Needs> = Layer.effect(
  Verifier,
  Effect.map(bindServices<Needs>(), (bind) =>
    Verifier.of({
      baseline: Effect.fn("Verifier.baseline")((tree) => bind(baseline(tree))),
      runChecks: Effect.fn("Verifier.runChecks")((tree, attempt, base) => bind(runChecks(tree, attempt, base))),
      examineTests: Effect.fn("Verifier.examineTests")(function* (diff, runs, base) {
        const { examineTests } = yield* Effect.promise(() => import("./evidence/examineTests.ts"))
        return yield* bind(examineTests(diff, runs, base))
      }),
      inspect: Effect.fn("Verifier.inspect")((diff) => bind(inspect(diff))),
    }),
  ),
)
