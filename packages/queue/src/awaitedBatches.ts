// An entry of its own, so that `specship status` loads nothing else of the queue.
import { existsSync } from "node:fs"
import { join } from "node:path"
import { type Failure, onDisk } from "@specship/core/internal"
import { isHeld, type Layout, listFolders } from "@specship/host"
import { Effect } from "effect"

/** A file in the folder of a queued batch, for as long as some of its results have not been fetched. */
export const awaitedMark = "awaited"

/** The folders of the queued batches that have results outstanding, and that no process follows. */
export const awaitedBatches = Effect.fnUntraced(function* (
  layout: Layout,
): Effect.fn.Return<ReadonlyArray<string>, Failure> {
  const dirs = yield* listFolders(layout, "")
  return yield* onDisk(layout.checkout, () =>
    dirs.filter((dir) => existsSync(join(dir, awaitedMark)) && !isHeld(dir)).toSorted(),
  )
})
