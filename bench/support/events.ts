import { readFileSync } from "node:fs"
import { join } from "node:path"
import { latestRun } from "./sample.ts"

interface Event {
  readonly _tag: string
  readonly at: number
  readonly phase?: string
  readonly promptBytes?: number
}

/** The events of the latest run. */
export const eventsOf = (repository: string): ReadonlyArray<Event> =>
  readFileSync(join(latestRun(repository), "events.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))

/** How long a phase of the latest run took the first time, in milliseconds. */
export const phaseMs = (repository: string, phase: string): number => {
  const at = (tag: string): number =>
    eventsOf(repository).find((event) => event._tag === tag && event.phase === phase)?.at ?? Number.NaN
  return at("PhaseEnded") - at("PhaseStarted")
}
