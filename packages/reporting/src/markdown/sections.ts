import { fence, type FileProblem } from "@specship/core/internal"
import { duration } from "../format.ts"
import type { Report } from "../record/Report.ts"
import { checkWords, headline, statusWords, locationsOf, stepsOf } from "../wording.ts"
import { blocks, code, inline, list, section, table } from "./syntax.ts"

export const outcome = ({ result, proof, id, source }: Report): string =>
  blocks(
    `**${inline(headline(result))}.** ${statusWords[result.status].meaning}${proof === null ? "" : ` ${inline(proof.summary)}`}`,
    result.failure && fence(result.failure.message, "text"),
    list([...locationsOf(result), ["Spec", source], ["Run", id]].map(([label, value]) => `${label}: ${code(value)}`)),
  )

export const checksTable = (checks: Report["checks"]): string =>
  table(
    ["Check", "Result", "Time", "Command"],
    checks.map((check) => [
      code(check.name),
      checkWords[check.result].label,
      duration(check.durationMs),
      code(check.command),
    ]),
  )

export const checks = (report: Report): string => section("Checks", report.checksNote, checksTable(report.checks))

export const byFile = (title: string, problems: ReadonlyArray<FileProblem>): string =>
  section(title, list(problems.map(({ path, problem }) => `${code(path)}: ${inline(problem)}`)))

export const notices = ({ history }: Report): string =>
  section("Notices", list(history.notices.map((notice) => inline(notice))))

export const whatNext = ({ next }: Report): string =>
  section("What to do next", ...stepsOf(next).flatMap(({ advice, command }) => [`${advice}:`, fence(command, "sh")]))
