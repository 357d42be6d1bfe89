import {
  type Checkpoint,
  type Conversation,
  hasDelivered,
  type PullRequestReply,
  revisionOf,
  withoutDirectives,
  withoutKeyLine,
} from "@specship/core/internal"
import { quoted } from "@specship/reporting/internal"
import { isCounterKey } from "./keys.ts"

/** How a revision ended, for the people who asked for it. */
export interface Outcome {
  readonly keys: ReadonlyArray<string>
  /** The writer's reply. */
  readonly account: string
  readonly result: string
}

export const pushedIn = (commit: string): string => `specship pushed ${commit}.`

/** Of the run's last revision for `follow`, once the run has ended. A failure's message may name local paths. */
export const outcomeOf = (checkpoint: Checkpoint): Outcome | null => {
  const { status, failure, revisions, worktree } = checkpoint
  const revision = revisions.findLast(({ origin }) => origin === "follow")
  const { delivery } = revisionOf(checkpoint)
  if (revision === undefined || delivery === null) return null
  const { answers: keys = [], reply, startTree, onto } = revision
  if (status === "failed" && failure !== null) {
    const result = `specship could not do this, and pushed nothing: its attempt failed in ${failure.phase} (${failure.reason}). A new comment gets another try.`
    return { keys, account: "", result }
  }
  if (!hasDelivered(checkpoint) || delivery.pushed !== delivery.commit) return null
  const doubt = status === "unverified" ? " It is unverified, and the description says why." : ""
  const isChanged = delivery.tree !== startTree || onto !== null
  const account = withoutKeyLine(reply ?? "", "COMMIT_MESSAGE").replaceAll(`${worktree?.path}/`, "")
  return { keys, account, result: isChanged ? pushedIn(delivery.commit) + doubt : "specship changed nothing." }
}

const anyKey = /\s*\[[a-z]+:[^\s[\]]+\]/g

/** The lines about these keys. If the writer named none of them, its lines that are not about others. */
const accountFor = (keys: ReadonlyArray<string>, account: string): string => {
  const lines = account.split("\n")
  const named = lines.filter((line) => keys.some((key) => line.includes(`[${key}]`)))
  const chosen = named.length > 0 ? named : lines.filter((line) => line.search(anyKey) === -1)
  return withoutDirectives(quoted(chosen.map((line) => line.replaceAll(anyKey, "").replace(/^\s*[-*] /, "")).join(" ")))
}

const isAboutBranch = (key: string): boolean => /^(?:check|conflict):/.test(key)

const subjectOf = (keys: ReadonlyArray<string>): string => {
  const kinds = { check: "the failed CI", conflict: "the conflict with the base" }
  const subjects = Object.entries(kinds).filter(([kind]) => keys.some((key) => key.startsWith(`${kind}:`)))
  return subjects.map(([, words]) => words).join(" and ")
}

/** One for each review thread, one for each other comment, and one for CI and conflicts. A deleted comment gets none. */
export const repliesFor = (
  { keys, account, result }: Outcome,
  answered: ReadonlySet<string>,
  places: Conversation["places"],
): ReadonlyArray<PullRequestReply> => {
  const due = keys.filter((key) => !answered.has(key) && (isAboutBranch(key) || places.has(key)))
  const groups = Map.groupBy(due, (key) => (isAboutBranch(key) ? null : (places.get(key)?.thread ?? key)))
  return Array.from(groups.values(), (group) => {
    const place = places.get(group[0] ?? "")
    const thread = place?.thread ?? null
    const about = thread === null ? `About ${place === undefined ? subjectOf(group) : place.url || "the comment"}:` : ""
    const text = [about, accountFor(group, account), result].filter(Boolean).join("\n\n")
    return { thread, text, keys: [...group, ...keys.filter(isCounterKey)] }
  })
}
