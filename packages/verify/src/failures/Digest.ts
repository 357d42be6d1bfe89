import { Schema } from "effect"

/** Raise it when results or lines are read differently, so that shared baselines are measured again. */
export const digestVersion = 4

/** A failed check, reduced to what tells one failure from another. It holds hashes and no text. */
export const Digest = Schema.Struct({
  exitCode: Schema.NullOr(Schema.Int),
  /** Each failed test with its message. */
  tests: Schema.Array(Schema.String),
  /** The lines that count. `null` if there were too many. */
  lines: Schema.NullOr(Schema.Array(Schema.String)),
  /** Of those, the errors after a summary. They may come from a later step of the command. */
  lateErrors: Schema.Array(Schema.String),
  hasError: Schema.Boolean,
  /** The failures that summary lines count. */
  total: Schema.Finite,
})
export type Digest = typeof Digest.Type

/** Whether each item comes at least as often in `all`. */
const isAmong = (items: ReadonlyArray<string>, all: ReadonlyArray<string>): boolean => {
  const groups = Map.groupBy(all, (item) => item)
  return items.every((item) => groups.get(item)?.pop() !== undefined)
}

/** Whether `now` shows no failure that `base` lacks. In doubt, it does. */
export const addsNothing = (now: Digest, base: Digest): boolean => {
  // Mocha's exit code is its number of failures, and tsc's depends on its cache. From 126 up, it is the shell's.
  const isOrdinaryExit = now.exitCode !== null && now.exitCode < 126
  if (now.exitCode !== base.exitCode && !(now.hasError && isOrdinaryExit)) return false
  if (now.tests.length > 0) return isAmong(now.tests, base.tests) && isAmong(now.lateErrors, base.lines ?? [])
  if (now.lines === null || base.lines === null || now.lines.length === 0 || now.total > base.total) return false
  // Less output with no word of an error may be an earlier step that now fails in silence.
  return isAmong(now.lines, base.lines) && (now.hasError || now.lines.length === base.lines.length)
}
