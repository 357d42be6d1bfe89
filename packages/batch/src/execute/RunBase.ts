import {
  diagnostic,
  type Failure,
  gitLine,
  listSome,
  Repository,
  requireTrialMerges,
  tryMerges,
  Upstream,
} from "@specship/core/internal"
import { Effect } from "effect"
import type { BatchOptions, Outcome } from "../record/Batch.ts"

/** What a run starts from. */
export interface RunBase {
  readonly base: string
  /** The branch that the pull request targets, or `null` if no pull request is wanted. */
  readonly targetBranch: string | null
  readonly caveats: ReadonlyArray<string>
}

export interface Dependency extends Outcome {
  readonly commit: string
}

/** Leaves out the dependencies that another one already contains. */
const independent = Effect.fnUntraced(function* (dependencies: ReadonlyArray<Dependency>) {
  if (dependencies.length < 2) return dependencies
  const commits = dependencies.map(({ commit }) => commit)
  const tips = yield* (yield* Repository).git(["merge-base", "--independent", ...commits])
  return dependencies.filter(({ commit }) => tips.includes(commit))
})

const merge = Effect.fnUntraced(function* (first: Dependency, others: ReadonlyArray<Dependency>) {
  yield* requireTrialMerges("Merging a spec's dependencies")
  const merged = [first.entry.name]
  let base = first.commit
  for (const { entry, result, commit } of others) {
    const [{ tree, conflicts } = { tree: "", conflicts: [] }] = yield* tryMerges([[base, commit]])
    if (conflicts !== null) {
      return yield* diagnostic(
        { _tag: "MergeConflict", paths: conflicts },
        `Its dependencies cannot be merged: ${entry.name} conflicts with ${listSome(merged)} in ${listSome(conflicts)}. Take one of them out of this spec's dependsOn and resume the batch with --retry-failed, or merge them by hand and run this spec with --base.`,
      )
    }
    const input = `Merge branch '${result.branch}'\n`
    base = yield* gitLine(["commit-tree", tree, "-p", base, "-p", commit], { input })
    merged.push(entry.name)
  }
  return base
})

/** The batch's base, or the commits of the dependencies, merged. A pull request is stacked on exactly that. */
export const resolveRunBase = Effect.fnUntraced(function* (
  options: BatchOptions,
  dependencies: ReadonlyArray<Dependency>,
): Effect.fn.Return<RunBase, Failure, Repository | Upstream> {
  const caveats = dependencies
    .filter(({ result }) => result.status === "unverified")
    .map(({ entry }) => `It builds on ${entry.name}, which is unverified.`)
  const [first, ...others] = yield* independent(dependencies)
  if (first === undefined) return { base: options.base, targetBranch: options.targetBranch, caveats }

  const base = others.length === 0 ? first.commit : yield* merge(first, others)
  if (options.targetBranch === null || options.fromFork) return { base, targetBranch: options.targetBranch, caveats }
  if (others.length === 0) return { base, targetBranch: first.result.branch, caveats }

  // All that this publishes is a merge of commits that were screened and pushed by their own runs.
  const branch = `specship/base-${base.slice(0, 12)}`
  yield* (yield* Upstream).push({ cwd: (yield* Repository).checkout, commit: base, branch, replacing: null })
  return { base, targetBranch: branch, caveats }
})
