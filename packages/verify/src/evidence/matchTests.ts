// Matches the tests that a runner reports with those that the source declares.
import { posix } from "node:path"
import type { Change } from "../change/readChange.ts"
import type { TestResult } from "../results/TestResult.ts"

/** The titles that may stand in the source for a result, which can add parameters or subtests to them. */
const titlesOf = ({ names }: Pick<TestResult, "names">): ReadonlyArray<string> =>
  names.some((name) => name.includes("[")) ? names.flatMap((name) => [name, name.replace(/\[[^]*/, "")]) : names

/** Tests may run from a compiled copy, which keeps only this much of the path. */
const stemOf = (path: string): string => posix.parse(path).name

/** Answers whether some results hold a file's tests, or one test of it. A result without a file may be in any. */
export const indexResults = (tests: ReadonlyArray<TestResult>): ((path: string, title?: string) => boolean) => {
  const byFile = Map.groupBy(tests, ({ file }) => file)
  const byStem = Map.groupBy(byFile, ([file]) => stemOf(file ?? ""))
  // Only the files of the change are asked about, so titles are collected on demand.
  const titles = new Map<string, ReadonlySet<string>>()
  const has = (stem: string, title: string): boolean => {
    if (!titles.has(stem)) titles.set(stem, new Set(byStem.get(stem)?.flatMap(([, some]) => some.flatMap(titlesOf))))
    return titles.get(stem)?.has(title) === true
  }
  return (path, title) => (title === undefined ? byFile.has(path) : has(stemOf(path), title) || has("", title))
}

/** Answers whether the change added or edited a test, and in which file. */
export const indexWrittenTests = ({ written }: Change): ((test: TestResult) => string | undefined) => {
  const filesByTitle = Map.groupBy(
    [...written].flatMap(([path, tests]) => tests.map(({ title }) => ({ path, stem: stemOf(path), title }))),
    ({ title }) => title,
  )
  return (test) => {
    const files = titlesOf(test).flatMap((title) => filesByTitle.get(title) ?? [])
    if (files.length === 0 || test.file === null) return files[0]?.path
    const own = stemOf(test.file)
    return files.find(({ stem }) => stem === own)?.path
  }
}
