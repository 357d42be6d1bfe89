import { Effect, Fiber } from "effect"
import { diagnostic, type Failure, type Retryable } from "../failures.ts"
import { withInstructions } from "../prompts/parts.ts"
import { Journal } from "../record/Journal.ts"
import { increment, RunState } from "../record/RunState.ts"
import { recordWritePhase } from "../record/write/runRecord.ts"
import { dropSteps, recordClosedTurn, recordOpenTurn } from "../record/write/stepRecord.ts"
import { type Access, Agent } from "../services/Agent.ts"
import { isAgentConfined } from "../services/Sandbox.ts"
import { accessOf, type ModelChoice, modelOfRole, Settings } from "../services/Settings.ts"
import { type MainCloneCheck, TurnGuard } from "../services/TurnGuard.ts"
import { type WorkingDirectory, Workspace } from "../services/Workspace.ts"
import { Worktrees } from "../services/Worktrees.ts"
import { listSome } from "../text/clip.ts"
import { agentRun, type AgentRunServices, type ToolCalls } from "./agentRun.ts"
import { withinBudget } from "./budget.ts"
import { phase, Position } from "./phase.ts"
import { retrying } from "./retrying.ts"
import { turnPrefix } from "./step.ts"
import { finishWriteTurn, recordedReply, saveTurnFile } from "./turnRecord.ts"

export type TurnServices = AgentRunServices | TurnGuard | Workspace | Worktrees

export interface TurnOptions {
  /** By default `implement` and `fix` write, and every other role reads. */
  readonly access?: Access
  /** By default the role's model from the config. */
  readonly model?: string | ModelChoice
}

interface Turn {
  readonly role: string
  readonly prompt: string
  readonly access: Access
  readonly model: ModelChoice | null
  readonly phase: string
  /** Where the checkpoint records that it is finished. */
  readonly path: string
}

export const modelFor = Effect.fnUntraced(function* (role: string) {
  const { model } = (yield* (yield* Journal).checkpoint).options
  return modelOfRole(yield* Settings, role, model)
})

const notWatching = Effect.succeed<MainCloneCheck>(() => Effect.void)

/** One guarded try. `changed` names what a reader wrote, which invalidates its reply. */
const attempt = Effect.fnUntraced(function* ({ path, phase: inPhase, ...turn }: Turn) {
  const journal = yield* Journal
  const workspace = yield* Workspace
  yield* withinBudget

  const id = `${String(yield* journal.count("turns")).padStart(3, "0")}-${turn.role.replaceAll(/[^\w-]/g, "_")}`
  yield* saveTurnFile(`turns/${id}.prompt.md`, turn.prompt)
  const tools: ToolCalls = { calls: [], isComplete: (yield* Agent).reportsToolCalls }
  // The main clone is checked at the same time as the agent's own folder, both before and after.
  const scope = yield* Effect.scope
  const beside = Effect.forkIn(scope, { startImmediately: true })
  // A confined agent cannot write there, so any change is the user's.
  const isConfined = yield* isAgentConfined(turn.role)
  const watching = Fiber.join(yield* beside(isConfined ? notWatching : (yield* TurnGuard).watchMainClone))
  const mainCloneIsSafe = yield* Effect.cached(
    Effect.flatMap(watching, (guard) => guard(tools.isComplete ? tools.calls : null)),
  )

  const run = (directory: WorkingDirectory): Effect.Effect<string, Failure | Retryable, AgentRunServices> =>
    watching.pipe(
      Effect.andThen(agentRun({ ...turn, ...directory, id }, inPhase, tools)),
      Effect.tap(beside(mainCloneIsSafe)),
    )

  yield* recordOpenTurn(path, id, turn.access === "write")
  yield* Effect.addFinalizer(() => recordClosedTurn(path, false))
  const guarded =
    turn.access === "write"
      ? workspace
          .writing(`the ${turn.role} turn`, (directory) => Effect.tap(run(directory), finishWriteTurn(path)))
          .pipe(Effect.map((value) => ({ value, changed: [] })))
      : journal.save.pipe(
          Effect.andThen(workspace.reading(run, { isConfined })),
          Effect.tap(({ changed }) => recordClosedTurn(path, changed.length === 0)),
        )
  const warn = Effect.catch(mainCloneIsSafe, ({ message }) => journal.notice(message))
  const result = yield* Effect.result(Effect.onInterrupt(guarded, () => warn))
  yield* mainCloneIsSafe
  return yield* Effect.fromResult(result)
}, Effect.scoped)

const read = Effect.fnUntraced(function* (turn: Turn) {
  const first = yield* retrying(attempt(turn))
  if (first.changed.length === 0) return first.value
  const journal = yield* Journal
  yield* journal.notice(`The reading copy changed (${listSome(first.changed)}), so ${turn.role} is asked again.`)
  const { value, changed } = yield* retrying(attempt(turn))
  if (changed.length === 0) return value
  return yield* diagnostic(
    { _tag: "ReadingCopyChanged", paths: changed },
    `The reading copy was changed twice during the ${turn.role} turn (${listSome(changed)}), so the replies do not count. The work itself is untouched. Tell the reading roles not to write, in "instructions", or give them another model.`,
  )
})

const write = Effect.fnUntraced(function* (turn: Turn) {
  yield* (yield* Worktrees).setUp
  yield* recordWritePhase(turn.phase)
  const currentTree = Effect.map((yield* Journal).checkpoint, ({ work }) => work?.tree)
  const before = yield* currentTree
  // A turn that a guard stopped, and that left no other edit, is worth asking again on resume.
  const dropIfUnchanged = Effect.flatMap(currentTree, (after) =>
    dropSteps((path) => path === turn.path && after === before),
  )
  return (yield* Effect.tapError(retrying(attempt(turn)), () => dropIfUnchanged)).value
})

/**
 * One agent turn, with retry, rollback, deadline, budget and guards. A reader gets a copy of the work, and a writer
 * the worktree. A finished turn is never repeated: a resume gives its reply back.
 */
export const turn = Effect.fnUntraced(function* (
  role: string,
  prompt: string,
  options: TurnOptions = {},
): Effect.fn.Return<string, Failure, TurnServices> {
  const position = yield* Position
  if (position === null) return yield* phase(role, turn(role, prompt, options))

  const asked = turnPrefix(position.path) + role
  const path = `${asked}#${increment((yield* RunState).turnsAsked, asked)}`
  const reply = yield* recordedReply(path)
  if (reply !== null) return reply

  const { instructions } = yield* Settings
  const { access = accessOf(role), model } = options
  return yield* (access === "write" ? write : read)({
    role,
    prompt: withInstructions(prompt, [instructions.all, instructions[role]]),
    access,
    model: typeof model === "string" ? { id: model, params: {} } : (model ?? (yield* modelFor(role))),
    phase: position.phase,
    path,
  })
})
