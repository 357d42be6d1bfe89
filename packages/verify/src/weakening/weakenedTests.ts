import type { Concern } from "@specship/core/internal"
import type { DeclaredTest } from "../change/declaredTests.ts"
import type { Change } from "../change/readChange.ts"
import { concernsByFile } from "../evidence/concerns.ts"
import type { TestName } from "../results/TestResult.ts"

const switchedOff =
  /\.(?:skip|only|todo|fails|failing|skipIf|Skip|Skipf|SkipNow)\b|\b(?:x(?:it|test|describe)|f(?:it|describe))[( ]["'`]|\b(?:skip|todo|only): *(?!false)|\b(?:skipif|skipTest|skipUnless|xfail|expectedFailure|markTestSkipped|XCTSkip)\b|#\[(?:ignore|should_panic|cfg\((?!test\)))|^\/\/go:build|@(?:Disabled|Ignore)\b|\[Ignore\b/gm
const assertion = /assert|expect|should|raise|throw|panic|require\.|\bt\.\w+\(|verify|check/i
const alwaysTrue = /\bassert(?:\.ok|True|!)?[( ](?:true|1)\b(?! *[=!<>+*/-])|\bexpect\((true|1)\)\.to\w+\(\1?\)/gi

const markedProblem = "A test in this file was marked to be skipped, to run alone or to fail."

const countIn = (source: string): number => source.match(switchedOff)?.length ?? 0

/** Whether a test has an assertion before any `return` of its own that is not under a condition. */
const asserts = ({ source, title }: DeclaredTest): boolean => {
  const body = source.slice(source.indexOf(title) + title.length).replaceAll(/^\s*(?:\/\/|# ).*/gm, "")
  const indent = /\n([ \t]+)\S/.exec(body)?.[1] ?? ""
  const [reached = ""] = body.split(new RegExp(`^${indent}(?:if \\(.*\\) )?return;?$`, "m"), 1)
  return assertion.test(reached.replaceAll(alwaysTrue, ""))
}

/** What the runs of the tests have shown already, which needs no second concern from the source. */
interface KnownFromResults {
  readonly ranBefore: (path: string, title?: string) => boolean
  readonly passesNow: (path: string, title: string) => boolean
  /** The files with a test that was skipped or no longer runs. */
  readonly withMissingTests: ReadonlySet<string | null>
}

/** What the source alone says about tests that were deleted, switched off or emptied. */
export const weakenedTests = (
  { files, renamed, oldTitles }: Change,
  { ranBefore, passesNow, withMissingTests }: KnownFromResults,
): ReadonlyArray<Concern> => {
  const now = Map.groupBy(
    files.flatMap(({ after }) => after?.tests ?? []),
    ({ title }) => title,
  )
  const skipsIn = (side: "before" | "after", some = files): number =>
    some.reduce((sum, file) => sum + countIn(file[side]?.testSource ?? ""), 0)
  const hasMoreSkips = skipsIn("after") > skipsIn("before")

  return files.flatMap((file) => {
    const { before, after, path, oldPath, patch } = file
    const old = before?.tests ?? []
    const deleted = old.filter(({ title }) => !now.has(title) && !renamed.has(title) && !ranBefore(oldPath, title))
    const emptied = old.filter((test) => asserts(test) && now.get(test.title)?.some(asserts) === false)
    // A new test that ran here takes nothing away, whatever it does elsewhere.
    const running = after?.tests.filter(({ title }) => !oldTitles.has(title) && passesNow(path, title)) ?? []
    const skips = skipsIn("after", [file]) - countIn(running.map(({ source }) => source).join("\n"))
    const isLost =
      before?.kind === "test" && old.length === 0 && !ranBefore(oldPath) && (after?.testSource ?? "").trim() === ""
    const lostExample = path.endsWith(".rs") && /^-\s*\/\/[/!] *(assert.*)/m.exec(patch)?.[1]
    const problems = [
      isLost && before.testSource.trim() !== "" && "This test file was deleted, emptied or moved out of the tests.",
      hasMoreSkips && skips > skipsIn("before", [file]) && !withMissingTests.has(oldPath) && markedProblem,
      lostExample &&
        patch.split(lostExample).length === 2 &&
        "An assertion in a documentation test was edited or removed.",
    ]
    const titles = (tests: ReadonlyArray<DeclaredTest>): ReadonlyArray<TestName> =>
      tests.map(({ title }) => ({ file: oldPath, names: [title] }))
    return [
      ...concernsByFile("test-removed", "Deleted", titles(deleted)),
      ...concernsByFile("test-removed", "Left with no assertion that is reached", titles(emptied)),
      ...problems.flatMap((problem) => (problem ? [{ kind: "test-removed" as const, path: oldPath, problem }] : [])),
    ]
  })
}
