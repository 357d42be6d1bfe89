import type { Change } from "../change/readChange.ts"
import { idOf, type TestResult } from "../results/TestResult.ts"
import type { TestCheck } from "./TestCheck.ts"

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

/** A file that failed to load, or a hook that failed, is no test. */
const hasRun = ({ status, names }: TestResult): boolean =>
  status === "passed" || (status === "failed" && !/^$|^\(outside any test\)$|^"\w+ \w+" hook/.test(names.at(-1) ?? ""))

/** Pairs the tests of two runs by file and name, then by name alone, then by title. What is left is gone or added. */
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
  const [before, after] = differences([old, current])
  const [gone] = unpaired([before.filter(hasRun), after.filter(hasRun)], keys)
  // A result for a whole file, or for a suite, is not gone if the tests in it have results now.
  const files = new Set(gone.map(({ file }) => file))
  const parents = new Set(
    current
      .filter(({ file }) => files.has(file))
      .flatMap(({ file, names }) => names.map((_, i) => idOf({ file, names: names.slice(0, i) }))),
  )
  return { gone: gone.filter((test) => !parents.has(idOf(test))), added: unpaired([before, after], keys)[1] }
}
