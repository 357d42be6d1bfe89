import { existsSync, readdirSync, realpathSync } from "node:fs"
import { isAbsolute, join, relative, resolve } from "node:path"
import { type Diagnostic, onDisk } from "@specship/core/internal"
import { Effect } from "effect"
import { eachChunk } from "./eachChunk.ts"
import { eachLine } from "./eachLine.ts"
import { jsonLinesReader } from "./jsonLines.ts"
import { libtestReader } from "./libtest.ts"
import { nodeSpecReader } from "./nodeSpec.ts"
import type { ReportReader, TestResult, TestResults } from "./TestResult.ts"

/** How Go and Cargo say that tests did not compile. */
const buildFailure = /^FAIL\s+\S+ \[(?:build|setup) failed\]$|^error: could not compile `.*\btest\b/

const readReport = (file: string, { write, end }: ReportReader): Effect.Effect<TestResults, Diagnostic> =>
  Effect.map(eachChunk(file, write), end)

const readJunit = Effect.fnUntraced(function* (file: string) {
  const { junitReader } = yield* Effect.promise(() => import("./junit.ts"))
  return yield* readReport(file, junitReader())
})

/** The results in a log: cargo's, failures to compile, and TAP or node:test's unless a runner has reported. */
const readLog = Effect.fnUntraced(function* (log: string, hasReport: boolean) {
  const results: Array<TestResult> = []
  const readLibtest = libtestReader(results)
  let [errors, hasTap, hasNodeSpec, isQuiet] = ["", false, false, false]
  yield* eachLine(log, (line) => {
    readLibtest(line)
    hasTap ||= /^(?:TAP version \d+|1\.\.\d+)$/.test(line)
    hasNodeSpec ||= /^ℹ tests \d+$/.test(line)
    // `cargo test --quiet` prints a dot for each test that passes.
    isQuiet ||= results.length === 0 && /^test result: \w+\. [1-9]/.test(line)
    if (errors.length < 2000 && /^error(?:\[E\d+\])?: |^ +--> |^\S+\.go:\d+:\d+: /.test(line)) errors += `${line}\n`
    if (!buildFailure.test(line)) return
    results.push({ file: null, names: [], status: "failed", message: errors + line })
    errors = ""
  })
  if (hasTap && !hasReport) {
    const tap = (yield* Effect.promise(() => import("./tap.ts"))).tapReader(results)
    yield* eachLine(log, tap.write)
    tap.end()
  } else if (hasNodeSpec && !hasReport) yield* eachLine(log, nodeSpecReader(results))
  return results.length === 0 || isQuiet ? null : results
})

export interface Sources {
  /** The root of the checkout. */
  readonly root: string
  /** Where the check ran, relative to the root. A JUnit file may name its tests from there. */
  readonly from?: string
  /** The folder of `requestReports`. */
  readonly folder: string | null
  /** The JUnit files that the check has written. */
  readonly junit: ReadonlyArray<string>
  readonly log: string
}

/** Which tests a finished check ran, and how each ended. */
export const readResults = Effect.fnUntraced(function* ({
  root,
  from = "",
  folder,
  junit,
  log,
}: Sources): Effect.fn.Return<TestResults, Diagnostic> {
  const written =
    folder === null ? [] : yield* onDisk(folder, () => readdirSync(folder).map((name) => join(folder, name)))
  const endingIn = (extension: string): ReadonlyArray<string> => written.filter((file) => file.endsWith(extension))
  const reports = [
    ...(yield* Effect.forEach([...junit, ...endingIn(".xml")], readJunit)),
    ...(yield* Effect.forEach(endingIn(".jsonl"), (file) => readReport(file, jsonLinesReader()))),
  ].filter((report) => report !== null)
  const logged = junit.length > 0 && reports.length > 0 ? null : yield* readLog(log, reports.length > 0)
  if (reports.length === 0 && logged === null) return null

  // Each run has a checkout of its own, whose path must not tell a test from itself.
  const real = yield* onDisk(root, () => realpathSync(root))
  const fromRoot = (file: string): string => {
    if (isAbsolute(file)) return relative(real, resolve(file))
    return from !== "" && existsSync(join(real, from, file)) ? join(from, file) : file
  }
  const tests = [...reports, logged ?? []].flat()
  const files = new Set(tests.map(({ file }) => file))
  const paths = new Map([...files].map((file) => [file, file === null ? null : fromRoot(file)]))
  const withoutRoot = (name: string): string => name.replaceAll(real, "").replaceAll(root, "")
  return tests.map((test) => {
    const file = paths.get(test.file) ?? null
    const isSame = file === test.file && test.names.every((name) => name === withoutRoot(name))
    return isSame ? test : { ...test, file, names: test.names.map(withoutRoot) }
  })
})
