import { oneLine, type RunResult, type Variables } from "@specship/core/internal"
import { utcTime } from "../format.ts"
import { statusWords } from "../wording.ts"
import { columnsOf, fit, isLive, pad, paintFor, widthOf } from "./screen.ts"

export interface ListedRun {
  readonly id: string
  readonly title: string
  readonly startedAt: number
  readonly result: RunResult
  /** Whether it follows a workflow that only its own program can resume. */
  readonly isCustom?: boolean | undefined
  /** Whether `land` began its latest revision. */
  readonly isLanding?: boolean | undefined
}

const gap = "  "
const leastTitleWidth = 24

/** One line a run, ending in a line feed. A terminal gets the suffix of each id, which commands accept too. */
export const statusTable = (runs: ReadonlyArray<ListedRun>, stream: NodeJS.WriteStream, env: Variables): string => {
  if (runs.length === 0) return "No runs yet. Start one with: specship run --spec <file>\n"
  const paint = paintFor(stream, env)
  const live = isLive(stream, env)
  const room = live ? columnsOf(stream) : Infinity

  const column = (head: string, cellOf: (run: ListedRun) => string): { cells: Array<string>; width: number } => {
    const cells = [paint("quiet", head), ...runs.map(cellOf)]
    return { cells, width: cells.reduce((most, cell) => Math.max(most, widthOf(cell)), 0) }
  }
  const columns = [
    column("RUN", ({ id }) => oneLine(live ? id.slice(id.lastIndexOf("-") + 1) : id)),
    column("STATUS", ({ result: { status, failure } }) =>
      paint(statusWords[status].tone, status + (failure === null ? "" : ` in ${oneLine(failure.phase)}`)),
    ),
    column("STARTED", ({ startedAt }) => utcTime(startedAt)),
  ]
  const used = columns.reduce((sum, { width }) => sum + width + gap.length, 0)
  const shown = room - used < leastTitleWidth ? columns.slice(0, -1) : columns

  return [paint("quiet", "TITLE"), ...runs.map(({ title }) => oneLine(title))]
    .map((title, row) => [...shown.map(({ cells, width }) => pad(cells[row] ?? "", width)), title].join(gap))
    .map((line) => `${live ? fit(line, room) : line}\n`)
    .join("")
}
