import { existsSync } from "node:fs"
import {
  currentLimits,
  type Diagnostic,
  diagnostic,
  gitFailure,
  type GitOptions,
  Processes,
  Retryable,
} from "@specship/core/internal"
import { Effect } from "effect"
import { fullDiskFailure } from "./fullDiskFailure.ts"

/** A short limit for quick checks must not cut off git in a large repository. */
const shortestDeadlineSeconds = 20

/**
 * Runs a local git command once, and gives its stdout. It cannot be interrupted: git is quick, and letting it finish
 * leaves no lock file and no half-written checkout behind.
 */
export const runGit = Effect.fnUntraced(function* (
  args: ReadonlyArray<string>,
  { cwd, index, input, env }: GitOptions & { readonly cwd: string },
) {
  const command = `git ${args.join(" ")}`.slice(0, 200)
  const notFinished = (problem: string, cause?: unknown): Diagnostic =>
    diagnostic({ _tag: "GitFailed", command, exitCode: null }, `In ${cwd}, "${command}" ${problem}`, cause)

  const seconds = Math.max((yield* currentLimits).checkTimeoutSeconds, shortestDeadlineSeconds)
  const finished = yield* (yield* Processes)
    .run({
      // With core.ignoreStat, git would mark files in our index as never changing.
      argv: ["git", ...(index === undefined ? [] : ["-c", "core.ignoreStat=false"]), ...args],
      cwd,
      input,
      unconfined: true,
      isPlumbing: true,
      // A push sends the real objects, so those are judged, and not what `git replace` shows in their place.
      env: { LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", GIT_NO_REPLACE_OBJECTS: "1", GIT_INDEX_FILE: index, ...env },
      timeoutSeconds: seconds,
    })
    .pipe(Effect.mapError((error) => (existsSync(cwd) ? error : notFinished("cannot run: the folder is gone.", error))))
  const { exitCode, timedOut, stdout, output } = finished
  if (exitCode === 0) return stdout ?? Buffer.from(output)
  if (timedOut)
    return yield* notFinished(`did not end within ${seconds} seconds. A filter from .gitattributes may be stuck.`)

  const failure = fullDiskFailure(output, cwd) ?? gitFailure(cwd, args, finished)
  // Git has no exit code for a held lock.
  return yield* /\.lock'?: File exists/.test(output)
    ? new Retryable({ reason: { _tag: "GitLocked", command }, message: failure.message, cause: failure })
    : failure
}, Effect.uninterruptible)
