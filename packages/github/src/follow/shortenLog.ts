import { plain, reportsFailure } from "@specship/core/internal"

/** Wide, so that a secret of many lines, such as a key, is whole wherever a line near a failure is part of one. */
const margin = 100
const lastLines = 60 + margin
const mostFailures = 15
const mostLines = 20_000
const longestLine = 16_000

/** The rest of a very long line is dropped. So is the word at the cut, since part of a secret would not be masked. */
const shortened = (line: string): string =>
  line.length <= longestLine ? line : `${line.slice(0, line.lastIndexOf(" ", longestLine) + 1)}…`

/** The lines of a text that comes in pieces, some at a time and without control sequences. */
async function* linesIn(pieces: AsyncIterable<string>): AsyncIterable<ReadonlyArray<string>> {
  let [rest, isCut] = ["", false]
  for await (const piece of pieces) {
    const start = isCut ? piece.indexOf("\n") : 0
    if (start === -1) continue
    const text: string = rest + piece.slice(start)
    const end = text.lastIndexOf("\n") + 1
    rest = shortened(text.slice(end))
    isCut = text.length - end > longestLine
    yield plain(text.slice(0, end)).split("\n").slice(0, -1)
  }
  yield plain(rest).split("\n")
}

/**
 * Reads a log of GitHub Actions of any size, and keeps the parts that may say why it failed: the failing step's command,
 * its first failures, and the lines up to the last error. What follows that is clean-up.
 */
export const shortenLog = async (pieces: AsyncIterable<string>): Promise<string> => {
  /** Lines by their number. */
  const kept = new Map<number, string>()
  let recent: Array<readonly [number, string]> = []
  let ending: typeof recent | null = null
  let [number, failures, keepUntil] = [0, 0, 0]

  for await (const lines of linesIn(pieces)) {
    for (const line of lines.map(shortened)) {
      recent.push([++number, line])
      // Until an error, a new step means that the earlier ones passed.
      if (ending === null && line.includes("##[group]Run ")) {
        if (kept.size > mostLines) kept.clear()
        kept.set(number, line)
        failures = 0
      }
      const isError = line.includes("##[error]")
      if ((isError && ending === null) || (failures < mostFailures && reportsFailure(line))) {
        for (const earlier of recent.slice(-margin)) kept.set(...earlier)
        keepUntil = number + margin
        failures++
      } else if (number <= keepUntil) kept.set(number, line)
      if (isError) ending = recent.slice(-lastLines)
    }
    recent = recent.slice(-lastLines)
  }

  ending ??= recent
  const last = ending.at(-1)?.[0] ?? 0
  return [...new Map([...kept, ...ending])]
    .filter(([at]) => at <= last)
    .toSorted(([one], [other]) => one - other)
    .map(([at, line], index, all) => (at === (all[index - 1]?.[0] ?? 0) + 1 ? line : `[…]\n${line}`))
    .join("\n")
}
