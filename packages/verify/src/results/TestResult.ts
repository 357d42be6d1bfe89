import { Schema, Struct } from "effect"

/** How one test ended in one run of a check. */
export const TestResult = Schema.Struct({
  /** From the repository's root. `null` if the runner does not say. */
  file: Schema.NullOr(Schema.String),
  /** The test's suites, then its title. Empty if the result is for a whole file, as when it fails to load. */
  names: Schema.Array(Schema.String),
  status: Schema.Literals(["passed", "failed", "skipped"]),
  /** Why it failed. It may hold a secret. */
  message: Schema.optionalKey(Schema.String),
})
export type TestResult = typeof TestResult.Type

/** In characters. Readers cut a failure's message to this. */
export const longestMessage = 4000

/** `null` if the check did not say which tests it ran. */
export type TestResults = ReadonlyArray<TestResult> | null

/** Takes a runner's report in pieces. */
export interface ReportReader {
  readonly write: (text: string) => void
  readonly end: () => TestResults
}

export type TestName = Pick<TestResult, "file" | "names">

/** A message may hold a secret, so results are stored without theirs. */
export const withoutMessages = (tests: TestResults): TestResults =>
  tests?.map((test) => (test.message === undefined ? test : Struct.omit(test, ["message"]))) ?? null

export const isFailed = ({ status }: TestResult): boolean => status === "failed"

export const isLoadFailure = (test: TestResult): boolean => isFailed(test) && test.names.length === 0

export const nameOf = ({ file, names }: TestName): string => names.join(" > ") || (file ?? "The tests")

export const idOf = ({ file, names }: TestName): string => [file, ...names].join("\0")
