import { Effect } from "effect"
import { revisionOf } from "../record/Checkpoint.ts"
import { Journal } from "../record/Journal.ts"
import type { Revision } from "../record/Revision.ts"
import { hasDelivered } from "../record/RunResult.ts"
import { dropAccountsAfter } from "../record/write/accountRecord.ts"
import { recordAbandonedAfter } from "../record/write/revisionRecord.ts"
import { isAncestor } from "../services/Repository.ts"

const startsFromDelivery = (origin: Revision["origin"]): boolean => origin === "land" || origin === "follow"

/**
 * `land` and `follow` are about the delivered commit, so they give up their own failed attempts, and this gives the
 * revision before those. It gives `null` if there is nothing to give up, or the user has revised since.
 */
export const abandonAttempts = Effect.fnUntraced(function* (origin: Revision["origin"], onto: string | undefined) {
  const checkpoint = yield* (yield* Journal).checkpoint
  const { revisions } = checkpoint
  const last = revisionOf(checkpoint)
  if (!startsFromDelivery(origin) || hasDelivered(checkpoint) || last.delivery === null) return null
  const committed = revisions.findIndex(({ delivery }) => delivery?.commit === last.delivery?.commit)
  // A revision that needed no change ends well without a commit of its own.
  const index = Math.max(committed, revisions.findLastIndex(({ followsDelivery }) => followsDelivery) - 1)
  const attempts = revisions.slice(index + 1)
  if (attempts.length === 0 || !attempts.every((attempt) => startsFromDelivery(attempt.origin))) return null
  // The branch has only gained commits, so what was resolved so far still holds.
  const isSameLanding = origin === "land" && last.onto !== null && onto !== undefined
  if (isSameLanding && (yield* isAncestor(last.onto, onto))) return null

  yield* Effect.andThen(recordAbandonedAfter(index), dropAccountsAfter(index))
  return revisions[index] ?? null
})
