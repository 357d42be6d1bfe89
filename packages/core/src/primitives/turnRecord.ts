import { Effect, Option, Record, Schema } from "effect"
import { Journal } from "../record/Journal.ts"
import { readStep, recordClosedTurn } from "../record/write/stepRecord.ts"
import { recordWriterFinished } from "../record/write/workRecord.ts"
import { RunStore } from "../services/RunStore.ts"
import { knownSecretsMasker, Secrets } from "../services/Secrets.ts"
import { TurnGuard } from "../services/TurnGuard.ts"
import { maskText } from "../text/masking.ts"

// A turn is entered in the checkpoint before it starts, and is finished the instant that its reply is saved. So
// there is no moment at which specship has a reply and a crash would make it ask again.

export const replyFile = (id: string): string => `turns/${id}.reply.md`

/** Masked before it is written, since a run may be killed at any time. */
export const saveTurnFile = Effect.fnUntraced(function* (
  name: string,
  text: string,
  options?: { readonly sync: true },
) {
  const masker = yield* knownSecretsMasker(yield* Secrets)
  yield* (yield* RunStore).write(name, maskText(masker, text), options)
})

/** From here on, a crash keeps the turn's edits. */
export const finishWriteTurn = (path: string): Effect.Effect<void, never, Journal> =>
  Effect.andThen(recordWriterFinished, recordClosedTurn(path, true))

/** The reply of a turn that has finished, or `null`. */
export const recordedReply = Effect.fnUntraced(function* (path: string) {
  const id = yield* readStep(path, Schema.String)
  return Option.isSome(id) ? yield* (yield* RunStore).read(replyFile(id.value)) : null
})

/** Closes the turns that a crash left open. A reader's reply counts only if the reading copy is unchanged. */
export const closeOpenTurns = Effect.gen(function* () {
  const journal = yield* Journal
  const store = yield* RunStore
  const { isReadingCopyUnchanged } = yield* TurnGuard
  const { openTurns, inFlight } = yield* journal.checkpoint
  if (Record.isEmptyReadonlyRecord(openTurns)) return
  for (const [path, { id, writes }] of Object.entries(openTurns)) {
    const replied = (yield* store.read(replyFile(id))) !== null
    const isFinished = replied && (writes ? inFlight !== null : yield* isReadingCopyUnchanged)
    yield* isFinished && writes ? finishWriteTurn(path) : recordClosedTurn(path, isFinished)
  }
  yield* journal.save
})
