import type { Check } from "@specship/core/internal"
import type { TestResult, TestResults } from "../results/TestResult.ts"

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
