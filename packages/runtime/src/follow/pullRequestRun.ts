import {
  type Checkpoint,
  encodeCheckpoint,
  fence,
  fingerprint,
  firstCheckpoint,
  firstRevision,
  mergeBaseOf,
  noOptions,
  type PullRequest,
  PullRequests,
  Repository,
  revisionOf,
  runFiles,
  Secrets,
} from "@specship/core/internal"
import { type Layout, listRunFolders, makeRunFolder, newRunId, readCheckpoint, resolveBase } from "@specship/host"
import { worktreePath } from "@specship/preflight"
import { Clock, Effect } from "effect"
import type { Tips } from "./pendingWork.ts"

/** The newest run that delivers to a pull request, if this clone has one. */
export const findRunOf = Effect.fnUntraced(function* (layout: Layout, { url }: PullRequest) {
  for (const dir of (yield* listRunFolders(layout)).toSorted().toReversed()) {
    const checkpoint = yield* Effect.orElseSucceed(readCheckpoint(dir), () => null)
    if (checkpoint && checkpoint.status !== "discarded" && revisionOf(checkpoint).delivery?.pullRequest === url)
      return dir
  }
  return null
})

const task =
  "This change is already written, and is in review as a pull request. Keep what it does, and do what the feedback asks."

/** A run whose first revision is the pull request as it stands. Nothing has judged that yet. */
export const createRunFor = Effect.fnUntraced(function* (
  pull: PullRequest,
  tips: Tips,
  configFolder: string,
  customWorkflow: boolean,
) {
  const { checkout } = yield* Repository
  const { redact } = yield* Secrets
  const description = yield* (yield* PullRequests).description(pull.number)
  const title = yield* redact(description?.title || `Pull request ${pull.number}`)
  // In a fence, the lists of a description are not read as criteria.
  const described = description?.text
    ? `\nIts description:\n\n${fence(yield* redact(description.text), "markdown")}\n`
    : ""

  const base = yield* resolveBase(yield* mergeBaseOf(tips.base, tips.head), checkout)
  const { commit, tree } = yield* resolveBase(tips.head, checkout)
  const id = newRunId()
  // The pull request's own branch may be checked out here, or hold commits that were never meant to be pushed.
  const branch = `specship/pr-${pull.number}-${id.split("-").at(-1)}`
  const options = { base: base.commit, targetBranch: pull.base.branch, remoteBranch: pull.head.branch }
  const delivery = { commit, tree, subject: title, parent: null, pushed: commit, pullRequest: pull.url }
  const spec = `# ${title}\n\n${task}\n${described}`
  const checkpoint: Checkpoint = {
    ...firstCheckpoint({
      id,
      startedAt: yield* Clock.currentTimeMillis,
      checkout,
      title,
      source: { _tag: "Text", name: pull.url },
      specFingerprint: fingerprint(spec),
      options: { ...noOptions, ...options, openPr: true, configFolder, customWorkflow },
    }),
    phases: ["snapshot", "preflight", "triage", "implement"],
    steps: { triage: "light", implement: null },
    worktree: {
      path: yield* worktreePath(branch),
      branch,
      adopted: false,
      userFiles: [],
      ready: false,
      proofs: [],
    },
    work: { head: commit, tree, rewrittenFrom: null, setUpFor: null, leftOut: [], ignoredByTurns: [] },
    revisions: [{ ...firstRevision, base: { ...base, branch: pull.base.branch }, delivery }],
  }
  return yield* makeRunFolder(id, {
    [runFiles.spec]: spec,
    [runFiles.checkpoint]: encodeCheckpoint(checkpoint),
  })
})
