import {
  Agent,
  bindServices,
  type Journal,
  type ModelChoice,
  noticeIfInRun,
  RunStore,
  type TurnRequest,
} from "@specship/core/internal"
import { Effect, Layer } from "effect"
import { claimTurn } from "./cloud/claimTurn.ts"
import { closeTurn, type CloudServices } from "./cloud/closeTurn.ts"
import { branchOf, type CloudTurn, readTurns } from "./cloud/CloudTurn.ts"
import { checkRemote, findRemote } from "./cloud/remote.ts"
import { runCloudTurn } from "./cloud/runCloudTurn.ts"
import { makeModelResolver } from "./parent/modelResolver.ts"
import { startChildIn } from "./parent/startChild.ts"
import type { CursorCloudSettings } from "./protocol.ts"

const closeWhere = (matches: (turn: CloudTurn) => boolean): Effect.Effect<void, never, CloudServices> => {
  const tell = Effect.catch(({ message }: { readonly message: string }) => noticeIfInRun(message))
  return tell(
    Effect.flatMap(readTurns, (turns) =>
      Effect.forEach(turns.filter(matches), (turn) => tell(closeTurn(turn)), { discard: true }),
    ),
  )
}

/**
 * Cursor's cloud agents, through its SDK. Each turn has a new agent, which works on a temporary branch of the remote.
 * Turns need the run's `Verifier`, which screens what is pushed.
 */
export const cursorCloudLayer = (
  settings: CursorCloudSettings = {},
): Layer.Layer<Agent, never, CloudServices | Journal> =>
  Layer.effect(
    Agent,
    Effect.gen(function* () {
      const bind = yield* bindServices<CloudServices | Journal>()
      const { resolve, checkAll } = makeModelResolver()
      const claimed = new Set<string>()
      let hasRun = false
      // For agents whose retries ran out, or that a crash left and nothing asked for again. A resume that stops
      // before its first turn leaves them to the next one.
      yield* Effect.addFinalizer(() => (hasRun ? bind(closeWhere(() => true)) : Effect.void))

      const check = Effect.fn("Agent.check")(
        function* (_cwd: string, models: ReadonlyArray<ModelChoice | null>) {
          const { child } = yield* startChildIn((yield* RunStore).dir)
          yield* Effect.all([checkAll(child, models), checkRemote(settings)], { concurrency: 2 })
        },
        Effect.scoped,
        bind,
      )

      const run = Effect.fn("Agent.run")(
        function* (request: TurnRequest) {
          const { report } = request
          hasRun = true
          // It makes no call on this machine, so a change in the main clone is the user's.
          report({ _tag: "ReportsToolCalls" })
          const { child, tempDir } = yield* startChildIn((yield* RunStore).dir, report)
          const remote = yield* findRemote(settings)
          const model = yield* resolve(child, request.model)
          const { turn, isNew } = yield* claimTurn(request, remote.name, claimed)
          report({ _tag: "Details", details: { model, agentId: turn.agentId, branch: branchOf(turn) } })
          // An agent that a crash left with an outdated question would go on spending.
          yield* closeWhere(({ agentId, role, key }) => role === turn.role && key !== turn.key && !claimed.has(agentId))

          const job = { request, turn, isNew, child, tempDir, model, repository: remote.repository }
          const release = Effect.sync(() => claimed.delete(turn.agentId))
          return { text: yield* Effect.onError(runCloudTurn(job), () => release), model }
        },
        Effect.scoped,
        bind,
      )

      return Agent.of({ reportsToolCalls: false, borrowedFiles: [], check, recover: () => Effect.void, run })
    }),
  )
