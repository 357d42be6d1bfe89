import { existsSync, mkdirSync } from "node:fs"
import { join } from "node:path"
import { isDeepStrictEqual } from "node:util"
import { emitNotice } from "@specship/batch"
import {
  type Checkpoint,
  decodeCheckpoint,
  encodeCheckpoint,
  onDisk,
  Repository,
  runFiles,
  RunStore,
} from "@specship/core/internal"
import { holdRun, makeRunFolder, pinObjects, readCheckpoint, snapshotFiles } from "@specship/host"
import { worktreePath } from "@specship/preflight"
import { Effect } from "effect"
import { commitsAndTrees, hashesIn, unpack } from "./objects.ts"
import type { RunBundle } from "./RunBundle.ts"

/** In a run folder that a batch has fetched: the fingerprint of the checkpoint as it arrived. */
export const receivedFile = "received"

/** The same run in this clone. Preflight makes its worktree anew, so whatever was in flight is simply not there. */
const relocated = Effect.fnUntraced(function* (checkpoint: Checkpoint) {
  const { checkout } = yield* Repository
  const { worktree } = checkpoint
  const { agent, ...options } = checkpoint.options
  // No command comes from the queue, so a recorded `--agent` is kept only if it is a name.
  const isName = agent !== undefined && isDeepStrictEqual(Object.keys(agent), ["type"])
  return {
    ...checkpoint,
    checkout,
    worktree: worktree && { ...worktree, path: yield* worktreePath(worktree.branch), adopted: false, ready: false },
    options: { ...options, ...(isName && { agent }), worktree: null },
    inFlight: null,
  } satisfies Checkpoint
})

/** A worker removes the worktree of a run that it has paused or delivered. Any other stays, and may be edited. */
const leftWorktree = ({ status, worktree }: Checkpoint): boolean =>
  (status === "failed" || status === "running") && worktree?.ready === true && existsSync(join(worktree.path, ".git"))

/** Saves as a patch what a worktree holds beyond its record, before it is made anew. */
const saveLeftoverEdits = Effect.fnUntraced(function* (store: RunStore["Service"], { worktree, work }: Checkpoint) {
  if (worktree === null || work === null) return
  const { savePatch } = yield* Repository
  const tree = yield* snapshotFiles(worktree.path, work.tree)
  if (tree === work.tree) return
  const folder = join(store.dir, "rolled-back")
  const patch = join(folder, `left-${tree.slice(0, 12)}.patch`)
  yield* onDisk(folder, () => mkdirSync(folder, { recursive: true }))
  yield* savePatch(work.tree, tree, patch)
  yield* emitNotice(`The edits left in ${worktree.path} are not part of the run. Saved as ${patch}`)
})

/**
 * The branch in this clone is still where an earlier attempt left it. A resume would take that for the user's choice,
 * and reset the work to it. A branch that the user did move stays where it is.
 */
const updateBranch = Effect.fnUntraced(function* (own: Checkpoint, arrived: Checkpoint) {
  if (own.worktree === null || own.work === null) return
  const { git } = yield* Repository
  const { branch } = own.worktree
  const head = arrived.work?.head ?? own.work.head
  const move = ["update-ref", `refs/heads/${branch}`, head]
  // What a left worktree holds, commits included, has been saved as a patch.
  yield* leftWorktree(own) ? git(move) : Effect.ignore(git([...move, own.work.head]))
})

/** Makes a run from another machine a run of this clone. Gives `null` if it never began. */
export const importRun = Effect.fnUntraced(function* (id: string, { files, packs }: RunBundle) {
  const sent = files.get(runFiles.checkpoint)
  if (sent === undefined) return null
  const arrived = yield* decodeCheckpoint(sent.toString(), `of ${id} in the queue`)
  const moved = yield* relocated(arrived)
  yield* unpack(packs)

  const store = yield* holdRun(yield* makeRunFolder(id, { [runFiles.checkpoint]: encodeCheckpoint(moved) }))
  const own = yield* Effect.orElseSucceed(readCheckpoint(store.dir), () => moved)
  // A run that failed in this very clone goes on in its worktree, where a person may have fixed it.
  const stays = leftWorktree(own) && own.status === "failed" && isDeepStrictEqual(own, arrived)
  if (leftWorktree(own) && !stays) yield* saveLeftoverEdits(store, own)
  yield* Effect.provideService(pinObjects(yield* commitsAndTrees(hashesIn(moved))), RunStore, store)
  if (!stays) yield* updateBranch(own, moved)

  const text = encodeCheckpoint(stays ? own : moved)
  for (const name of [receivedFile, runFiles.bootstrapFailure, runFiles.workflowFailure]) yield* store.remove(name)
  for (const [name, content] of files) if (name !== runFiles.checkpoint) yield* store.write(name, content)
  yield* store.write(runFiles.checkpoint, text)
  return { store, text }
}, Effect.scoped)
