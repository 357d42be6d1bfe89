import { posix } from "node:path"
import { type Concern, listSome, type Proof } from "@specship/core/internal"
import type { Change } from "../change/readChange.ts"
import { addsLines } from "../hunks.ts"
import { idOf, isFailed, isLoadFailure, type TestName, type TestResult } from "../results/TestResult.ts"
import { innermost, shortNameOf } from "./concerns.ts"
import { indexWrittenTests } from "./matchTests.ts"
import type { ExtraRun, TestCheck } from "./TestCheck.ts"

const mostNamed = 20

type Tried = TestName & Pick<Proof["tests"][number], "withoutChange">

/** The tests that pass with the change and that it added or edited. */
export const newOrEdited = (change: Change, { now, added }: TestCheck): ReadonlyArray<TestResult> => {
  const [isAdded, fileOf] = [new Set(added), indexWrittenTests(change)]
  const code = new Set(change.files.flatMap(({ path, after }) => (after?.kind === "code" ? [path] : [])))
  // A new documentation test is part of the code, and so is not there without it.
  const isInCode = ({ file, names }: TestResult): boolean => /\.rs - /.test(names[0] ?? "") || code.has(file ?? "")
  return (now.tests ?? []).filter(
    (test) => test.status === "passed" && (isAdded.has(test) || fileOf(test) !== undefined) && !isInCode(test),
  )
}

/** As opposed to failing on an assertion. A test may import the code itself, and a file may assert outside any test. */
const failedOnImport = ({ names }: TestResult, message: string): boolean =>
  names.length === 0
    ? !message.includes("AssertionError")
    : /Cannot find module|ModuleNotFoundError|ImportError/.test(message)

const outcomesByTest = (change: Change, testCheck: TestCheck, run: ExtraRun): ReadonlyArray<Tried> => {
  const results = (run._tag === "Ran" && run.tests) || []
  // TypeScript's compiler stops before any runner starts, as Go's and Rust's do.
  const typeErrors = run.excerpt.match(/^.*error TS(?:2305|2307|2339|2353|2551|2554|2724)\b/gm) ?? []
  const doesNotCompile =
    results.length === 0 &&
    writtenFiles(change).some((path) => typeErrors.some((line) => line.includes(posix.basename(path))))
  const failing = new Map(results.filter(isFailed).map((test) => [idOf(test), test.message ?? ""]))
  const unloaded = new Set(results.filter(isLoadFailure).map(({ file }) => file))
  const written = new Set(newOrEdited(change, testCheck))
  const writtenIds = new Set([...written].map(idOf))
  const ranWithout = new Set(results.filter((test) => writtenIds.has(idOf(test))).map(idOf))
  const fileOf = indexWrittenTests(change)
  const newCode = new Set(
    change.files.flatMap(({ status, path, after }) => (status === "added" && after?.kind === "code" ? [path] : [])),
  )
  const failedOnBase = new Set(testCheck.base.tests?.filter(isFailed).map(idOf))

  return (testCheck.now.tests ?? []).flatMap((test): ReadonlyArray<Tried> => {
    const id = idOf(test)
    // An old test that fails only now was edited through its table, snapshot or helper.
    if (test.status === "passed" && failing.has(id) && (written.has(test) || !failedOnBase.has(id))) {
      return [{ ...test, withoutChange: failedOnImport(test, failing.get(id) ?? "") ? "failed to load" : "failed" }]
    }
    if (!written.has(test)) return []
    if (ranWithout.has(id)) return [{ ...test, withoutChange: "passed" }]
    // The tests inside a new Rust module cannot exist without it.
    const failedToLoad =
      doesNotCompile ||
      unloaded.has(test.file) ||
      unloaded.has(null) ||
      (test.file === null && unloaded.size > 0) ||
      (run._tag === "Ran" && newCode.has(fileOf(test) ?? ""))
    return [{ ...test, withoutChange: failedToLoad ? "failed to load" : "not run" }]
  })
}

/** The test files that stand for their tests where no runner lists them. */
export const writtenFiles = ({ files, written }: Change): ReadonlyArray<string> =>
  files
    .filter(
      ({ path, patch, after }) =>
        (written.get(path)?.length ?? 0) > 0 ||
        (after?.kind === "test" && after.tests.length === 0 && addsLines(patch)),
    )
    .map(({ path }) => path)

/** Without a list of tests, only the check as a whole can fail. */
const outcomesByFile = (change: Change, { base, now }: TestCheck, run: ExtraRun): ReadonlyArray<Tried> => {
  const withoutChange =
    run._tag === "Broken" || !base.passed || !now.passed ? "not run" : run.passed ? "passed" : "check failed"
  return writtenFiles(change).map((file) => ({ file, names: [], withoutChange }))
}

export const noProof = ({ changesCode }: Change): Proof => ({
  result: "none",
  changesCode,
  tests: [],
  total: 0,
  problem: null,
})

/** What the change's tests did on the base's code. */
export const judgeProof = (
  change: Change,
  runs: ReadonlyArray<readonly [TestCheck, ExtraRun]>,
): { readonly proof: Proof; readonly concerns: ReadonlyArray<Concern> } => {
  const listed = runs.flatMap(([check, run]) => outcomesByTest(change, check, run))
  const tried =
    listed.length > 0
      ? listed
      : runs.flatMap(([check, run]) => (check.now.tests === null ? outcomesByFile(change, check, run) : []))
  if (tried.length === 0) return { proof: noProof(change), concerns: [] }

  const proving = tried.filter(({ withoutChange }) => withoutChange !== "passed" && withoutChange !== "not run")
  const shown = innermost(proving.length > 0 ? proving : tried).toSorted(
    (one, other) => Number(other.withoutChange === "failed") - Number(one.withoutChange === "failed"),
  )
  const tests = shown
    .slice(0, mostNamed)
    .map((test) => ({ name: shortNameOf(test), path: test.file, withoutChange: test.withoutChange }))
  const proof = { changesCode: true, tests, total: shown.length }
  if (proving.length > 0) return { proof: { ...proof, result: "proven", problem: null }, concerns: [] }

  const [testCheck, run] =
    runs.find(([, each]) => each._tag === "Broken") ??
    runs.find(([, each]) => each._tag === "Ran" && !each.passed) ??
    runs[0] ??
    []
  const why =
    run?._tag === "Broken"
      ? run.problem
      : testCheck?.base.passed === false && testCheck.now.tests === null
        ? "already fails on the base"
        : "did not run the new tests"
  const problem = tried.some(({ withoutChange }) => withoutChange === "not run")
    ? `The run without the change proves nothing: the check "${testCheck?.check.name}" ${why}.`
    : null
  const names = listSome(
    shown.map((test) => `"${shortNameOf(test)}"`),
    mostNamed,
  )
  const paths = new Set(shown.map(({ file }) => file))
  const concern: Concern = {
    kind: "unproven",
    path: paths.size === 1 ? ([...paths][0] ?? null) : null,
    problem:
      problem === null
        ? `Every new or edited test also passes without the change: ${names}.`
        : `${problem} They are ${names}.`,
    ...(problem !== null && run !== undefined && { output: run.excerpt }),
  }
  return { proof: { ...proof, result: "unproven", problem }, concerns: [concern] }
}
