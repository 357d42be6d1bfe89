import { describeEnding, plain, Repository, runHook, Secrets } from "@specship/core/internal"
import { Effect } from "effect"

/**
 * Runs the hook as `git merge` would, and gives what there is to show. No run is going, so there is no sandbox. The branch
 * has already moved, so nothing here fails.
 */
export const runPostMergeHook = Effect.gen(function* () {
  const finished = yield* runHook((yield* Repository).checkout, ["post-merge", "0"])
  const ending = finished.exitCode === 0 ? "" : `The post-merge hook ${describeEnding(finished)}.`
  const text = `${plain(finished.output).trim()}\n${ending}`.trim()
  return text === "" ? text : yield* (yield* Secrets).redact(text)
}).pipe(Effect.catch(({ message }) => Effect.succeed(`The post-merge hook did not run. ${message}`)))
