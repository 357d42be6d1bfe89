import { execFileSync } from "node:child_process"
import { readdirSync, readFileSync } from "node:fs"
import { orElse } from "../orElse.ts"

// Linux has /proc, and slim images lack `ps`. Other systems have `ps` alone.
const hasProc = process.platform === "linux"

/** A process can end between being listed and being read. */
const proc = (pid: number | string, file: string): string =>
  orElse("", () => readFileSync(`/proc/${pid}/${file}`, "latin1"))

const ps = (...args: ReadonlyArray<string>): string =>
  orElse("", () =>
    execFileSync("ps", args, { encoding: "utf8", maxBuffer: Infinity, env: { PATH: "/bin:/usr/bin", TZ: "UTC" } }),
  )

/** From the state on. In /proc the name, which may hold spaces, comes before it. */
const fieldsOf = (stat: string): ReadonlyArray<string> =>
  stat
    .slice(stat.lastIndexOf(")") + 1)
    .trim()
    .split(/\s+/)

/** When the process started, which tells it from a later one with the same id. `null` if it is not running. */
export const startTimeOf = (pid: number): string | null => {
  const stat = hasProc ? proc(pid, "stat") : ps("-o", "stat=,lstart=", "-p", String(pid))
  const [state = "", ...rest] = fieldsOf(stat)
  if (state === "" || state.startsWith("Z")) return null
  return hasProc ? (rest[18] ?? null) : rest.join("").replaceAll(":", "")
}

const forksSoFar = (): number => (hasProc ? Number(/^processes (\d+)$/m.exec(proc("", "stat"))?.[1]) : Number.NaN)

/** Far fewer than the 32,768 ids that Linux has at the least. */
const fewForks = 5000

/**
 * Call it as a child starts. It later gives the lowest id that a descendant can have, since ids rise until they wrap
 * round. That spares reading the environment of every older process after each turn.
 */
export const lowestDescendantOf = (pid: number): (() => number) => {
  const forksBefore = forksSoFar()
  return () => (forksSoFar() - forksBefore < fewForks && Number(proc("sys/kernel", "ns_last_pid")) >= pid ? pid : 0)
}

/** The running processes whose environment holds this text. */
export const processesWith = (text: string, lowestId: number): ReadonlyArray<number> =>
  (hasProc
    ? readdirSync("/proc").filter((name) => Number(name) >= lowestId && proc(name, "environ").includes(text))
    : ps("-AEww", "-o", "pid=,command=")
        .split("\n")
        .filter((line) => line.includes(text))
  )
    .map((line) => Number.parseInt(line, 10))
    .filter((pid) => pid !== process.pid)

/** The other members of the group that a process leads. Linux only. */
export const groupMembersOf = (leader: number): ReadonlyArray<number> =>
  readdirSync("/proc")
    .map(Number)
    .filter((pid) => pid > 0 && pid !== leader && Number(fieldsOf(proc(pid, "stat"))[2]) === leader)

/** A negative id names a group. One that is already gone is no error. */
export const sendSignal = (pid: number, signal: NodeJS.Signals): void => {
  orElse(false, () => process.kill(pid, signal))
}
