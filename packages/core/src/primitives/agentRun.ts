import { join } from "node:path"
import { Duration, Effect, Exit, Queue, type Schema } from "effect"
import { type Diagnostic, diagnostic, type Failure, restate, type Retryable } from "../failures.ts"
import { Journal } from "../record/Journal.ts"
import { RunState } from "../record/RunState.ts"
import { addUsage, type Usage } from "../record/Usage.ts"
import { recordUsage } from "../record/write/runRecord.ts"
import { type Activity, Agent, type ToolCall, type TurnRequest } from "../services/Agent.ts"
import { runFiles, RunStore } from "../services/RunStore.ts"
import { isAgentConfined, Sandbox, withPurpose } from "../services/Sandbox.ts"
import { Secrets } from "../services/Secrets.ts"
import { Settings } from "../services/Settings.ts"
import { clip } from "../text/clip.ts"
import { oneLine, plain } from "../text/plain.ts"
import { SharedBudget, warnIfUncounted, withinBudget } from "./budget.ts"
import { outcomeOf } from "./phase.ts"
import { replyFile, saveTurnFile } from "./turnRecord.ts"

export type AgentRunServices = Agent | Journal | RunState | RunStore | Sandbox | Secrets | Settings

/** Many back ends report usage just before the reply. A turn that is that close to its end may finish. */
const budgetGrace = Duration.seconds(2)
const stderrKept = 8000
const actionsKept = 20
const noticesKept = 20

/** All that a back end has reported in one run. */
interface Observed {
  usage: Usage | null
  stderr: string
  details: Readonly<Record<string, Schema.Json>> | null
  lastActions: ReadonlyArray<string>
  notices: ReadonlyArray<string>
}

export interface ToolCalls {
  readonly calls: Array<ToolCall>
  /** Whether the agent reports every write and shell call. */
  isComplete: boolean
}

const timedOut = (role: string, seconds: number): Diagnostic =>
  diagnostic(
    { _tag: "TurnTimedOut", role, seconds },
    `The ${role} turn did not finish within ${seconds} seconds, and was ended. If it needs longer, raise limits.turnTimeoutSeconds.`,
  )

/** Leaves the evidence of a run that did not finish, and points the failure at it. */
const diagnose = Effect.fnUntraced(function* (request: Omit<TurnRequest, "report">, seen: Observed, failure: Failure) {
  const store = yield* RunStore
  const { redact } = yield* Secrets
  const file = runFiles.waitDiagnostics(yield* (yield* Journal).count("waitDiagnostics"))
  const stderr = plain(yield* redact(seen.stderr)).trim()
  const diagnostics = {
    turn: request.id,
    role: request.role,
    model: request.model,
    status: failure.reason._tag === "AgentFailed" ? failure.reason.status : failure.reason._tag,
    error: failure.message,
    details: seen.details,
    lastEvents: seen.lastActions,
    stderr,
  }
  yield* store.write(file, yield* redact(JSON.stringify(diagnostics, null, 2)))
  const errorOutput = stderr === "" ? "" : `\nIts error output ends:\n${stderr.slice(-600)}`
  const note = (yield* isAgentConfined(request.role))
    ? yield* (yield* Sandbox).explain(`${failure.message}\n${stderr}`)
    : null
  const cause = note === null ? "" : `\n${note}`
  return yield* restate(failure, {
    message: `${failure.message}${errorOutput}${cause}\nDiagnostics: ${join(store.dir, file)}`,
  })
})

/** One run of the agent, with its deadline, budgets, events and diagnostics. Its calls are added to `tools`. */
export const agentRun = Effect.fnUntraced(function* (
  request: Omit<TurnRequest, "report">,
  phase: string,
  tools: ToolCalls,
): Effect.fn.Return<string, Failure | Retryable, AgentRunServices> {
  const agent = yield* Agent
  const journal = yield* Journal
  const state = yield* RunState
  const { redact } = yield* Secrets
  const seconds = (yield* Settings).limits.turnTimeoutSeconds
  const { id: turn, role, model } = request
  const seen: Observed = { usage: null, stderr: "", details: null, lastActions: [], notices: [] }
  const progress = yield* Queue.unbounded<string | null>()

  const report = (activity: Activity): void => {
    if (activity._tag === "Stderr") seen.stderr = (seen.stderr + activity.text).slice(-stderrKept)
    else if (activity._tag === "Details") seen.details = { ...seen.details, ...activity.details }
    else if (activity._tag === "Notice") seen.notices = [...seen.notices, activity.text].slice(0, noticesKept)
    else if (activity._tag === "ReportsToolCalls") tools.isComplete = true
    else if (activity._tag === "Usage") {
      seen.usage = addUsage(seen.usage, activity.usage)
      state.spent = addUsage(state.spent, activity.usage)
      Queue.offerUnsafe(progress, null)
    } else {
      tools.calls.push(activity)
      seen.lastActions = [...seen.lastActions, activity.summary].slice(-actionsKept)
      Queue.offerUnsafe(progress, activity.summary)
    }
  }

  const show = Effect.fnUntraced(function* (summary: string | null) {
    const action = summary === null ? null : oneLine(clip(yield* redact(summary), 300))
    const spent = { tokens: seen.usage?.totalTokens ?? 0, costUsd: seen.usage?.costUsd }
    yield* journal.emit({ _tag: "TurnProgress", turn, role, phase, action, ...spent })
  })
  const watch = Queue.take(progress).pipe(
    Effect.flatMap((summary) => Effect.uninterruptible(show(summary))),
    Effect.andThen(Effect.tapError(withinBudget, () => Effect.sleep(budgetGrace))),
    Effect.forever,
  )

  yield* yield* SharedBudget
  const promptBytes = Buffer.byteLength(request.prompt)
  yield* journal.emit({ _tag: "TurnStarted", turn, role, phase, model, promptBytes })
  const reply = yield* agent.run({ ...request, report }).pipe(
    withPurpose(request.access, request.cwd),
    Effect.raceFirst(watch),
    Effect.timeoutOrElse({ duration: Duration.seconds(seconds), orElse: () => Effect.fail(timedOut(role, seconds)) }),
    Effect.tap(({ text }) => saveTurnFile(replyFile(turn), text, { sync: true })),
    Effect.onExit(
      Effect.fnUntraced(function* (exit) {
        const { usage } = seen
        yield* Effect.forEach(yield* Queue.clear(progress), show)
        if (usage !== null) yield* recordUsage(role, usage)
        if (Exit.isSuccess(exit)) yield* warnIfUncounted(usage)
        for (const text of seen.notices)
          yield* journal.notice(`In the ${role} turn: ${oneLine(clip(yield* redact(text), 600))}`)
        const sent = (Exit.isSuccess(exit) ? exit.value.model : null) ?? model
        yield* journal.emit({ _tag: "TurnEnded", turn, role, phase, outcome: outcomeOf(exit), model: sent, usage })
        yield* Effect.annotateCurrentSpan({
          "gen_ai.request.model": sent?.id ?? "default",
          "gen_ai.usage.input_tokens": usage?.inputTokens ?? 0,
          "gen_ai.usage.output_tokens": usage?.outputTokens ?? 0,
        })
      }),
    ),
    Effect.catchTags({
      Diagnostic: (failure) => diagnose(request, seen, failure),
      Resumable: (failure) =>
        seen.details === null || failure.reason._tag === "BudgetReached"
          ? Effect.fail(failure)
          : diagnose(request, seen, failure),
    }),
    Effect.withSpan(`turn ${role}`, { attributes: { "specship.turn": turn } }, { captureStackTrace: false }),
  )
  return reply.text
})
