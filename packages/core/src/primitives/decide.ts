import { Effect } from "effect"
import { diagnostic, type Failure } from "../failures.ts"
import { readDecision } from "../replies/readDecision.ts"
import { quoteReply } from "./quoteReply.ts"
import { turn, type TurnOptions, type TurnServices } from "./turn.ts"

export interface Question<Choice extends string> {
  /** Such as `REVIEW_DECISION`. */
  readonly key: string
  readonly choices: ReadonlyArray<Choice>
}

/** A turn that must give a decision line. Without one the role is asked once more, and then the run fails. */
export const decide = Effect.fnUntraced(function* <const Choice extends string>(
  role: string,
  prompt: string,
  { key, choices }: Question<Choice>,
  options?: TurnOptions,
): Effect.fn.Return<{ readonly decision: Choice; readonly reply: string }, Failure, TurnServices> {
  const wanted = `${key} line with one of ${choices.join(", ")}`
  const reminder = `\n\nAn earlier reply to this could not be used. End yours with exactly one ${wanted}, on a line of its own, outside any code block or quotation.\n`
  let reply = ""
  for (const asked of [prompt, prompt + reminder]) {
    reply = yield* turn(role, asked, options)
    const decision = readDecision(reply, key, choices)
    if (decision !== null) return { decision, reply }
  }
  return yield* diagnostic(
    { _tag: "NoDecision", role },
    `The ${role} turn was asked twice and gave no single ${wanted}. Resume to ask again, or give the role another model.\n${yield* quoteReply(reply)}`,
  )
})
