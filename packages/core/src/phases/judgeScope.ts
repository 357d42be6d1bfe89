import { Effect } from "effect"
import { decide } from "../primitives/decide.ts"
import { turn } from "../primitives/turn.ts"
import { askForEvidence } from "../prompts/reviewing.ts"
import type { CriterionEvidence } from "../record/Revision.ts"
import { missingFiles } from "../replies/missingFiles.ts"
import { readDecision } from "../replies/readDecision.ts"
import { readEvidence } from "../replies/readEvidence.ts"
import { type Diff, gitEntries } from "../services/Repository.ts"
import { Secrets } from "../services/Secrets.ts"
import type { Criterion } from "../spec/index.ts"
import { listSome } from "../text/clip.ts"

type Answers = ReadonlyArray<CriterionEvidence>

const question = { key: "SCOPE_DECISION", choices: ["COMPLETE", "INCOMPLETE"] } as const

const saysNothing = (evidence: string): boolean =>
  /^(?:n\/a|none|tbd|todo)?$/i.test(evidence.replaceAll(/[^\p{L}\p{N}/]/gu, ""))

/** A file that the change deleted may be cited too. The tree is listed only if the change's own files are not enough. */
const citablePaths = Effect.fnUntraced(function* (answers: Answers, diff: Diff) {
  const changed = diff.files.flatMap(({ path, oldPath }) => [path, oldPath])
  if (answers.every(({ evidence }) => missingFiles(evidence, changed).length === 0)) return changed
  return [...changed, ...(yield* gitEntries(["ls-tree", "-r", "-z", "--name-only", "--full-tree", diff.to]))]
})

/** The reply's answers, with one for every criterion. A MET that nothing supports becomes `noEvidence`. */
const answersIn = Effect.fnUntraced(function* (reply: string, criteria: ReadonlyArray<Criterion>, diff: Diff) {
  const given = readEvidence(yield* (yield* Secrets).redact(reply), criteria)
  const paths = yield* citablePaths(given, diff)
  const checked = given.map((answer): CriterionEvidence => {
    if (answer.verdict !== "met") return answer
    if (saysNothing(answer.evidence)) return { ...answer, verdict: "noEvidence", evidence: "" }
    const missing = missingFiles(answer.evidence, paths)
    if (missing.length === 0) return answer
    return {
      ...answer,
      verdict: "noEvidence",
      evidence: `The review cites ${listSome(missing)}, which the tree lacks.`,
    }
  })
  const answered = new Set(given.map(({ id }) => id))
  const leftOut = criteria.filter(({ id }) => !answered.has(id))
  return [...checked, ...leftOut.map(({ id }): CriterionEvidence => ({ id, verdict: "noEvidence", evidence: "" }))]
})

const has = (answers: Answers, verdict: CriterionEvidence["verdict"]): boolean =>
  answers.some((answer) => answer.verdict === verdict)

/** An INCOMPLETE that only UNVERIFIABLE answers explain sends nothing back, since no edit could change that. */
const approves = (decision: string | null, answers: Answers): boolean =>
  !has(answers, "unmet") && (decision !== "INCOMPLETE" || (has(answers, "unverifiable") && !has(answers, "noEvidence")))

/** The second reply fills the gaps in the first, and may make any answer worse. */
const merge = (first: Answers, second: Answers): Answers => {
  const keyOf = ({ id, text }: CriterionEvidence): string => text ?? id
  const merged = new Map(first.map((answer) => [keyOf(answer), answer]))
  for (const answer of second) {
    const earlier = merged.get(keyOf(answer))
    const fillsGap = earlier?.verdict === "noEvidence" && answer.evidence !== ""
    const isDoubt = answer.verdict === "unmet" || answer.verdict === "unverifiable"
    if (earlier === undefined)
      merged.set(keyOf(answer), answer.text ? { ...answer, id: `R-${merged.size + 1}` } : answer)
    else if (fillsGap || isDoubt) merged.set(keyOf(answer), { ...answer, id: earlier.id })
  }
  return [...merged.values()]
}

/** Asks the scope reviewer, and asks once more if it approves without evidence for a criterion. */
export const judgeScope = Effect.fnUntraced(function* (prompt: string, criteria: ReadonlyArray<Criterion>, diff: Diff) {
  const { decision, reply } = yield* decide("scope", prompt, question)
  const first = yield* answersIn(reply, criteria, diff)
  const approved = approves(decision, first)
  const lacking = first.filter(({ verdict }) => verdict === "noEvidence")
  if (!approved || lacking.length === 0) return { approved, reply, evidence: first }

  const secondReply = yield* turn("scope", `${prompt}\n${askForEvidence(lacking)}`)
  const evidence = merge(first, yield* answersIn(secondReply, criteria, diff))
  return {
    approved: approves(readDecision(secondReply, question.key, question.choices), evidence),
    reply: `${reply.trimEnd()}\n\n## Asked again for evidence\n\n${secondReply}`,
    evidence,
  }
})
