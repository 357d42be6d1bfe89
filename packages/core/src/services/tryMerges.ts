import { Effect } from "effect"
import { badRepository, type Failure } from "../failures.ts"
import { gitLine, Repository } from "./Repository.ts"

export interface TrialMerge {
  readonly tree: string
  /** `null` if the merge is clean. */
  readonly conflicts: ReadonlyArray<string> | null
}

/** Fails unless git can merge without a checkout, many pairs at a time. */
export const requireTrialMerges = Effect.fnUntraced(function* (purpose: string) {
  const version = yield* gitLine(["version"])
  const [major = 0, minor = 0] = (/\d+\.\d+/.exec(version)?.[0] ?? "").split(".").map(Number)
  if (major > 2 || minor >= 39) return
  return yield* badRepository(`${purpose} needs git 2.39 or later, and this is ${version}. Upgrade git.`)
})

/** Merges each pair of commits in the object store alone. No checkout and no branch is touched. */
export const tryMerges = Effect.fnUntraced(function* (
  pairs: ReadonlyArray<readonly [string, string]>,
): Effect.fn.Return<ReadonlyArray<TrialMerge>, Failure, Repository> {
  const input = pairs.map((pair) => `${pair.join(" ")}\n`).join("")
  const output = yield* (yield* Repository).git(["merge-tree", "--stdin", "--name-only", "--no-messages"], { input })
  return output
    .split("\0\0")
    .slice(0, -1)
    .map((record) => {
      const [isClean, tree = "", ...paths] = record.split("\0")
      return { tree, conflicts: isClean === "1" ? null : paths }
    })
})
