import {
  addUsage,
  diagnostic,
  type Failure,
  type ModelChoice,
  noticeIfInRun,
  type Retryable,
  retrying,
  type TurnRequest,
  type Usage,
} from "@specship/core/internal"
import { Cause, Effect, Exit, Option } from "effect"
import {
  askWhile,
  classify,
  describeCallError,
  describeRunEnding,
  limitReached,
  reasonOf,
  runFailed,
} from "../parent/failures.ts"
import type { CallError, Child } from "../parent/startChild.ts"
import { applyResult } from "./applyResult.ts"
import { closeTurn, type CloudServices, recordEnding } from "./closeTurn.ts"
import { branchOf, type CloudTurn, readTurn, saveTurn } from "./CloudTurn.ts"
import { followRun, usageBeyond } from "./followRun.ts"
import { pushBranch } from "./remote.ts"
import { withCloudNote } from "./withCloudNote.ts"

export interface CloudJob {
  readonly request: TurnRequest
  readonly turn: CloudTurn
  /** Otherwise Cursor may have the agent already. */
  readonly isNew: boolean
  readonly child: Child
  readonly tempDir: string
  readonly model: ModelChoice
  readonly repository: string
}

const startFailure = ({ request, repository }: CloudJob, failure: CallError): Failure | Retryable =>
  reasonOf(failure) === "Misconfigured" ||
  (failure._tag === "Threw" && failure.error.name === "IntegrationNotConnectedError")
    ? diagnostic(
        { _tag: "ServiceFailed", service: "Cursor" },
        `Cursor refused to start a cloud agent on ${repository} (${describeCallError(failure)}). Give Cursor write access to it at https://cursor.com/dashboard. If that address is wrong, set "repository" beside "runtime" in specship.json.`,
        failure,
      )
    : classify(failure, `starting the ${request.role} turn`)

const startOrReattach = Effect.fnUntraced(function* (job: CloudJob) {
  const { request, turn, child, model, repository } = job
  const { agentId, role } = turn
  const found = job.isNew
    ? null
    : yield* askWhile(`looking for the cloud agent ${agentId}`, child, { _tag: "FindCloud", agentId })
  if (found !== null) {
    request.report({ _tag: "Notice", text: `The ${role} turn was reattached to its cloud agent, ${agentId}.` })
    return found
  }
  const branch = branchOf(turn)
  yield* pushBranch(turn.remote, branch, turn.start)
  const start = { agentId, role, prompt: withCloudNote(request, branch), model, repository, branch }
  yield* Effect.mapError(child.ask({ _tag: "StartCloud", start }), (failure) => startFailure(job, failure))
  return null
})

/** The reply of a run that has ended. As with a local agent, a writer that failed keeps its edits. */
const takeAnswer = Effect.fnUntraced(function* (job: CloudJob, { run, commit }: NonNullable<CloudTurn["ended"]>) {
  const { request, turn, tempDir } = job
  request.report({ _tag: "Details", details: { runStatus: run.status, runError: run.error?.message ?? null } })
  const pause = limitReached(turn.role, run)
  if (pause !== null) return yield* pause
  if (commit !== null && commit !== turn.start) yield* applyResult(request.cwd, turn.start, commit, tempDir)
  const page = `https://cursor.com/agents/${turn.agentId}`
  if (run.status !== "finished") {
    return yield* runFailed(
      run.status,
      `${describeRunEnding(turn.role, run)} See ${page}. A resume starts a new agent.`,
    )
  }
  if (!turn.writes || commit !== null) return run.text
  return yield* runFailed(
    "error",
    `The branch ${branchOf(turn)} is gone from ${turn.remote}, and the ${turn.role} turn's work with it. See ${page}. A resume starts a new agent.`,
  )
})

const willBeRetried = (exit: Exit.Exit<unknown, Failure | Retryable>): boolean =>
  Exit.isFailure(exit) && Option.exists(Cause.findErrorOption(exit.cause), ({ _tag }) => _tag === "Retryable")

/** Takes a recorded agent from wherever it is to its reply. However that ends, short of a retry, the agent is closed. */
export const runCloudTurn = (job: CloudJob): Effect.Effect<string, Failure | Retryable, CloudServices> => {
  const { request, turn, child } = job
  let { counted } = turn
  const count = (total: Usage | null): void => {
    const usage = usageBeyond(counted, total)
    if (usage === null) return
    counted = addUsage(counted, usage)
    request.report({ _tag: "Usage", usage })
  }

  const awaitEnding = Effect.gen(function* () {
    const found = yield* startOrReattach(job)
    const run = found !== null && found.status !== "running" ? found : yield* followRun(child, turn.agentId, count)
    count(run.usage)
    return yield* retrying(recordEnding(turn, run))
  })

  const close = Effect.fnUntraced(function* (exit: Exit.Exit<string, Failure | Retryable>) {
    if (!willBeRetried(exit)) {
      yield* Effect.catch(closeTurn(yield* readTurn(turn.agentId)), ({ message }) => noticeIfInRun(message))
    }
    const latest = yield* readTurn(turn.agentId)
    count(latest.ended?.run.usage ?? null)
    // A turn that has answered is asked again only after a crash, which also lost its usage.
    if (Exit.isFailure(exit)) yield* saveTurn({ ...latest, counted })
  })

  return (turn.ended === null ? awaitEnding : Effect.succeed(turn.ended)).pipe(
    Effect.flatMap((ended) => takeAnswer(job, ended)),
    Effect.onExit((exit) => Effect.catch(close(exit), ({ message }) => noticeIfInRun(message))),
  )
}
