import { existsSync } from "node:fs"
import { lstat, opendir } from "node:fs/promises"
import { join } from "node:path"
import { onDiskAsync, type SpecResult } from "@specship/core/internal"
import { Effect } from "effect"
import { emitNotice } from "../events.ts"
import { isDelivered } from "../record/Batch.ts"
import { Runner } from "../Runner.ts"

const keptMegabytes = 250

/** The bytes that a folder takes up. Counting ends once they are over `limit`. */
const sizeOf = async (folder: string, limit: number): Promise<number> => {
  let total = 0
  for await (const { parentPath, name } of await opendir(folder, { recursive: true })) {
    const { size, blocks } = await lstat(join(parentPath, name))
    if ((total += Math.max(size, blocks * 512)) > limit) break
  }
  return total
}

/**
 * Keeps a batch's disk use from growing with its specs. The worktrees of delivered runs stay until they take up
 * `keptMegabytes`. Later ones are removed as `specship clean` would do it, so one that holds anything else stays.
 */
export const makeWorktreeLimit = Effect.gen(function* () {
  const runner = yield* Runner
  let room = keptMegabytes * 1_000_000
  let hasTold = false

  const removeIfOver = Effect.fnUntraced(function* (runDir: string, worktree: string) {
    const size = room < 0 ? 0 : yield* onDiskAsync(worktree, () => sizeOf(worktree, room))
    if ((room -= size) >= 0 || !(yield* runner.removeWorktree(runDir)) || hasTold) return
    hasTold = true
    yield* emitNotice(
      `To keep this batch's worktrees under ${keptMegabytes} MB, those of further delivered runs are removed. Their branches stay.`,
    )
  })

  return Effect.fnUntraced(function* (result: SpecResult) {
    const { runDir, worktree } = result
    if (!isDelivered(result) || runDir === null || worktree === null) return result
    if (existsSync(worktree)) {
      yield* Effect.catch(removeIfOver(runDir, worktree), ({ message }) => emitNotice(`${worktree} stays. ${message}`))
    }
    return existsSync(worktree) ? result : { ...result, worktree: null }
  })
})
