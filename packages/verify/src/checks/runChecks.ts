import {
  type BaselineCheck,
  type Checkout,
  Checkouts,
  type CheckResult,
  type ChecksResult,
  type CheckRun,
  type Failure,
  isFailing,
  listSome,
  recordedWork,
  Repository,
  Secrets,
  Settings,
} from "@specship/core/internal"
import { Effect, type Scope } from "effect"
import { excerptOf, failuresAmong } from "../failures/excerpt.ts"
import { withoutMessages } from "../results/TestResult.ts"
import { type CheckServices, startRounds } from "./rounds.ts"
import type { Try } from "./runOnce.ts"
import { shareBaseline } from "./sharedBaselines.ts"
import { isOldFailure, saveSignature } from "./signatures.ts"

interface JudgedTry extends Try {
  /** It failed, and only as it did on the base. */
  readonly isOld: boolean
  /** The failed tests that the change adds or edits. */
  readonly ownFailures: ReadonlyArray<string>
}

const hasNoNewFailure = ({ passed, isOld }: JudgedTry): boolean => passed || isOld

/** A new failure is a flake only if the next two tries are without it, and it is not in the change's own tests. */
const decide = (tries: ReadonlyArray<JudgedTry>): CheckResult | null => {
  const [first, second] = tries.filter((tried) => !hasNoNewFailure(tried))
  if (second !== undefined) return second.finished.timedOut ? "timeout" : "failed"
  if (first !== undefined && tries.indexOf(first) >= tries.length - 2) return null
  if (first !== undefined && first.ownFailures.length > 0) return "failed"
  if (tries.some(({ isOld }) => isOld)) return "preexisting"
  return first === undefined ? "passed" : "flaky"
}

const findOwnFailures = Effect.fnUntraced(function* (tree: string, tried: Try, baseline: BaselineCheck | undefined) {
  const { ownFailures } = yield* Effect.promise(() => import("../evidence/ownFailures.ts"))
  return yield* ownFailures(yield* (yield* Repository).diff((yield* recordedWork).base.tree, tree), tried, baseline)
})

/** Adds what the results by test say to a check's outcome. */
const withResults = Effect.fnUntraced(function* (run: CheckRun, tries: ReadonlyArray<JudgedTry>) {
  const signature = isFailing(run)
    ? null
    : yield* saveSignature({ digest: null, tests: withoutMessages(tries.at(-1)?.tests ?? null) })
  const failure = tries.findLast((tried) => !hasNoNewFailure(tried))
  if (failure === undefined) return { ...run, signature }
  const { redact } = yield* Secrets
  const isFlake = tries.filter((tried) => !hasNoNewFailure(tried)).length === 1
  const note =
    isFlake && failure.ownFailures.length > 0
      ? `[A test that this change adds or edits is flaky. It failed once and then passed twice: ${listSome(failure.ownFailures)}]\n`
      : ""
  const [shownNote, failures] = [yield* redact(note), yield* redact(failuresAmong(failure.tests))]
  return { ...run, signature, log: shownNote + run.log, excerpt: shownNote + excerptOf(failures, run.log) }
})

export const runChecks = Effect.fnUntraced(function* (
  tree: string,
  attempt: number,
  baseline: ReadonlyArray<BaselineCheck>,
): Effect.fn.Return<ChecksResult, Failure, CheckServices | Scope.Scope> {
  const { checks, setup } = yield* Settings
  if (checks.length === 0 && setup === null) return { _tag: "Checked", runs: [] }
  const rounds = yield* startRounds<JudgedTry>({
    stage: "verify",
    label: `verify-${attempt}`,
    decide,
    unblocks: hasNoNewFailure,
    examine: Effect.fnUntraced(function* (check, tried, cwd) {
      const base = baseline.find(({ name, command }) => name === check.name && command === check.run)
      const mayBeOld = base?.passed === false && !tried.passed && !tried.finished.timedOut
      const isOld = mayBeOld && (yield* isOldFailure(tried, cwd, base.signature))
      return { ...tried, isOld, ownFailures: tried.passed || isOld ? [] : yield* findOwnFailures(tree, tried, base) }
    }),
  })

  const runRound = Effect.fnUntraced(function* (
    checkout: Checkout,
  ): Effect.fn.Return<ChecksResult | null, Failure, CheckServices> {
    if (checkout.setupProblem !== null) return { _tag: "SetupFailed", problem: checkout.setupProblem }
    yield* rounds.runNext(checkout)
    const written = yield* checkout.changes
    const rewrite = written.rewritten.length === 0 ? null : yield* checkout.rewrite
    if (rewrite !== null) return { _tag: "Rewritten", rewrite }
    if (!rounds.isDecided()) return null
    // A baseline tells the files that checks create from those of set-up, which is not known here.
    const isBaseline = setup === null || written.created.length === 0
    if (isBaseline && rounds.histories.every(({ tries }) => tries.length === 1 && tries[0]?.passed)) {
      const passed = rounds.histories.map(({ check, tries }) => ({
        name: check.name,
        command: check.run,
        excerpt: "",
        digest: null,
        tests: withoutMessages(tries[0]?.tests ?? null),
      }))
      yield* shareBaseline(tree, { checks: passed, ...written })
    }
    const runs = yield* Effect.forEach(rounds.runs(), (run, i) => withResults(run, rounds.histories[i]?.tries ?? []))
    return { _tag: "Checked", runs }
  })
  for (;;) {
    const result = yield* (yield* Checkouts).withTree(tree, runRound)
    if (result !== null) return result
  }
}, Effect.scoped)
