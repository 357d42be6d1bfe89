import {
  type BaselineResult,
  type Check,
  type Checkout,
  Checkouts,
  type CheckResult,
  type Diagnostic,
  diagnostic,
  emptyBaseline,
  explainBaseFailure,
  type Failure,
  Journal,
  type RunState,
  Settings,
  setupFailedOnBase,
} from "@specship/core/internal"
import { Effect } from "effect"
import type { Digest } from "../failures/Digest.ts"
import { withoutMessages } from "../results/TestResult.ts"
import { type CheckServices, startRounds } from "./rounds.ts"
import type { Try } from "./runOnce.ts"
import { type SharedBaseline, sharingBaseline } from "./sharedBaselines.ts"
import { digestOfTry, saveSignature } from "./signatures.ts"

interface DigestedTry extends Try {
  /** `null` if it passed. */
  readonly digest: Digest | null
  readonly causes: ReadonlyArray<string>
}

/** How package managers, Python, Cargo and make say that there is no such script, or no such program in it. */
const nothingToRun =
  /^npm (?:error|ERR!) Missing script:|ERR_PNPM_(?:NO_SCRIPT|RECURSIVE_RUN_NO_SCRIPT|NO_IMPORTER_MANIFEST_FOUND)|Command "[^"\n]+" not found|Couldn't find a script named|^error: Script not found|^npm (?:error|ERR!) enoent Could not read package\.json|\bpython[\d.]*: No module named|^error: (?:no such command|'cargo-\w+' is not installed)|^make: \*\*\* (?:No targets|No rule to make target '[^'\n]+'\.|\[[^\n]+\] Error 12[67]$)/im

const excerptOf = ({ log }: Try): string => log.slice(-2000).toWellFormed()

const cannotStart = ({ finished: { exitCode }, log }: Try): boolean =>
  exitCode === 126 || exitCode === 127 || (log.length < 2000 && nothingToRun.test(log))

const baselineError = (check: Check, tried: Try, seconds: number, causes: ReadonlyArray<string>): Diagnostic => {
  const problem = tried.finished.timedOut
    ? `did not end within ${seconds} s on the base. If it runs in watch mode, give "checks" a form that ends (such as "vitest run" or "jest --watchAll=false"). If it is only slow, raise limits.checkTimeoutSeconds.`
    : `cannot start on the base. Install what it needs through "setup", or fix its command under "checks" in specship.json.`
  return diagnostic(
    { _tag: "CheckCannotRun", check: check.name },
    [`The check "${check.name}" (${check.run}) ${problem}`, ...causes, excerptOf(tried)].join("\n"),
  )
}

/** One pass is enough here: a check that counts as passing on the base excuses nothing later. */
const decide = (tries: ReadonlyArray<Try>): CheckResult | null => {
  const failures = tries.filter(({ passed }) => !passed)
  if (failures.length < tries.length) return failures.length === 0 ? "passed" : "flaky"
  return failures.length > 1 ? "failed" : null
}

const lastingFailure = (tries: ReadonlyArray<DigestedTry>): DigestedTry | undefined =>
  tries.some(({ passed }) => passed) ? undefined : tries.at(-1)

const measure = Effect.fnUntraced(function* (tree: string) {
  const { limits, setup } = yield* Settings
  const failed = new Set<string>()
  const rounds = yield* startRounds<DigestedTry>({
    stage: "baseline",
    label: "baseline",
    decide,
    unblocks: () => true,
    examine: Effect.fnUntraced(function* (check, tried, cwd) {
      if (tried.passed && check.junit !== undefined && tried.tests === null) {
        yield* (yield* Journal).notice(
          `The check "${check.name}" wrote no JUnit XML at ${check.junit}, so its tests are not known. Fix "junit" or the command.`,
        )
      }
      if (tried.passed) return { ...tried, digest: null, causes: [] }
      failed.add(check.name)
      const causes = yield* explainBaseFailure(tried.log, cwd)
      // A check may well be unable to start when the build before it has failed.
      if (tried.finished.timedOut || (cannotStart(tried) && !check.after.some((name) => failed.has(name)))) {
        return yield* baselineError(check, tried, limits.checkTimeoutSeconds, causes)
      }
      return { ...tried, digest: yield* digestOfTry(tried, cwd), causes }
    }),
  })

  const rewritten = new Set<string>()
  const created = new Set<string>()
  const runRound = Effect.fnUntraced(function* (checkout: Checkout) {
    if (checkout.setupProblem !== null) return yield* setupFailedOnBase(checkout.setupProblem, checkout.cwd)
    const bySetup = new Set(setup === null ? [] : (yield* checkout.changes).created)
    yield* rounds.runNext(checkout)
    const written = yield* checkout.changes
    for (const path of written.rewritten) rewritten.add(path)
    for (const path of written.created) if (!bySetup.has(path)) created.add(path)
  })
  do yield* (yield* Checkouts).withTree(tree, runRound)
  while (!rounds.isDecided())

  for (const { check, tries } of rounds.histories) {
    const causes = lastingFailure(tries)?.causes ?? []
    if (causes.length > 0)
      yield* (yield* Journal).notice(`The check "${check.name}" fails on the base. ${causes.join(" ")}`)
  }
  const checks = rounds.histories.map(({ check, tries }) => {
    const failure = lastingFailure(tries)
    const excerpt = failure === undefined ? "" : excerptOf(failure)
    return {
      name: check.name,
      command: check.run,
      excerpt,
      digest: failure?.digest ?? null,
      tests: withoutMessages(tries.at(-1)?.tests ?? null),
    }
  })
  return { checks, rewritten: [...rewritten], created: [...created] } satisfies SharedBaseline
}, Effect.scoped)

/** Runs set-up and the checks in a clean checkout of the base, unless another run's result can be used. */
export const baseline = Effect.fnUntraced(function* (
  tree: string,
): Effect.fn.Return<BaselineResult, Failure, CheckServices | RunState> {
  const settings = yield* Settings
  if (settings.checks.length === 0 && settings.setup === null) return emptyBaseline
  const { checks, rewritten, created } = yield* sharingBaseline(tree, measure(tree))
  const signed = yield* Effect.forEach(
    checks,
    Effect.fnUntraced(function* ({ digest, tests, ...check }) {
      return { ...check, passed: digest === null, signature: yield* saveSignature({ digest, tests }) }
    }),
  )
  return { checks: signed, rewritten, created }
})
