import { existsSync } from "node:fs"
import { join, resolve } from "node:path"
import { type Failure, onDisk } from "@specship/core/internal"
import { isHeld, listFolders, locate } from "@specship/host"
import { Effect } from "effect"
// An entry of its own, so that `specship status` loads nothing else of the queue.

/** A file in the folder of a queued batch, for as long as some of its results have not been fetched. */
export const awaitedMark = "awaited"

/** The folders of the queued batches that have results outstanding, and that no process follows. */
export const awaitedBatches = Effect.fnUntraced(function* (
  cwd: string,
): Effect.fn.Return<ReadonlyArray<string>, Failure> {
  const dirs = yield* listFolders(yield* locate(resolve(cwd)), "")
  return yield* onDisk(cwd, () => dirs.filter((dir) => existsSync(join(dir, awaitedMark)) && !isHeld(dir)).toSorted())
})
