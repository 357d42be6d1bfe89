import {
  caveatsOf,
  type Checkpoint,
  type CheckOutcome,
  clearedConcernsOf,
  clip,
  type Criterion,
  type CriterionEvidence,
  decodeEvents,
  describeConcern,
  type FileProblem,
  Journal,
  placeOf,
  readAssumptions,
  Repository,
  resultOf,
  revisionOf,
  runFiles,
  type RunResult,
  RunStore,
  Snapshot,
  withoutKeyLine,
  type Worktree,
} from "@specship/core/internal"
import { Effect } from "effect"
import { type NextStep, reportedNextStep } from "../wording.ts"
import { type History, historyOf } from "./history.ts"
import { type ProofText, proofText } from "./proofText.ts"
import type { Safe } from "./redacting.ts"
import { relativePaths } from "./relativePaths.ts"
import { readRevisions, type RevisionSummary } from "./revisions.ts"

/** The id is empty for a requirement that the scope review listed. */
export interface JudgedCriterion extends Criterion {
  readonly verdict: CriterionEvidence["verdict"]
  readonly evidence: string
}

/** What every report is drawn from. Its text is free of secrets, and not yet escaped or cut. */
export interface Report {
  readonly id: string
  readonly title: string
  readonly startedAt: number
  readonly source: string
  readonly result: RunResult
  readonly next: NextStep | null
  /** What each write turn said that it did and could not do, oldest first. */
  readonly accounts: ReadonlyArray<string>
  /** The plan's. Empty if it made none. */
  readonly assumptions: string
  /** Whether the spec does. If not, `criteria` are what the scope review found that it asks for. */
  readonly listsCriteria: boolean
  readonly criteria: ReadonlyArray<JudgedCriterion>
  /** Only if there are no `criteria` to show in its place. */
  readonly scopeReply: string
  readonly checks: ReadonlyArray<CheckOutcome>
  /** What has to be said before the checks can be read, if anything. */
  readonly checksNote: string | null
  readonly caveats: ReadonlyArray<string>
  readonly blockers: ReadonlyArray<FileProblem>
  /** What the tests prove, in a sentence, and the tests that it is about. */
  readonly proof: ProofText | null
  /** The concerns about tests that the test review accepted. Any others are among the caveats. */
  readonly concerns: ReadonlyArray<{ readonly concern: string; readonly reason: string }>
  readonly leftOut: ReadonlyArray<string>
  readonly worktreeChecks: Worktree["proofs"]
  /** Empty for a run that has had only one. */
  readonly revisions: ReadonlyArray<RevisionSummary>
  readonly history: History
}

export interface RunRecord {
  readonly dir: string
  readonly checkpoint: Checkpoint
  readonly criteria: ReadonlyArray<Criterion>
  readonly plan: string
  readonly scopeReply: string
  readonly history: History
  readonly revisions: ReadonlyArray<RevisionSummary>
  /** Takes the folders of this machine out of the paths in a text. */
  readonly relative: (text: string) => string
}

/** A run that failed over one of its files still gets its reports. */
export const readIfAble = (name: string): Effect.Effect<string | null, never, RunStore> =>
  RunStore.use((store) => Effect.orElseSucceed(store.read(name), () => null))

export const readRecord: Effect.Effect<RunRecord, never, Journal | RunStore | Repository | Snapshot> = Effect.gen(
  function* () {
    const { dir } = yield* RunStore
    const checkpoint = yield* (yield* Journal).checkpoint
    const { criteria } = yield* Snapshot
    // Progress is most of the log, and no report shows it.
    const lines = ((yield* readIfAble(runFiles.events)) ?? "").split("\n")
    const events = decodeEvents(lines.filter((line) => !line.includes('"_tag":"TurnProgress"')).join("\n"))
    const { mainClone, checkout, commonDir } = yield* Repository
    const relative = yield* relativePaths(mainClone, [checkpoint.worktree?.path ?? "", dir, checkout, commonDir])
    return {
      dir,
      checkpoint,
      criteria,
      plan: (yield* readIfAble(runFiles.plan)) ?? "",
      scopeReply: criteria.length === 0 ? ((yield* readIfAble(runFiles.scopeReview)) ?? "") : "",
      history: historyOf(events),
      revisions: yield* readRevisions(checkpoint),
      relative,
    }
  },
)

