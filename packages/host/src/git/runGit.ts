import { existsSync } from "node:fs"
import type { Readable } from "node:stream"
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
import { onRealClock } from "../onRealClock.ts"
import { fullDiskFailure } from "./fullDiskFailure.ts"

/** A short limit for quick checks must not cut off git in a large repository. */
const shortestDeadlineSeconds = 20

const readAll = (stream: Readable): Effect.Effect<Buffer> =>
  Effect.promise(async () => Buffer.concat(await stream.toArray()))

/**
 * Runs a local git command once, and gives its stdout. It cannot be interrupted: git is quick, and letting it finish
 * leaves no lock file and no half-written checkout behind.
 */
export const runGit = Effect.fnUntraced(
  function* (args: ReadonlyArray<string>, { cwd, index, input, env }: GitOptions & { readonly cwd: string }) {
    const command = `git ${args.join(" ")}`.slice(0, 200)
    const notFinished = (problem: string, cause: unknown): Diagnostic =>
      diagnostic({ _tag: "GitFailed", command, exitCode: null }, `In ${cwd}, "${command}" ${problem}`, cause)

    const child = yield* (yield* Processes)
      .start({
        // With core.ignoreStat, git would mark files in our index as never changing.
        argv: ["git", ...(index === undefined ? [] : ["-c", "core.ignoreStat=false"]), ...args],
        cwd,
        unconfined: true,
        // A push sends the real objects, so those are judged, and not what `git replace` shows in their place.
        env: { LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", GIT_NO_REPLACE_OBJECTS: "1", GIT_INDEX_FILE: index, ...env },
      })
      .pipe(
        Effect.mapError((error) => (existsSync(cwd) ? error : notFinished("cannot run: the folder is gone.", error))),
      )
    child.process.stdin.end(input)

    const seconds = Math.max((yield* currentLimits).checkTimeoutSeconds, shortestDeadlineSeconds)
    const [stdout, stderr, ending] = yield* Effect.all(
      [readAll(child.process.stdout), readAll(child.process.stderr), child.ended],
      { concurrency: "unbounded" },
    ).pipe(
      Effect.timeout(seconds * 1000),
      onRealClock,
      Effect.mapError((timeout) =>
        notFinished(`did not end within ${seconds} seconds. A filter from .gitattributes may be stuck.`, timeout),
      ),
    )
    if (ending.exitCode === 0) return stdout

    const output = stderr.toString()
    const failure = fullDiskFailure(output, cwd) ?? gitFailure(cwd, args, { ...ending, timedOut: false, output })
    // Git has no exit code for a held lock.
    return yield* /\.lock'?: File exists/.test(output)
      ? new Retryable({ reason: { _tag: "GitLocked", command }, message: failure.message, cause: failure })
      : failure
  },
  Effect.scoped,
  Effect.uninterruptible,
)
