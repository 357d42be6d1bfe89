// A key names one thing that a revision answers. Keys are kept in the run's record, in its commit and in the replies, so
// that any clone can tell what has been done.
import { answersTrailer, type Checkpoint, type PullRequest, Repository } from "@specship/core/internal"
import { Effect } from "effect"

const short = (commit: string): string => commit.slice(0, 12)

export const checkKey = (commit: string, name: string): string =>
  `check:${short(commit)}:${encodeURIComponent(name.slice(0, 60).toWellFormed())}`

export const conflictKey = ({ head }: PullRequest): string => `conflict:${short(head.commit)}`

/** What is counted for a pull request. A `part` is a revision that could not take all that was new. */
type Counter = "round" | "part"

export const counterKey = (counter: Counter, count: number): string => `${counter}:${count}`

export const isCounterKey = (key: string): boolean => /^(?:round|part):\d{1,6}$/.test(key)

export const countIn = (keys: Iterable<string>, counter: Counter): number =>
  [...keys]
    .filter((key) => isCounterKey(key) && key.startsWith(counter))
    .reduce((most, key) => Math.max(most, Number(key.split(":")[1])), 0)

export const recordedKeys = (checkpoint: Checkpoint | null): ReadonlyArray<string> =>
  checkpoint?.revisions.flatMap(({ answers = [] }) => answers) ?? []

/** The commits of a branch that answer something, newest first. */
export const readAnsweringCommits = Effect.fnUntraced(function* (base: string, head: string) {
  const format = `--format=%H %(trailers:key=${answersTrailer},valueonly,separator=%x20)`
  const log = yield* (yield* Repository).git(["log", "--no-show-signature", format, head, "--not", base, "--"])
  return log.split("\n").flatMap((line) => {
    const [commit = "", ...keys] = line.split(" ").filter((word) => /^[^\s<>]+$/.test(word))
    return keys.length === 0 ? [] : [{ commit, keys }]
  })
})
