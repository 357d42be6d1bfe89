import {
  type BaselineCheck,
  type CheckRun,
  type Diff,
  type Failure,
  Secrets,
  Settings,
  type TestEvidence,
} from "@specship/core/internal"
import { Effect } from "effect"
import { type Change, type ChangedFile, readChange, type Version } from "../change/readChange.ts"
import type { CheckServices } from "../checks/rounds.ts"
import { readSignature } from "../checks/signatures.ts"
import { addsLines } from "../hunks.ts"
import { isLoadFailure, type TestResult } from "../results/TestResult.ts"
import { changedChecks } from "../weakening/changedChecks.ts"
import { hiddenFiles } from "../weakening/hiddenFiles.ts"
import { weakenedTests } from "../weakening/weakenedTests.ts"
import { compareRuns } from "./compareRuns.ts"
import { redactConcerns } from "./concerns.ts"
import { indexResults } from "./matchTests.ts"
import { lostTests, testsThatNeverRan } from "./missingTests.ts"
import { affectingOldTests, treeWithOldTests, treeWithoutChange } from "./mixedTrees.ts"
import { judgeOldTests } from "./oldTests.ts"
import { judgeProof, newOrEdited, noProof, writtenFiles } from "./proof.ts"
import { runExtra } from "./runExtra.ts"
import { runsTests, type TestCheck } from "./TestCheck.ts"

/** The paths, if a run of them alone is enough: each is a test file, and the runners know it by that path. */
const narrowedTo = (
  files: ReadonlyArray<ChangedFile>,
  side: "before" | "after",
  results: ReadonlyArray<TestResult>,
): ReadonlyArray<string> | null => {
  const isKnown = indexResults(results.filter((test) => !isLoadFailure(test)))
  // A file that exports something may hold the cases of another.
  const isAlone = ({ kind, path, testSource }: Version): boolean =>
    kind === "test" && isKnown(path) && !/^export |^module\.exports\b/m.test(testSource)
  const versions = files.map((file) => file[side])
  const paths = versions.flatMap((version) => (version !== null && isAlone(version) ? [version.path] : []))
  return paths.length === versions.length && paths.length > 0 ? paths : null
}

const prove = Effect.fnUntraced(function* (
  change: Change,
  checks: ReadonlyArray<TestCheck>,
  baseline: ReadonlyArray<BaselineCheck>,
) {
  const edited = change.files.filter(
    ({ before, after }) => after !== null && after.testSource !== (before?.testSource ?? ""),
  )
  const hasSubjects = (check: TestCheck): boolean =>
    check.now.tests === null ? writtenFiles(change).length > 0 : newOrEdited(change, check).length > 0
  // A table, a snapshot or a helper may be all that was edited.
  const isWorthTrying =
    checks.some(hasSubjects) || edited.some(({ before, patch }) => before !== null && addsLines(patch))
  if (!change.changesCode || edited.length === 0 || checks.length === 0 || !isWorthTrying)
    return { proof: noProof(change), concerns: [] }
  const only = narrowedTo(
    edited,
    "after",
    checks.flatMap(({ now }) => now.tests ?? []),
  )
  return judgeProof(
    change,
    yield* runExtra({ stage: "proof", tree: yield* treeWithoutChange(change), only }, checks, baseline),
  )
})

const tryOldTests = Effect.fnUntraced(function* (
  change: Change,
  scripts: ReadonlyArray<string>,
  checks: ReadonlyArray<TestCheck>,
  baseline: ReadonlyArray<BaselineCheck>,
) {
  const files = affectingOldTests(change, scripts)
  if (files.length === 0 || checks.length === 0) return []
  const tree = yield* treeWithOldTests(change, scripts)
  // These trees have passed already.
  if (tree === change.to || (tree === change.from && checks.every(({ base }) => base.passed))) return []
  const only = narrowedTo(
    files,
    "before",
    checks.flatMap(({ base }) => base.tests ?? []),
  )
  const runs = yield* runExtra({ stage: "old-tests", tree, only }, checks, baseline)
  return runs.flatMap(([check, run]) =>
    judgeOldTests(
      check,
      run,
      files.map(({ oldPath }) => oldPath),
      only !== null,
    ),
  )
})

/** Whether a change's tests ran, could have failed, and were not bent to fit. Its checks have passed. */
export const examineTests = Effect.fnUntraced(function* (
  diff: Diff,
  runs: ReadonlyArray<CheckRun>,
  baseline: ReadonlyArray<BaselineCheck>,
): Effect.fn.Return<TestEvidence, Failure, CheckServices> {
  const settings = yield* Settings
  const outcomes = yield* Effect.forEach(
    settings.checks,
    Effect.fnUntraced(function* (check) {
      const [onBase, run] = [
        baseline.find(({ name }) => name === check.name),
        runs.find(({ name }) => name === check.name),
      ]
      const base = { passed: onBase?.passed ?? false, tests: (yield* readSignature(onBase?.signature)).tests }
      const now = { passed: run?.result !== "preexisting", tests: (yield* readSignature(run?.signature)).tests }
      return runsTests(check, base.tests !== null || now.tests !== null) ? [{ check, base, now }] : []
    }),
  ).pipe(Effect.map((each) => each.flat()))
  const [before, after] = [
    outcomes.flatMap(({ base }) => base.tests ?? []),
    outcomes.flatMap(({ now }) => now.tests ?? []),
  ]
  const change = yield* readChange(diff, [...before, ...after])
  const checks = outcomes.map((each) => ({
    ...each,
    ...compareRuns(each.base.tests ?? [], each.now.tests ?? [], change),
  }))

  const edits = yield* changedChecks(change)
  // CI workflows and hooks do not run in a check, so the base's tests need not be tried with their old versions.
  const scripts = change.files
    .filter(
      ({ oldPath, before: old, after: now }) =>
        edits.some(({ path }) => path === oldPath) && !["ci", "hook"].includes((old ?? now)?.kind ?? ""),
    )
    .map(({ oldPath }) => oldPath)
  // One after the other, so that no check runs beside itself.
  const { proof, concerns: unproven } = yield* prove(change, checks, baseline)
  const failing = yield* tryOldTests(change, scripts, checks, baseline)

  // A check with `"tests": false` is not asked what it ran, and a run without checks is unverified as it is.
  const isUnknown =
    settings.checks.length === 0 || (checks.length === 0 && settings.checks.some(({ tests }) => tests === false))
  const missing = [...checks.flatMap(lostTests), ...(isUnknown ? [] : testsThatNeverRan(change, checks))]
  const weakened = weakenedTests(change, {
    ranBefore: indexResults(before),
    passesNow: indexResults(after.filter(({ status }) => status === "passed")),
    withMissingTests: new Set(missing.map(({ path }) => path)),
  })
  const { redact } = yield* Secrets
  const tests = yield* Effect.forEach(proof.tests, (test) =>
    Effect.map(redact(test.name), (name) => ({ ...test, name })),
  )
  const concerns = yield* redactConcerns([
    ...failing,
    ...missing,
    ...weakened,
    ...edits,
    ...hiddenFiles(change),
    ...unproven,
  ])
  return { proof: { ...proof, tests }, concerns }
})
