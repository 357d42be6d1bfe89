import { clip, reportsFailure } from "@specship/core/internal"

const lastLines = 60
const mostMatches = 15
const longestLine = 400
const around = { before: 2, after: 8 }

/** The first lines that report a failure, each with the lines around it, and the end of the log. */
export const logExcerpt = (log: string): string => {
  const lines = log.split("\n")
  const kept = new Set<number>()
  const keep = (from: number, to: number): void => {
    for (let index = Math.max(from, 0); index <= Math.min(to, lines.length - 1); index++) kept.add(index)
  }
  // Earlier steps passed, whatever they printed.
  const firstError = lines.findIndex((line) => line.startsWith("##[error]"))
  const step =
    firstError === -1 ? 0 : lines.slice(0, firstError).findLastIndex((line) => line.startsWith("##[group]Run "))
  const matches = lines.flatMap((line, index) =>
    index >= step && reportsFailure(line.slice(0, longestLine)) ? index : [],
  )
  for (const index of matches.slice(0, mostMatches)) keep(index - around.before, index + around.after)
  if (step > 0) keep(step, step)
  keep(Math.max(step, lines.length - lastLines), lines.length)

  const indices = [...kept].toSorted((a, b) => a - b)
  return indices
    .map((index, position) => {
      const isAfterGap = index > (indices[position - 1] ?? -1) + 1
      return (isAfterGap ? "[…]\n" : "") + clip(lines[index] ?? "", longestLine)
    })
    .join("\n")
}
