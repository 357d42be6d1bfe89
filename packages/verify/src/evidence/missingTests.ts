import type { Concern } from "@specship/core/internal"
import type { Change } from "../change/readChange.ts"
import { describeFailures } from "../failures/excerpt.ts"
import { idOf, isFailed } from "../results/TestResult.ts"
import { concernsByFile } from "./concerns.ts"
import { indexResults } from "./matchTests.ts"
import type { TestCheck } from "./TestCheck.ts"

/** Old tests that no longer run, or whose failure the check now hides. */
export const lostTests = ({ check, base, now, gone }: TestCheck): ReadonlyArray<Concern> => {
  const failedBefore = new Set(base.tests?.filter(isFailed).map(idOf))
  const ignored = now.passed ? (now.tests ?? []).filter((test) => isFailed(test) && !failedBefore.has(idOf(test))) : []
  return [
    ...concernsByFile("test-not-run", `Ran on the base, and no longer in the check "${check.name}"`, gone),
    ...concernsByFile("old-test-fails", `Fails, although the check "${check.name}" passes`, ignored, describeFailures),
  ]
}

/** New tests that were skipped, or that no runner found. */
export const testsThatNeverRan = (
  { files, written, oldTitles }: Change,
  checks: ReadonlyArray<TestCheck>,
): ReadonlyArray<Concern> => {
  const results = checks.flatMap(({ now }) => now.tests ?? [])
  const isKnown = indexResults(results)
  const newSkips = checks.flatMap(({ added }) => added).filter(({ status }) => status === "skipped")
  // Another check may have run it.
  const ran = new Set(newSkips.length === 0 ? [] : results.filter(({ status }) => status !== "skipped").map(idOf))
  const skipped = newSkips.filter((test) => !ran.has(idOf(test)))
  const concerns = concernsByFile("test-never-ran", "New, and skipped", skipped)
  // A check that lists no tests may have run any of them.
  if (checks.some(({ now }) => now.tests === null)) return concerns

  const hasAdded = checks.some(({ added }) => added.length > 0)
  const hasFiles = results.some(({ file }) => file !== null)
  return [
    ...concerns,
    ...files.flatMap(({ path, status, after }): ReadonlyArray<Concern> => {
      // A title that is put together at run time cannot be looked up, and nor can a line of TAP.
      const unknown = (written.get(path) ?? []).filter(
        ({ title }) => !oldTitles.has(title) && !/\$\{|%[sdijop#]/.test(title) && !isKnown(path, title),
      )
      const isListedByFile = hasFiles || path.endsWith(".rs")
      if (unknown.length > 0 && (isListedByFile || !hasAdded)) {
        return concernsByFile(
          "test-never-ran",
          "New, and not run by any check",
          unknown.map(({ title }) => ({ file: path, names: [title] })),
        )
      }
      const isUnseen =
        status === "added" && after?.kind === "test" && after.tests.length === 0 && !isKnown(path) && !hasAdded
      return isUnseen && /\b(?:assert|expect|test|it)\b/i.test(after.testSource)
        ? [{ kind: "test-never-ran", path, problem: "No check ran a test in this new file." }]
        : []
    }),
  ]
}
