import {
  type Measurement,
  measure,
  measureAsync,
  medianOf,
  printHead,
  printRow,
  show,
  type Subject,
  wantedParts,
} from "./measure.ts"
import { command, library, sampleRepository, wholeRun } from "./sample.ts"

/** Gives, for one size, how to prepare each piece of work. Preparing is not timed. */
export type Work = (size: number) => Readonly<Record<string, () => Subject | Promise<Subject>>>

interface Part {
  readonly work: Work
  readonly usual: number
  readonly unit: string
  /** The figures are medians of this many runs. */
  readonly runs?: number
}

/** One call, as the CLI's arguments and as the request of the function with the same name. */
export interface Call extends Pick<Subject, "cwd" | "confirm"> {
  readonly args: ReadonlyArray<string>
  readonly request: object
  readonly env?: NodeJS.ProcessEnv
}

/** The same work through the CLI and from code. `BENCH_ONLY=cli` or `BENCH_ONLY=library` leaves the other out. */
export const bothWays = (name: string, prepare: () => Call | Promise<Call>): ReturnType<Work> => {
  const subjectOf = (start: (call: Call) => Subject) => async (): Promise<Subject> => {
    const call = await prepare()
    const subject = start(call)
    return { ...subject, env: { ...subject.env, ...call.env }, confirm: call.confirm }
  }
  const only = process.env.BENCH_ONLY
  return {
    ...(only !== "library" && { [`\`${name}\``]: subjectOf(({ cwd, args }) => command(cwd, name, ...args, "--json")) }),
    ...(only !== "cli" && {
      [`\`${name}()\` from code`]: subjectOf(({ cwd, request }) => library(cwd, name, request)),
    }),
  }
}

const measureAll = async (work: ReturnType<Work>, runs: number): Promise<ReadonlyMap<string, Measurement>> => {
  const figures = new Map(Object.keys(work).map((label) => [label, new Array<Measurement>()]))
  for (let run = 0; run < runs; run++) {
    for (const [label, prepare] of Object.entries(work)) figures.get(label)?.push(await measureAsync(await prepare()))
  }
  return new Map([...figures].map(([label, each]) => [label, medianOf(each)]))
}

/** Measures the parts that the command line names, at the usual size and at ten times that. */
export const printGrowth = async (parts: Readonly<Record<string, Part>>): Promise<void> => {
  const wanted = wantedParts(parts)
  // This fills Node's compile cache.
  measure(wholeRun(sampleRepository()))
  printHead("usual size", "work", "usual", "ten times that", "growth in time")
  for (const { work, usual, unit, runs = 1 } of wanted) {
    const small = await measureAll(work(usual), runs)
    const large = await measureAll(work(usual * 10), runs)
    for (const [label, before] of small) {
      const after = large.get(label) ?? before
      const size = `${usual.toLocaleString("en")} ${unit}`
      printRow(size, label, show(before), show(after), `${(after.ms / before.ms).toFixed(1)}×`)
    }
  }
}
