import { randomUUID } from "node:crypto"
import {
  fingerprint,
  gitLine,
  Journal,
  replyFile,
  Repository,
  revisionOf,
  RunStore,
  type TurnRequest,
} from "@specship/core/internal"
import { Effect } from "effect"
import { type CloudTurn, readTurns, saveTurn } from "./CloudTurn.ts"
import { commitWork } from "./commitWork.ts"

/** Whether its answer is still to come, or came and was lost to a crash or a pause before the reply was saved. */
const isUnused = Effect.fnUntraced(function* ({ ended, turn, start, writes }: CloudTurn) {
  if (writes && ended?.commit === null) return false
  if (
    ended !== null &&
    (ended.run.status !== "finished" || (yield* (yield* RunStore).read(replyFile(turn))) !== null)
  ) {
    return false
  }
  // A run that has moved to another clone lacks these commits.
  return yield* Effect.isSuccess((yield* Repository).git(["rev-list", "-1", start, ended?.commit ?? start, "--"]))
})

/**
 * The record of the agent that was already asked this very question, or else a new one. It is added to `claimed`, which
 * holds the agents that other turns of this process are using or have used.
 */
export const claimTurn = Effect.fnUntraced(function* (request: TurnRequest, remote: string, claimed: Set<string>) {
  const { id, role, access, cwd, prompt, model } = request
  const checkpoint = yield* (yield* Journal).checkpoint
  const base = revisionOf(checkpoint).base?.commit ?? (yield* gitLine(["rev-parse", "HEAD"], { cwd }))
  const tree = checkpoint.work?.tree ?? `${base}^{tree}`
  const key = fingerprint(JSON.stringify([role, access, prompt, model, tree]))

  const unused = yield* Effect.filter(
    (yield* readTurns).filter((turn) => turn.key === key),
    isUnused,
  )
  const earlier = unused.find(({ agentId }) => !claimed.has(agentId))
  const agentId = earlier?.agentId ?? `bc-${randomUUID()}`
  claimed.add(agentId)
  if (earlier !== undefined) return { turn: yield* saveTurn({ ...earlier, turn: id }), isNew: false }

  const start = yield* commitWork({ base, tree, remote, agentId })
  const writes = access === "write"
  const turn = { agentId, key, turn: id, role, writes, remote, start, counted: null, ended: null, isClosed: false }
  return { turn: yield* saveTurn(turn), isNew: true }
})
