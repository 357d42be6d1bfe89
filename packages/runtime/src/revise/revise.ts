import { resolve } from "node:path"
import { badFlags, type Failure, type RunResult } from "@specship/core/internal"
import { Effect } from "effect"
import { readText } from "../config/readText.ts"
import type { Customisation, Unprovided } from "../run/Customisation.ts"
import { orFailedResult } from "../run/orFailedResult.ts"
import { resumeWithRevision } from "../run/resume.ts"

/** What `specship revise` takes. */
export interface ReviseRequest {
  readonly cwd?: string | undefined
  /** The run's folder or its id, or `latest`. */
  readonly run: string
  readonly feedback?: string | undefined
  /** A file that holds the feedback. */
  readonly file?: string | undefined
  /** Gates to overrule for the work as it is. The run is then `unverified`. */
  readonly accept?: ReadonlyArray<string> | undefined
}

const acceptable = ["scope", "review", "test-review"]
const longestFeedback = 500_000

const readFeedback = Effect.fnUntraced(function* ({
  cwd = ".",
  feedback,
  file,
  accept = [],
}: ReviseRequest): Effect.fn.Return<string | undefined, Failure> {
  const unknown = accept.find((gate) => !acceptable.includes(gate))
  if (unknown !== undefined) {
    return yield* badFlags(
      `--accept ${unknown}: only ${acceptable.join(", ")} can be overruled. A failing check or a secret has to be fixed.`,
    )
  }
  if (feedback !== undefined && file !== undefined)
    return yield* badFlags("Give the feedback as text or with --file, not both.")
  const text = file === undefined ? feedback : yield* readText(resolve(cwd, file))
  if (text === null) return yield* badFlags(`--file ${file} does not exist. Check the path.`)
  if (text === undefined) {
    return accept.length > 0
      ? undefined
      : yield* badFlags('Say what to change: specship revise <run> "<feedback>", or use --file or --accept.')
  }
  if (text.trim() === "") return yield* badFlags("The feedback is empty. Say what to change.")
  if (text.length > longestFeedback) {
    return yield* badFlags(
      `The feedback is over the limit of ${longestFeedback} characters. Shorten it, or start a new run with it as the spec.`,
    )
  }
  return text.replaceAll("\r\n", "\n")
})

/** Takes a run that is not running through one more revision. It does not fail: how that ended is in the result. */
export const revise = <R = never, Provided = never>(
  request: ReviseRequest,
  custom: Customisation<R, Provided> = {},
): Effect.Effect<RunResult, never, Unprovided<R, Provided>> =>
  orFailedResult(
    Effect.flatMap(readFeedback(request), (feedback) =>
      resumeWithRevision({ cwd: request.cwd, run: request.run }, custom, {
        origin: "revise",
        feedback,
        accept: request.accept,
      }),
    ),
  )
