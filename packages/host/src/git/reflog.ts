import { gitLines } from "@specship/core/internal"
import { Effect } from "effect"

/** Replaces git's own word for what moved a branch, so that the user's commits can be told from the run's. */
export const reflogMark = { GIT_REFLOG_ACTION: "specship" } as const

/** The latest entries in the reflogs of these refs, newest first. */
export const readReflog = Effect.fnUntraced(function* (cwd: string, refs: ReadonlyArray<string>, count: number) {
  const log = ["log", "--walk-reflogs", "--ignore-missing", "--no-show-signature", `-${count}`, "--format=%H %gs"]
  const lines = yield* gitLines([...log, ...refs, "--"], { cwd })
  return lines.map((line) => ({ commit: line.slice(0, line.indexOf(" ")), action: line.slice(line.indexOf(" ") + 1) }))
})
