// Writes what describes the run as a whole: its options, phases, usage and status.
import { Effect, Option, Record } from "effect"
import type { Diagnostic } from "../../failures.ts"
import type { Checkpoint, Complexity, RunOptions } from "../Checkpoint.ts"
import { Journal } from "../Journal.ts"
import { addUsage, type Usage } from "../Usage.ts"

type Amend = Effect.Effect<void, never, Journal>

export const recordInput = (
  input: Partial<Pick<Checkpoint, "title" | "checkout" | "source" | "specFingerprint">>,
): Amend => Journal.use(({ amend }) => amend(() => input))

export const recordOptions = (change: Partial<RunOptions>): Amend =>
  Journal.use(({ amend }) => amend(({ options }) => ({ options: { ...options, ...change } })))

export const recordComplexity = (complexity: Complexity): Amend =>
  Journal.use(({ amend }) => amend(() => ({ complexity })))

export const recordPhase = (name: string): Amend =>
  Journal.use(({ amend }) =>
    amend(({ phases }) => ({ suggestedResumeFrom: name, phases: phases.includes(name) ? phases : [...phases, name] })),
  )

export const recordWritePhase = (name: string): Amend =>
  Journal.use(({ amend }) => amend(({ firstWritePhase = name }) => ({ firstWritePhase })))

export const recordUsage = (role: string, more: Usage): Amend =>
  Journal.use(({ amend }) =>
    amend(({ usage, usageByRole = {} }) => ({
      usage: addUsage(usage, more),
      usageByRole: { ...usageByRole, [role]: addUsage(Option.getOrNull(Record.get(usageByRole, role)), more) },
    })),
  )

/** If the checkpoint cannot be saved, the status still holds in memory, so that the result can say it. */
export const saveStatus = Effect.fnUntraced(function* ({
  status,
  failure,
}: Pick<Checkpoint, "status" | "failure">): Effect.fn.Return<void, Diagnostic, Journal> {
  const journal = yield* Journal
  yield* journal.amend(() => ({ status, failure, ...(failure && { suggestedResumeFrom: failure.phase }) }))
  yield* journal.save
})
