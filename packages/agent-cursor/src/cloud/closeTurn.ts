// The end of a cloud agent: its run is stopped, its work is fetched, and only then are its branches deleted.
import { join } from "node:path"
import {
  changedPaths,
  diagnostic,
  type Failure,
  isAncestor,
  type Locks,
  noticeIfInRun,
  type Processes,
  Repository,
  RunStore,
} from "@specship/core/internal"
import { Effect } from "effect"
import { askWhile } from "../parent/failures.ts"
import { startChildIn } from "../parent/startChild.ts"
import { CloudRun } from "../protocol.ts"
import { branchOf, cloudFolder, type CloudTurn, readTurns, saveTurn } from "./CloudTurn.ts"
import { deleteBranches, fetchBranch, listBranches } from "./remote.ts"

export type CloudServices = Locks | Processes | Repository | RunStore

export const neverStarted: CloudRun = { status: "not found", text: "", error: null, branches: [], usage: null }

/** The agent's branches that exist, with their tips. If Cursor made one of its own, that comes last. */
const branchesOf = Effect.fnUntraced(function* (turn: CloudTurn, run: CloudRun) {
  const ours = branchOf(turn)
  const names = [ours, ...run.branches.filter((branch) => branch.startsWith("cursor/"))]
  const tips = yield* listBranches(turn.remote, names)
  const found: Array<{ readonly branch: string; readonly tip: string }> = []
  for (const branch of names) {
    const tip = tips.get(branch)
    if (tip === undefined) continue
    // Only this agent had the starting commit, so a branch without it is someone else's.
    const isOwn = branch === ours || (yield* isAncestor(turn.start, yield* fetchBranch(turn.remote, branch)))
    if (isOwn) found.push({ branch, tip })
  }
  return found
})

const patchOf = ({ agentId }: CloudTurn): string => `${cloudFolder}/${agentId}.patch`

/** Records how the run ended. A writer's work is fetched, and saved as a patch. */
export const recordEnding = Effect.fnUntraced(function* (turn: CloudTurn, run: CloudRun) {
  const branches = turn.writes ? yield* branchesOf(turn, run) : []
  const changed = branches.findLast(({ tip }) => tip !== turn.start)
  const unchanged = branches.length === 0 ? null : turn.start
  const commit = changed === undefined ? unchanged : yield* fetchBranch(turn.remote, changed.branch)
  if (commit !== null && commit !== turn.start && (yield* changedPaths(turn.start, commit)).length > 0) {
    const patch = join((yield* RunStore).dir, patchOf(turn))
    yield* (yield* Repository).savePatch(turn.start, commit, patch)
    if (run.status !== "finished") yield* noticeIfInRun(`The unfinished ${turn.role} turn's work is saved as ${patch}`)
  }
  const ended = { run, commit }
  yield* saveTurn({ ...turn, ended })
  return ended
})

const stopRun = Effect.fnUntraced(function* ({ agentId }: CloudTurn) {
  const { child } = yield* startChildIn((yield* RunStore).dir)
  return (yield* askWhile("cancelling its run", child, { _tag: "StopCloud", agentId })) ?? neverStarted
}, Effect.scoped)

/** Does whatever is left of that, and gives the record. It can be repeated after any failure. */
export const closeTurn = (turn: CloudTurn): Effect.Effect<CloudTurn, Failure, CloudServices> =>
  Effect.gen(function* () {
    if (turn.isClosed) return turn
    const ended = turn.ended ?? (yield* recordEnding(turn, yield* stopRun(turn)))
    const branches = (yield* branchesOf(turn, ended.run)).map(({ branch }) => branch)
    yield* deleteBranches(turn.remote, branches)
    return yield* saveTurn({ ...turn, ended, isClosed: true })
  }).pipe(
    Effect.mapError((failure) =>
      diagnostic(
        { _tag: "ServiceFailed", service: "Cursor" },
        `The cloud agent ${turn.agentId} may still be running, and its branch ${branchOf(turn)} may be left on ${turn.remote}. Run "specship clean" once this has cleared: ${failure.message}`,
        failure,
      ),
    ),
  )

/** Cancels the cloud agents that a run has left, and deletes their branches. One that had finished keeps its answer. */
export const closeCloudTurns: Effect.Effect<void, Failure, CloudServices> = Effect.gen(function* () {
  const results = yield* Effect.forEach(yield* readTurns, (turn) => Effect.result(closeTurn(turn)))
  yield* Effect.forEach(results, (result) => Effect.fromResult(result))
})
