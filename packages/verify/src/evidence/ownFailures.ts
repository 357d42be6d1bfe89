import type { BaselineCheck, Diff } from "@specship/core/internal"
import { Effect } from "effect"
import { readChange } from "../change/readChange.ts"
import type { Try } from "../checks/runOnce.ts"
import { readSignature } from "../checks/signatures.ts"
import { excerptOf } from "../failures/excerpt.ts"
import { isFailed, type TestResult } from "../results/TestResult.ts"
import { compareRuns } from "./compareRuns.ts"
import { shortNameOf } from "./concerns.ts"
import { indexWrittenTests } from "./matchTests.ts"
import { writtenFiles } from "./proof.ts"

/** The names of the tests that failed in a try, and that the change adds or edits. */
export const ownFailures = Effect.fnUntraced(function* (
  diff: Diff,
  { tests, log }: Try,
  baseline: BaselineCheck | undefined,
) {
  const change = yield* readChange(diff, tests ?? [])
  const files = writtenFiles(change)
  if (tests === null) {
    const titles = [...change.written.values()].flatMap((written) => written.map(({ title }) => title))
    const failures = excerptOf("", log)
    return [...files, ...titles].filter((name) => failures.includes(name))
  }
  const base = (yield* readSignature(baseline?.signature)).tests
  const [added, fileOf] = [
    new Set(base === null ? [] : compareRuns(base, tests, change).added),
    indexWrittenTests(change),
  ]
  const changed = new Set(change.files.map(({ path }) => path))
  const isOwn = (test: TestResult): boolean =>
    test.names.length === 0
      ? files.includes(test.file ?? "")
      : fileOf(test) !== undefined || (added.has(test) && changed.has(test.file ?? ""))
  return tests.filter((test) => isFailed(test) && isOwn(test)).map(shortNameOf)
})
