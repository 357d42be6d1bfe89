import { Effect } from "effect"
import type { Checkpoint } from "../record/Checkpoint.ts"
import { Repository, treeOf } from "../services/Repository.ts"
import { tryMerges } from "../services/tryMerges.ts"

/** Whether merging the commit into `tip` would change nothing. One that git has pruned is not held. */
const holdsChange = Effect.fnUntraced(function* (tip: string, commit: string) {
  const [merged] = yield* Effect.orElseSucceed(tryMerges([[tip, commit]]), () => [])
  const tree = yield* treeOf(tip)
  return merged?.conflicts === null && merged.tree === tree
})

const linesBetween = Effect.fnUntraced(function* (one: string, other: string) {
  const listed = yield* (yield* Repository).git(["diff-tree", "-r", "--numstat", one, other])
  // A binary file has dashes in place of numbers, and counts as one line.
  return [...listed.matchAll(/^(\S+)\t(\S+)\t/gm)].reduce((sum, [, a, b]) => sum + (Number(a) + Number(b) || 1), 0)
})

/**
 * The commit of the run whose change `tip` already has, as after a squash merge, or `null`. A revision that only takes
 * something back is held too, so of several it is the one closest to `tip`.
 */
export const findMergedDelivery = Effect.fnUntraced(function* (
  tip: string,
  { revisions }: Checkpoint,
  more: ReadonlyArray<string> = [],
) {
  const commits = new Set([...more, ...revisions.flatMap(({ delivery }) => delivery?.commit ?? []).toReversed()])
  const held = yield* Effect.filter(commits, (commit) => holdsChange(tip, commit))
  if (held.length < 2) return held[0] ?? null
  const distances = yield* Effect.forEach(held, (commit) => linesBetween(commit, tip))
  return held[distances.indexOf(Math.min(...distances))] ?? null
})
