import { posix } from "node:path"
import type { Check } from "@specship/core/internal"
import type { Change } from "../change/readChange.ts"
import { idOf, type TestResult, type TestResults } from "../results/TestResult.ts"

interface Outcome {
  readonly passed: boolean
  readonly tests: TestResults
}

/** How a check did on a tree that mixes the base and the change. */
export type ExtraRun =
  | (Outcome & { readonly _tag: "Ran"; readonly failsAsOnBase: boolean; readonly excerpt: string })
  /** It says nothing about the tests. `problem` completes "The check …". */
  | { readonly _tag: "Broken"; readonly problem: string; readonly excerpt: string }

/** A check that runs tests, with its results on the base and on the change. */
export interface TestCheck {
  readonly check: Check
  readonly base: Outcome
  readonly now: Outcome
  /** Tests that ran on the base and, under any name or in any file, no longer do. */
  readonly gone: ReadonlyArray<TestResult>
  /** Tests that the base does not have. */
  readonly added: ReadonlyArray<TestResult>
}

const knownRunner =
  /\b(?:vitest|jest|mocha|pytest|unittest|nextest|ava|tape?|rspec|phpunit)\b|(?: --|\b(?:go|cargo|npm|pnpm|yarn|bun|deno|make|mvn|gradlew?|dotnet) (?:run )?)test\b/

export const runsTests = ({ name, run, tests, junit }: Check, hasResults: boolean): boolean =>
  tests ?? (hasResults || junit !== undefined || /test/i.test(name) || knownRunner.test(run))

type Lists = readonly [old: ReadonlyArray<TestResult>, now: ReadonlyArray<TestResult>]

/** Removes the tests that both lists have, by each of the keys in turn. */
const unpaired = (lists: Lists, keys: ReadonlyArray<(test: TestResult, isOld: boolean) => string>): Lists =>
  keys.reduce(([old, now], keyOf) => {
    const groups = Map.groupBy(now, (test) => keyOf(test, false))
    const rest = old.filter((test) => groups.get(keyOf(test, true))?.pop() === undefined)
    return [rest, [...groups.values()].flat()]
  }, lists)

/** Removes the tests that ended the same way in both lists. It goes file by file, so that few keys exist at a time. */
const differences = ([old, now]: Lists): Lists => {
  const [before, after] = [Map.groupBy(old, ({ file }) => file), Map.groupBy(now, ({ file }) => file)]
  const rests = [...new Set([...before.keys(), ...after.keys()])].map((file) =>
    unpaired([before.get(file) ?? [], after.get(file) ?? []], [({ status, names }) => [status, ...names].join("\0")]),
  )
  return [rests.flatMap(([rest]) => rest), rests.flatMap(([, rest]) => rest)]
}

/** The titles that may stand in the source for a result, which can add parameters or subtests to them. */
const titlesOf = ({ names }: Pick<TestResult, "names">): ReadonlyArray<string> =>
  names.some((name) => name.includes("[")) ? names.flatMap((name) => [name, name.replace(/\[[^]*/, "")]) : names

export const compareRuns = (
  old: ReadonlyArray<TestResult>,
  current: ReadonlyArray<TestResult>,
  { renamed }: Change,
): Pick<TestCheck, "gone" | "added"> => {
  const rename = (name: string): string =>
    renamed.get(name) ?? name.replace(/^\w+(?=\[)/, (bare) => renamed.get(bare) ?? bare)
  const namesOf = ({ names }: TestResult, isOld: boolean): ReadonlyArray<string> => (isOld ? names.map(rename) : names)
  const keys = [
    idOf,
    (test: TestResult, isOld: boolean) => namesOf(test, isOld).join("\0"),
    (test: TestResult, isOld: boolean) => namesOf(test, isOld).at(-1) ?? "",
  ]
  const ran = (tests: ReadonlyArray<TestResult>): typeof tests =>
    // A file that failed to load, or a hook that failed, is no test.
    tests.filter(
      ({ status, names }) =>
        status === "passed" ||
        (status === "failed" && !/^$|^\(outside any test\)$|^"\w+ \w+" hook/.test(names.at(-1) ?? "")),
    )
  const [before, after] = differences([old, current])
  const [gone] = unpaired([ran(before), ran(after)], keys)
  // A result for a whole file, or for a suite, gives way to those of the tests in it.
  const files = new Set(gone.map(({ file }) => file))
  const holders = new Set(
    current
      .filter(({ file }) => files.has(file))
      .flatMap(({ file, names }) => names.map((_, i) => idOf({ file, names: names.slice(0, i) }))),
  )
  return { gone: gone.filter((test) => !holders.has(idOf(test))), added: unpaired([before, after], keys)[1] }
}

/** Tests may run from a compiled copy, which keeps only this much of the path. */
const stemOf = (path: string): string => posix.parse(path).name

/** Answers whether some results hold a file's tests, or one test of it. A result without a file may be in any. */
export const lookUp = (tests: ReadonlyArray<TestResult>): ((path: string, title?: string) => boolean) => {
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
export const writtenIn = ({ written }: Change): ((test: TestResult) => string | undefined) => {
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
