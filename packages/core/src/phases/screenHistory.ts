import { Effect } from "effect"
import { diagnostic } from "../failures.ts"
import { type Diff, gitEntries, Repository } from "../services/Repository.ts"
import { Verifier } from "../services/Verifier.ts"

/** A commit's message as if it were a new file, so that the same scan applies to it. */
const messageAsDiff = (base: string, message: string): Diff => {
  const path = "the message"
  const patch = `@@ -0,0 +1 @@\n${message.replaceAll(/^/gm, "+")}`
  return {
    from: base,
    to: base,
    files: [
      { path, oldPath: path, status: "added", oldBlob: null, newBlob: null, newMode: "100644", binary: false, patch },
    ],
  }
}

/** A merge is to blame only for what it adds to every one of its parents. */
const firstBlockerIn = Effect.fnUntraced(function* (base: string, entry: string) {
  const repository = yield* Repository
  const { inspect } = yield* Verifier
  const [ids = "", ...message] = entry.split("\n")
  const [commit = "", ...parents] = ids.trim().split(" ")
  const diffs = yield* Effect.forEach(parents.length === 0 ? [base] : parents, (parent) =>
    repository.diff(parent, commit),
  )
  const [first = [], ...others] = (yield* Effect.forEach(diffs, (diff) => inspect(diff))).map(
    ({ blockers }) => blockers,
  )
  const inFiles = first.find(({ path }) => others.every((blockers) => blockers.some((other) => other.path === path)))
  const blocker = inFiles ?? (yield* inspect(messageAsDiff(base, message.join("\n")))).blockers[0]
  return blocker && { ...blocker, commit }
})

/** A push publishes the user's own commits too, those that they merged, and whatever a later one took out again. */
export const screenHistory = Effect.fnUntraced(function* (base: string, tip: string) {
  const remote = yield* (yield* Repository).remote
  const published = [base, ...(remote === null ? [] : [`--remotes=${remote.name}`])]
  const log = ["log", "-z", "--no-show-signature", "--format=%H %P%n%B"]
  for (const entry of yield* gitEntries([...log, tip, "--not", ...published, "--"])) {
    const blocker = yield* firstBlockerIn(base, entry)
    if (blocker === undefined) continue
    return yield* diagnostic(
      { _tag: "Refused" },
      `Nothing was pushed, because of ${blocker.path} in the commit ${blocker.commit}. ${blocker.problem} To fold your commits into the run's, use "git reset --soft ${base}" in the worktree. Then resume.`,
    )
  }
})
