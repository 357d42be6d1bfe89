import { Deferred, Effect } from "effect"
import type { Diagnostic } from "../failures.ts"
import { currentRevision } from "../record/current.ts"
import { Journal } from "../record/Journal.ts"
import type { RunState } from "../record/RunState.ts"
import { recordVerdict } from "../record/write/revisionRecord.ts"
import { dropSteps } from "../record/write/stepRecord.ts"
import { fingerprint } from "../text/fingerprint.ts"
import { type Gate, type Judgement, Verdict } from "./Gate.ts"
import { step } from "./step.ts"

/** One round of a loop, as its gates need it. */
interface Round<E, R> {
  readonly loop: string
  readonly round: number
  readonly subject: Effect.Effect<string, E, R>
  readonly gates: ReadonlyArray<Gate<E, R>>
  readonly phaseOf: (gate: string) => string
  /** Whether the writer has objected to a refusal. The gate then gets its judgement of the same subject back. */
  readonly isDisputed: boolean
}

/** The name of the step that holds a gate's verdict on a subject. */
const verdictStep = (loop: string, gate: string, subject: string): string => `${loop}.${gate}@${fingerprint(subject)}`

export const isVerdictRecord = (path: string): boolean => /@[0-9a-f]{24}(\/|$)/.test(path)

/** Makes the gate judge this subject again. */
export const dropVerdict = (loop: string, gate: string, subject: string): Effect.Effect<void, never, Journal> =>
  dropSteps((path) => path.endsWith(`/${verdictStep(loop, gate, subject)}`))

const dropVerdictsExcept = <E, R>(
  { loop, gates }: Round<E, R>,
  subjects: ReadonlyArray<string>,
): Effect.Effect<void, never, Journal> =>
  dropSteps(
    (path) =>
      gates.some((gate) => path.includes(`/${loop}.${gate.name}@`)) &&
      !subjects.some((kept) => path.includes(`@${fingerprint(kept)}`)),
  )

/** If the subject is the work and commands have rewritten it, the tree before that. Otherwise the subject itself. */
const beforeRewrites = Effect.fnUntraced(function* (subject: string) {
  const { work } = yield* (yield* Journal).checkpoint
  return work?.tree === subject ? (work.rewrittenFrom ?? subject) : subject
})

/** Whether the user has overruled the gate for this subject, or for the edit that it is a rewrite of. */
const isOverruled = Effect.fnUntraced(function* (gate: string, subject: string) {
  const { accept, startTree } = yield* currentRevision
  const { work } = yield* (yield* Journal).checkpoint
  const same = [work?.tree, work?.rewrittenFrom]
  return accept.includes(gate) && startTree !== null && same.includes(subject) && same.includes(startTree)
})

const ask = Effect.fnUntraced(function* <E, R>(
  { loop, round, phaseOf, isDisputed }: Round<E, R>,
  gate: Gate<E, R>,
  subject: string,
  previous: ReadonlyArray<Judgement>,
) {
  const phase = phaseOf(gate.name)
  const earlier = previous.find((each) => each.gate === gate.name && (each.subject !== subject || isDisputed)) ?? null
  if (gate.alwaysRun || gate.after !== undefined) yield* dropVerdict(loop, gate.name, subject)
  const overruled = yield* isOverruled(gate.name, subject)
  const { approved, findings, abstained }: Verdict = overruled
    ? { approved: true, findings: "" }
    : yield* step(verdictStep(loop, gate.name, subject), Verdict, gate.judge(earlier), { phase })
  yield* recordVerdict(gate.name, approved, overruled)
  if (!abstained) yield* (yield* Journal).emit({ _tag: "GateJudged", loop, round, gate: gate.name, phase, approved })
  return { gate: gate.name, subject, approved, findings }
})

const askEach = <E, R>(
  round: Round<E, R>,
  subjectFor: (gate: Gate<E, R>) => string,
  previous: ReadonlyArray<Judgement>,
): Effect.Effect<ReadonlyArray<Judgement>, E | Diagnostic, R | Journal | RunState> => {
  const entries = round.gates.map((gate) => ({ gate, approval: Deferred.makeUnsafe<boolean>() }))
  const take = Effect.fnUntraced(function* ({ gate, approval }: (typeof entries)[number], index: number) {
    const awaited = entries.slice(0, index).find((other) => other.gate.name === gate.after)
    const isAsked = awaited === undefined || (yield* Deferred.await(awaited.approval))
    const unasked = { gate: gate.name, subject: subjectFor(gate), approved: true, findings: "" }
    const judgement = isAsked ? yield* ask(round, gate, subjectFor(gate), previous) : unasked
    yield* Deferred.succeed(approval, isAsked && judgement.approved)
    return judgement
  })
  return Effect.forEach(entries, take, { concurrency: "unbounded" })
}

/** Gives `null` if the subject changed meanwhile, other than by a rewrite that the gates have seen. */
const askWithRewrites = Effect.fnUntraced(function* <E, R>(
  round: Round<E, R>,
  current: string,
  previous: ReadonlyArray<Judgement>,
) {
  const { subject } = round
  const edited = yield* beforeRewrites(current)
  yield* dropVerdictsExcept(round, [edited, current])
  const first = yield* askEach(round, () => edited, previous)
  const judged = yield* subject
  if ((yield* beforeRewrites(judged)) !== edited) return null
  // A rewrite is worth another review only once nothing else is wrong.
  if (judged === edited || first.some(({ approved }) => !approved)) return { judged, judgements: first }
  const judgements = yield* askEach(round, (gate) => (gate.ignoresRewrites ? edited : judged), first)
  return (yield* subject) === judged ? { judged, judgements } : null
})

const baseTree = Effect.map(currentRevision, ({ base }) => base?.tree)

/** Has all gates judge `current`. Gives `null` if they have to judge again, because the subject or its base has changed. */
export const askGates = Effect.fnUntraced(function* <E, R>(
  round: Round<E, R>,
  current: string,
  previous: ReadonlyArray<Judgement>,
) {
  const base = yield* baseTree
  const result = yield* askWithRewrites(round, current, previous)
  return (yield* baseTree) === base ? result : yield* Effect.as(dropVerdictsExcept(round, []), null)
})
