import { existsSync } from "node:fs"
import { join } from "node:path"
import { clip, oneLine, plain, runFiles, type RunResult, type Variables } from "@specship/core/internal"
import { dollars, grouped } from "../format.ts"
import { checkWords, headline, marks, nextStep, type NextStep, statusWords, locationsOf, stepsOf } from "../wording.ts"
import { type Paint, paintFor } from "./screen.ts"

const longestMessage = 6000
const mostCaveats = 10

/** Paragraphs of lines, and the next command after them. */
export const closingText = (
  paragraphs: ReadonlyArray<ReadonlyArray<string>>,
  next: NextStep | null,
  paint: Paint,
): string =>
  [
    ...paragraphs,
    stepsOf(next).flatMap(({ advice, command }) => [`${advice}:`, `  ${paint("strong", plain(command))}`]),
  ]
    .flatMap((lines) => (lines.length === 0 ? [] : `\n${lines.join("\n")}\n`))
    .join("")

/** The last lines of a run, ending in a line feed. Paths and commands are never cut or wrapped, so they can be pasted. */
export const closingLines = (
  result: RunResult,
  extra: {
    readonly caveats: ReadonlyArray<string>
    readonly resume?: ((runDir: string) => string) | undefined
    readonly isLanding?: boolean | undefined
  },
  stream: NodeJS.WriteStream,
  env: Variables,
): string => {
  const paint = paintFor(stream, env)
  const { status, failure, runDir, usage } = result
  const { tone, meaning } = statusWords[status]
  // A refusal is not this folder's run, so its report would mislead.
  const reports = runDir === null || failure?.phase === "input" ? [] : [runFiles.htmlReport, runFiles.report]
  const report = reports.map((name) => join(runDir ?? "", name)).find((file) => existsSync(file))
  const checks = result.checks.map(({ name, result }) => `${oneLine(name)} ${paint(checkWords[result].tone, result)}`)
  const facts = [
    ["Checks", checks.join(", ")],
    ["Proof", failure === null ? result.proof : ""],
    ["Tokens", usage?.totalTokens ? grouped(usage.totalTokens) : ""],
    ["Cost", usage?.costUsd === undefined ? "" : dollars(usage.costUsd)],
    ...locationsOf(result).map(([label, value]) => [label, plain(value)] as const),
    report === undefined ? ["Run folder", plain(runDir ?? "")] : ["Report", plain(report)],
  ].filter(([, value]) => value !== "")
  const labelWidth = Math.max(...facts.map(([label]) => label.length))
  const caveats = failure === null ? extra.caveats : []
  const unlisted = caveats.length - mostCaveats
  const next = nextStep(result, extra.resume, extra.isLanding)

  const paragraphs = [
    [
      paint("strong", paint(tone, `${marks[tone]} ${oneLine(headline(result))}`)),
      failure === null ? meaning : clip(plain(failure.message).trimEnd(), longestMessage),
      ...caveats.slice(0, mostCaveats).map((caveat) => `${paint("warn", marks.warn)} ${oneLine(caveat)}`),
      ...(unlisted > 0 ? [`… and ${unlisted} more in the report`] : []),
    ],
    facts.map(([label, value]) => `  ${paint("quiet", label.padEnd(labelWidth))}  ${value}`),
  ]
  return closingText(paragraphs, next, paint)
}
