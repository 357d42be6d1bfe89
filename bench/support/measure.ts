import { spawn, spawnSync } from "node:child_process"
import { once } from "node:events"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { text } from "node:stream/consumers"

export interface Subject {
  readonly cwd: string
  readonly env: NodeJS.ProcessEnv
  readonly argv: ReadonlyArray<string>
  /** Throws unless the work was really done. */
  readonly confirm?: (stdout: string) => void
  readonly exitCode?: number
}

export interface Measurement {
  readonly ms: number
  /** The peak resident size of the largest process. */
  readonly megabytes: number
}

export const median = (values: ReadonlyArray<number>): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN

export const medianOf = (all: ReadonlyArray<Measurement>): Measurement => ({
  ms: median(all.map(({ ms }) => ms)),
  megabytes: median(all.map(({ megabytes }) => megabytes)),
})

const memoryFile = ({ cwd, env }: Subject): string => join(env.TMPDIR ?? cwd, "peak-memory")
const timeArguments = (subject: Subject): Array<string> => [
  "-q",
  "-f",
  "%M",
  "-o",
  memoryFile(subject),
  ...subject.argv,
]

const confirmed = (
  subject: Subject,
  start: number,
  { status, stdout, stderr, error }: { status: number | null; stdout: string; stderr: string; error?: Error },
): Measurement => {
  const ms = performance.now() - start
  const { argv, confirm, exitCode = 0 } = subject
  if (status !== exitCode) throw new Error(`${argv.join(" ")} exited with ${status}:\n${stderr}`, { cause: error })
  const megabytes = Number(readFileSync(memoryFile(subject), "utf8")) / 1024
  confirm?.(stdout)
  return { ms, megabytes }
}

/** One whole process, under GNU time. */
export const measure = (subject: Subject): Measurement => {
  const options = { cwd: subject.cwd, env: subject.env, encoding: "utf8", maxBuffer: Infinity } as const
  return confirmed(subject, performance.now(), spawnSync("/usr/bin/time", timeArguments(subject), options))
}

/** The same, for a subject that needs a server in this process. */
export const measureAsync = async (subject: Subject): Promise<Measurement> => {
  const start = performance.now()
  const child = spawn("/usr/bin/time", timeArguments(subject), { cwd: subject.cwd, env: subject.env })
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")])
  return confirmed(subject, start, { status, stdout, stderr })
}

/** Medians of runs that take turns, so that a change in the machine's load hits all alike. Preparing is not timed. */
export const alternate = <Name extends string>(
  prepare: Readonly<Record<Name, () => Subject>>,
  { runs = 11, warmUps = 2 } = {},
): Record<Name, Measurement> => {
  const names = Object.keys(prepare) as Array<Name>
  const rounds = Array.from({ length: warmUps + runs }, () => names.map((name) => measure(prepare[name]()))).slice(
    warmUps,
  )
  const medians = names.map((name, index) => [name, medianOf(rounds.flatMap((round) => round[index] ?? []))])
  return Object.fromEntries(medians)
}

/** The parts that the command line names, or all of them. */
export const wantedParts = <Part>(parts: Readonly<Record<string, Part>>): ReadonlyArray<Part> => {
  const names = Object.keys(parts)
  return (process.argv.length > 2 ? process.argv.slice(2) : names).map((name) => {
    const part = parts[name]
    if (part === undefined) throw new Error(`There is no part "${name}". The parts are ${names.join(", ")}.`)
    return part
  })
}

export const show = ({ ms, megabytes }: Measurement): string => `${Math.round(ms)} ms, ${Math.round(megabytes)} MB`

export const printRow = (...cells: ReadonlyArray<string>): void => console.log(`| ${cells.join(" | ")} |`)

export const printHead = (...cells: ReadonlyArray<string>): void => {
  console.log()
  printRow(...cells)
  printRow(...cells.map(() => "---"))
}
