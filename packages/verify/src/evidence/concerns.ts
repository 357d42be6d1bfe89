import { clip, type Concern, listSome, oneLine, Secrets } from "@specship/core/internal"
import { Effect } from "effect"
import { idOf, nameOf, type TestName } from "../results/TestResult.ts"

const mostConcerns = 50
const mostWithOutput = 10

/** Leaves out each suite that has a test among them. */
export const innermost = <A extends TestName>(tests: ReadonlyArray<A>): ReadonlyArray<A> => {
  const parents = new Set(
    tests.flatMap(({ file, names }) => (names.length > 1 ? [idOf({ file, names: names.slice(0, -1) })] : [])),
  )
  return tests.filter((test) => !parents.has(idOf(test)))
}

/** It is cut between words, since part of a secret would not be masked. */
export const shortNameOf = (test: TestName): string => {
  const name = oneLine(nameOf(test))
  return name.length <= 200
    ? name
    : `${name
        .slice(0, 200)
        .replace(/[!-~]+$/, "")
        .toWellFormed()}…`
}

/** One concern for each file that the tests are in. */
export const concernsByFile = <A extends TestName>(
  kind: Concern["kind"],
  what: string,
  tests: ReadonlyArray<A>,
  describe?: (tests: ReadonlyArray<A>) => string,
): ReadonlyArray<Concern> =>
  [...Map.groupBy(innermost(tests), ({ file }) => file)].map(([path, ofFile]) => ({
    kind,
    path,
    problem: `${what}: ${listSome([...new Set(ofFile.map((test) => `"${shortNameOf(test)}"`))], 20)}.`,
    ...(describe !== undefined && { output: describe(ofFile) }),
  }))

/** Masks secrets, and limits the number and length, since concerns go into the checkpoint and the reports. */
export const redactConcerns = Effect.fnUntraced(function* (all: ReadonlyArray<Concern>) {
  const { redact } = yield* Secrets
  const rest = all.slice(mostConcerns)
  const paths = listSome([...new Set(rest.map(({ path }) => path ?? "other files"))], 200)
  const summary = rest
    .slice(0, 1)
    .map(({ kind }) => ({ kind, path: null, problem: `${rest.length} more concerns are in ${paths}.` }))
  return yield* Effect.forEach(
    [...all.slice(0, mostConcerns), ...summary],
    Effect.fnUntraced(function* ({ output, ...concern }: Concern, i) {
      const shown = output !== undefined && i < mostWithOutput && { output: clip(yield* redact(output), 5000) }
      return { ...concern, problem: yield* redact(concern.problem), ...shown }
    }),
  )
})
