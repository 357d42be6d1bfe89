import { existsSync } from "node:fs"
import { basename, join } from "node:path"
import {
  fence,
  oneLine,
  plain,
  resumeCommand,
  runFiles,
  type SpecResult,
  type Variables,
} from "@specship/core/internal"
import {
  blocks,
  closingText,
  code,
  escape,
  list,
  marks,
  paintFor,
  section,
  shorten,
  table,
} from "@specship/reporting/internal"
import type { BatchResult, Outcome } from "../record/Batch.ts"
import { batchHeadline, conflictText, firstLine, nextBatchStep, statusText, toneOf } from "./wording.ts"

const maxReasonLength = 400
const maxConflicts = 20

const reportIn = ({ runDir }: SpecResult, ...names: ReadonlyArray<string>): string | undefined =>
  runDir === null ? undefined : names.find((name) => existsSync(join(runDir, name)))

/** The flags that such a refusal names are a run's, which a batch does not take. */
const ownResume = ({ failure, runDir }: SpecResult): string | null =>
  failure?.reason === "ResumeRefused" && runDir !== null ? `To resume it alone: ${resumeCommand(runDir)}` : null

const reasonOf = ({ failure }: SpecResult): string =>
  failure === null ? "" : shorten(firstLine(failure.message), maxReasonLength)

/** The last lines of a batch, ending in a line feed. Paths and commands are never cut, so they can be pasted. */
export const batchClosingLines = (batch: BatchResult, stream: NodeJS.WriteStream, env: Variables): string => {
  const paint = paintFor(stream, env)
  const { dir, outcomes, conflicts, failure } = batch
  if (dir === null) return `${plain(failure?.message ?? "No open issue has that label, so there is nothing to do.")}\n`

  const describe = ({ entry, result }: Outcome): ReadonlyArray<string> => {
    const report = reportIn(result, runFiles.htmlReport, runFiles.report)
    const facts = [
      reasonOf(result),
      ownResume(result),
      result.pullRequest ?? result.branch,
      report && join(result.runDir ?? "", report),
    ]
    const tone = toneOf(result)
    return [
      `${paint(tone, marks[tone])} ${paint("strong", oneLine(entry.name))}  ${paint(tone, statusText(result))}`,
      ...facts.flatMap((fact) => (fact ? `    ${plain(fact)}` : [])),
    ]
  }
  const next = nextBatchStep(batch)
  const unlisted = conflicts.length - maxConflicts
  const paragraphs = [
    outcomes.flatMap(describe),
    [
      ...conflicts.slice(0, maxConflicts).map((each) => `${paint("warn", marks.warn)} ${conflictText(each)}`),
      ...(unlisted > 0 ? [`… and ${unlisted} more in the summary`] : []),
    ],
    [
      paint("strong", batchHeadline(batch)),
      ...(failure === null ? [] : [firstLine(failure.message)]),
      `Summary: ${plain(join(dir, "summary.md"))}`,
    ],
  ]
  return closingText(paragraphs, next, paint)
}

const row = ({ entry, result }: Outcome): ReadonlyArray<string> => {
  const report = reportIn(result, runFiles.report)
  return [
    `${code(entry.name)} ${escape(oneLine(entry.title))}`,
    escape([statusText(result), reasonOf(result)].filter(Boolean).join(": ")),
    result.pullRequest === null ? code(result.branch ?? "") : oneLine(result.pullRequest),
    report === undefined ? "" : `[report](../${basename(result.runDir ?? "")}/${report})`,
  ]
}

/** `summary.md`, whose folder lies beside those of the runs. */
export const batchReport = (batch: BatchResult): string => {
  const next = nextBatchStep(batch)
  return `${blocks(
    `# ${batchHeadline(batch)}`,
    batch.failure && escape(firstLine(batch.failure.message)),
    table(["Spec", "Outcome", "Work", "Report"], batch.outcomes.map(row)),
    section("Results that conflict when merged", list(batch.conflicts.map((each) => escape(conflictText(each))))),
    next && section("What to do next", `${next.advice}:`, fence(next.command, "sh")),
  )}\n`
}
