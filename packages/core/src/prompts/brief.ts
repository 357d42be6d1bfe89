import { Context, Effect } from "effect"
import type { Failure } from "../failures.ts"
import { revisionOf } from "../record/Checkpoint.ts"
import { Journal } from "../record/Journal.ts"
import { RunState } from "../record/RunState.ts"
import { withoutKeyLine } from "../replies/withoutKeyLine.ts"
import { gitEntries, Repository } from "../services/Repository.ts"
import { runFiles, RunStore } from "../services/RunStore.ts"
import { Settings } from "../services/Settings.ts"
import type { Spec } from "../spec/index.ts"
import type { Brief } from "./parts.ts"

/** The run's spec, as its snapshot has it. */
export class Snapshot extends Context.Service<Snapshot, Spec>()("specship/core/Snapshot") {}

const guideFiles = ["AGENTS.md", "CLAUDE.md", "CONTRIBUTING.md", ".github/CONTRIBUTING.md", "docs/CONTRIBUTING.md"]

const guidesIn = Effect.fnUntraced(function* (tree: string) {
  const { guides } = yield* RunState
  const known = guides.get(tree)
  if (known !== undefined) return known
  const found = yield* gitEntries(["ls-tree", "-z", "--name-only", "--full-tree", tree, ...guideFiles])
  guides.set(tree, found)
  return found
})

export const currentBrief: Effect.Effect<
  Brief,
  Failure,
  Snapshot | Journal | Repository | RunState | RunStore | Settings
> = Effect.gen(function* () {
  const store = yield* RunStore
  const checkpoint = yield* (yield* Journal).checkpoint
  const { checks, folder } = yield* Settings
  const { work, accounts } = checkpoint
  const { baseline, base, verdicts } = revisionOf(checkpoint)
  const planReview = verdicts["plan-review"] ? yield* store.read(runFiles.planReview) : null
  return {
    spec: yield* Snapshot,
    pullRequestContext: yield* store.read(runFiles.pullRequestContext),
    checks,
    folder,
    baseline: baseline?.checks ?? [],
    ignoredPaths: work?.ignoredByTurns ?? [],
    recentSubjects: base?.recentSubjects ?? [],
    guides: base === null ? [] : yield* guidesIn(base.tree),
    plan: yield* store.read(runFiles.plan),
    planNotes: withoutKeyLine(planReview ?? "", "PLAN_REVIEW_DECISION"),
    accounts,
    changedPaths:
      base === null || work === null || work.tree === base.tree
        ? []
        : (yield* (yield* Repository).diff(base.tree, work.tree)).files.map(({ path }) => path),
  }
})