const checksNoteOf = (checkpoint: Checkpoint): string | null => {
  const { verification } = revisionOf(checkpoint)
  if (verification === null) return "The checks have not run on the change."
  if (verification.tree !== checkpoint.work?.tree) return "The work has changed since these checks ran."
  if (!verification.hasReport)
    return `A replaced verify phase ${verification.approved ? "approved" : "refused"} the work.`
  if (verification.setupFailed) return "Set-up failed on the changed tree."
  return verification.checks.length === 0 ? "No check was run." : null
}

const longestExcerpt = 2000

/** The spec's criteria, and after them whatever else the scope review answered for. */
const judgedCriteria = (
  criteria: ReadonlyArray<Criterion>,
  answers: ReadonlyArray<CriterionEvidence>,
): ReadonlyArray<JudgedCriterion> => {
  const byId = new Map(answers.map((answer) => [answer.id, answer]))
  const ids = new Set(criteria.map(({ id }) => id))
  return [
    ...criteria.map(({ id, text }) => ({ verdict: "noEvidence" as const, evidence: "", ...byId.get(id), id, text })),
    ...answers
      .filter(({ id }) => !ids.has(id))
      .map((answer) => ({ ...answer, id: "", text: answer.text ?? "Something else that the spec asks for" })),
  ]
}

export const reportOf = (
  { dir, checkpoint, criteria, plan, scopeReply, history, revisions, relative }: RunRecord,
  safe: Safe,
): Report => {
  const { failure, source, work } = checkpoint
  const revision = revisionOf(checkpoint)
  const { verification } = revision
  const result = resultOf(checkpoint, dir)
  const judged = judgedCriteria(criteria, revision.evidence)
  const shown = (text: string): string => relative(safe(text))
  const problems = (list: ReadonlyArray<FileProblem> = []): ReadonlyArray<FileProblem> =>
    list.map(({ path, problem }) => ({ path: safe(path), problem: safe(problem) }))

  return {
    id: checkpoint.id,
    title: safe(checkpoint.title),
    startedAt: checkpoint.startedAt,
    source: safe(placeOf(source)),
    result: { ...result, failure: failure && { ...failure, message: safe(failure.message) } },
    next: reportedNextStep(result, checkpoint),
    accounts: [...new Set(checkpoint.accounts.map(({ text }) => shown(text)))].filter(Boolean),
    assumptions: clip(shown(readAssumptions(plan)), longestExcerpt),
    listsCriteria: criteria.length > 0,
    criteria: judged.map(({ id, text, verdict, evidence }) => ({
      id: safe(id),
      text: shown(text),
      verdict,
      evidence: shown(evidence),
    })),
    scopeReply: judged.length === 0 ? clip(shown(withoutKeyLine(scopeReply, "SCOPE_DECISION")), longestExcerpt) : "",
    checks: verification?.checks.map((check) => ({ ...check, command: safe(check.command) })) ?? [],
    checksNote: checksNoteOf(checkpoint),
    // A run that stopped before its checks has a failure to explain it, and no work to cast doubt on.
    caveats: failure !== null && verification === null ? [] : caveatsOf(checkpoint).map(shown),
    blockers: problems(verification?.blockers),
    proof:
      verification?.proof && verification.tree === checkpoint.work?.tree ? proofText(verification.proof, safe) : null,
    concerns: clearedConcernsOf(checkpoint).map((cleared) => ({
      concern: safe(describeConcern(cleared)),
      reason: shown(cleared.reason),
    })),
    leftOut: [...new Set([...(work?.leftOut ?? []), ...(work?.ignoredByTurns ?? [])])].map(safe),
    worktreeChecks: checkpoint.worktree?.proofs.map(({ holds, reason }) => ({ holds, reason: safe(reason) })) ?? [],
    revisions: revisions.map(({ cause, change, commit }) => ({ cause: safe(cause), change: safe(change), commit })),
    history: {
      ...history,
      notices: history.notices.map(safe),
      spans: history.spans.map((span) => ({ ...span, model: span.model && safe(span.model) })),
    },
  }
}
