import { Context, Effect, Layer } from "effect"
import { diagnostic } from "../failures.ts"
import type { Judgement } from "../primitives/Gate.ts"
import { quoteReply } from "../primitives/quoteReply.ts"
import { turn } from "../primitives/turn.ts"
import { currentBrief } from "../prompts/brief.ts"
import type { Rework } from "../prompts/editing.ts"
import { Prompts } from "../prompts/Prompts.ts"
import { currentRevision, recordedWork } from "../record/current.ts"
import { recordAccount } from "../record/write/accountRecord.ts"
import { recordSubject } from "../record/write/revisionRecord.ts"
import { readCommitSubject } from "../replies/readCommitSubject.ts"
import { withoutKeyLine } from "../replies/withoutKeyLine.ts"
import { Secrets } from "../services/Secrets.ts"
import { clip } from "../text/clip.ts"
import { changeSince } from "./currentChange.ts"
import type { PhaseEffect } from "./PhaseEffect.ts"

const longestAccount = 5000

/** One write turn. Its reply is recorded as its account, for the reviewers, the reports and the commit. */
const write = Effect.fnUntraced(function* (role: string, prompt: string) {
  const reply = yield* turn(role, prompt)
  const { work, worktree } = yield* recordedWork
  // The ids of a pull request's comments only serve to sort the reply.
  const { answers = [] } = yield* currentRevision
  const prose = answers.reduce((rest, key) => rest.replaceAll(` [${key}]`, ""), withoutKeyLine(reply, "COMMIT_MESSAGE"))
  const text = yield* (yield* Secrets).redact(prose)
  // The account is published, and the worktree's path means nothing on another machine.
  const portable = text.replaceAll(`${worktree.path}/`, "").replaceAll(worktree.path, ".")
  yield* recordAccount({ role, text: clip(portable, longestAccount), tree: work.tree })
  return reply
})

const implement = Effect.fnUntraced(function* (plan: string | null, rework: Rework | null) {
  const reply = yield* write("implement", (yield* Prompts).implement(yield* currentBrief, plan, rework))
  const offer = readCommitSubject(reply)
  if (offer !== null) yield* recordSubject(yield* (yield* Secrets).redact(offer))
  return reply
})

const start = Effect.fnUntraced(function* (plan: string | null) {
  // After a turn that crashed, or with --from, there are edits already.
  const diff = yield* changeSince()
  const reply = yield* implement(plan, diff.files.length === 0 ? null : { diff, refusals: [] })
  const { base, work } = yield* recordedWork
  if (work.tree !== base.tree) return
  return yield* diagnostic(
    { _tag: "NoChange" },
    `The implement turn changed nothing. If the spec is not met yet, make it more precise and resume with --from snapshot.\n${yield* quoteReply(reply)}`,
  )
})

/** Missing scope goes back to `implement`, with all other findings. Anything else goes to `fix`. */
export const lacksScope = (refusals: ReadonlyArray<Judgement>): boolean => refusals.some(({ gate }) => gate === "scope")

const amend = Effect.fnUntraced(function* (plan: string | null, refusals: ReadonlyArray<Judgement>) {
  const rework = { diff: yield* changeSince(), refusals }
  return yield* lacksScope(refusals)
    ? implement(plan, rework)
    : write("fix", (yield* Prompts).fix({ ...(yield* currentBrief), plan }, rework))
})

export class Implement extends Context.Service<
  Implement,
  {
    readonly start: (plan: string | null) => PhaseEffect
    /** One turn for all that the gates refused. Gives its reply. */
    readonly amend: (plan: string | null, refusals: ReadonlyArray<Judgement>) => PhaseEffect<string>
  }
>()("specship/core/Implement") {
  static readonly layer: Layer.Layer<Implement> = Layer.succeed(Implement, { start, amend })
}
