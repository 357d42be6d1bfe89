import { statSync } from "node:fs"
import { join } from "node:path"
import { decodeEvents, type Diagnostic, onDisk, type RunEvent, runFiles } from "@specship/core/internal"
import { textOf } from "@specship/host"
import { Effect } from "effect"
import type { RunWorktree } from "./removeDelivered.ts"

/** File times lag behind the clock by up to this much. */
const fileClockMs = 20

/** Tells the times at which the run was not writing in the worktree, so that what was written then is the user's. */
export const idleTimes = Effect.fnUntraced(function* (
  dir: string,
): Effect.fn.Return<RunWorktree["wasIdleAt"], Diagnostic> {
  const log = yield* onDisk(dir, () => textOf(join(dir, runFiles.events)))
  const edges = decodeEvents(log ?? "").filter(
    ({ _tag }) => _tag === "RunStarted" || _tag === "RunEnded" || _tag === "WorktreeWrites",
  )
  // The log may lack its last line. The checkpoint is last saved when the run ends.
  const savedAt = yield* onDisk(dir, () => statSync(join(dir, runFiles.checkpoint)).mtimeMs)
  const stopsWriting = (edge: RunEvent | undefined): boolean =>
    edge?._tag === "RunEnded" || (edge?._tag === "WorktreeWrites" && !edge.active)
  return (time) =>
    time > savedAt ||
    stopsWriting(edges.findLast((edge) => (stopsWriting(edge) ? edge.at + 1 : edge.at - fileClockMs) < time))
})
