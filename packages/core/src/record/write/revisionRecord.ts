// Writes the current revision.
import { Array, type Effect } from "effect"
import { Journal } from "../Journal.ts"
import type { Base, CriterionEvidence, Delivery, Revision } from "../Revision.ts"
import type { TestDecision } from "../TestEvidence.ts"
import type { Baseline, Verification } from "../Verification.ts"

type Amend = Effect.Effect<void, never, Journal>

const amendRevision = (change: (revision: Revision) => Partial<Revision>): Amend =>
  Journal.use(({ amend }) =>
    amend(({ revisions }) => ({
      revisions: Array.modifyLastNonEmpty(revisions, (last) => ({ ...last, ...change(last) })),
    })),
  )

/** It starts from all that the last revision has recorded, since gates replace their results as they judge. */
export const recordNewRevision = (fields: Partial<Revision>): Amend =>
  Journal.use(({ amend }) =>
    amend(({ revisions }) => ({
      revisions: Array.append(revisions, { ...Array.lastNonEmpty(revisions), startTree: null, reply: null, ...fields }),
    })),
  )

/** Gives up the revisions after the one at `index`. */
export const recordAbandonedAfter = (index: number): Amend =>
  Journal.use(({ amend }) =>
    amend(({ revisions }) => ({
      revisions: Array.map(revisions, (revision, at) => (at > index ? { ...revision, abandoned: true } : revision)),
    })),
  )

export const recordReset: Amend = amendRevision(() => ({ mustReset: false }))

/** `wasJudged` says that the work was the delivered tree until it was brought up to date. */
export const recordRevisionStart = (startTree: string, wasJudged: boolean): Amend =>
  amendRevision(({ keepsVerdicts, conflicts }) => ({
    startTree,
    keepsVerdicts: keepsVerdicts && wasJudged && conflicts.length === 0,
  }))

/** The revision can no longer rely on the reviews of the one before it. */
export const invalidateEarlierVerdicts: Amend = amendRevision(() => ({ keepsVerdicts: false }))

export const recordRevisionReply = (reply: string): Amend => amendRevision(() => ({ reply }))

export const recordPendingMove = (parents: ReadonlyArray<string> | null, more: ReadonlyArray<string> = []): Amend =>
  amendRevision(({ conflicts }) => ({ parents, conflicts: Array.union(conflicts, more) }))

/** A baseline belongs to its base. */
export const recordBase = (base: Base | null): Amend => amendRevision(() => ({ base, baseline: null }))

export const recordBaseline = (baseline: Baseline | null): Amend => amendRevision(() => ({ baseline }))

export const recordSubject = (subject: string | null): Amend => amendRevision(() => ({ subject }))

export const recordVerdict = (gate: string, approved: boolean, isOverruled: boolean): Amend =>
  amendRevision(({ verdicts, overruled }) => ({
    verdicts: { ...verdicts, [gate]: approved },
    overruled: [...overruled.filter((other) => other !== gate), ...(isOverruled ? [gate] : [])],
  }))

export const recordEvidence = (evidence: ReadonlyArray<CriterionEvidence>): Amend => amendRevision(() => ({ evidence }))

export const recordVerification = (verification: Verification): Amend => amendRevision(() => ({ verification }))

export const recordTestReview = (testReview: TestDecision | null): Amend =>
  amendRevision(({ verification }) => ({ verification: verification && { ...verification, testReview } }))

/** It is still shown, but the checks run again. */
export const invalidateVerification: Amend = amendRevision(({ verification }) => ({
  verification: verification && { ...verification, inputs: null },
}))

/** What was pushed and the pull request carry over from the commit that this one replaces. */
export const recordCommit = (commit: Omit<Delivery, "pushed" | "pullRequest">): Amend =>
  amendRevision(({ delivery }) => ({
    delivery: { pushed: null, pullRequest: null, ...delivery, ...commit },
    parents: null,
    conflicts: [],
  }))

export const recordPublished = (change: Partial<Pick<Delivery, "pushed" | "pullRequest">>): Amend =>
  amendRevision(({ delivery }) => ({ delivery: delivery && { ...delivery, ...change } }))
