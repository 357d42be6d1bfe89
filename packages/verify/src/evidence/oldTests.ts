import type { Concern } from "@specship/core/internal"
import { describeFailures } from "../failures/excerpt.ts"
import { idOf, isFailed, isLoadFailure } from "../results/TestResult.ts"
import { concernsByFile } from "./concerns.ts"
import type { ExtraRun, TestCheck } from "./TestCheck.ts"

/** The base's tests cannot be expected to cover the new code. */
const missedCoverage = /coverage.*(?:threshold|fail.under)|required test coverage/i

/** What the base's tests say about the change's code. `paths` are the files that were put back for that. */
export const judgeOldTests = (
  { check, now }: TestCheck,
  run: ExtraRun,
  paths: ReadonlyArray<string>,
  isNarrowed: boolean,
): ReadonlyArray<Concern> => {
  const concernWith = (problem: string): ReadonlyArray<Concern> => [
    { kind: "old-test-fails", path: paths.length === 1 ? (paths[0] ?? null) : null, problem, output: run.excerpt },
  ]
  if (run._tag === "Broken")
    return concernWith(`The base's tests could not be tried on the new code: the check "${check.name}" ${run.problem}.`)

  // One that failed on the base counts too, if it took an edit to the test to make it pass.
  const stillFailing = new Set(now.tests?.filter(isFailed).map(idOf))
  const failed = (run.tests ?? []).filter((test) => isFailed(test) && !stillFailing.has(idOf(test)))
  if (failed.length > 0) {
    return [
      ...concernsByFile(
        "old-test-fails",
        "As written on the base, fails on the new code",
        failed.filter((test) => !isLoadFailure(test)),
        describeFailures,
      ),
      ...[...Map.groupBy(failed.filter(isLoadFailure), ({ file }) => file)].map(([path, tests]) => ({
        kind: "old-test-fails" as const,
        path,
        problem: "The base's tests no longer load or compile with the new code.",
        output: describeFailures(tests),
      })),
    ]
  }
  // A step that lists no tests may follow the runner, as in `node --test && tsd`. A narrowed run has no file of such a step.
  const mayBeUnlisted = run.tests === null || (now.passed && !isNarrowed && !missedCoverage.test(run.excerpt))
  const isUnexplained = !run.passed && mayBeUnlisted && (now.passed || !run.failsAsOnBase)
  return isUnexplained
    ? concernWith(`The check "${check.name}" fails on the new code with the base's tests and config.`)
    : []
}
