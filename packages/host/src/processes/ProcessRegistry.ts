import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { type Diagnostic, onDisk, RunStore } from "@specship/core/internal"
import { Context, Effect, Layer, Schedule } from "effect"
import { onRealClock } from "../onRealClock.ts"
import { removeStaleTemporaryFiles } from "../store/temporaryFolder.ts"
import { startTimeOf, processesWith, sendSignal } from "./processTable.ts"

export const tagVariable = "SPECSHIP_PROCESS"

const newTag = (): string => `${process.pid}-${Math.random().toString(36).slice(2)}`

/** Kills every process that inherited the tag, with any group that it leads, and waits until they are gone. */
export const endTagged = (tag: string, lowestId: () => number = () => 0): Effect.Effect<void> =>
  Effect.sync(() => {
    const left = processesWith(`${tagVariable}=${tag}.`, lowestId())
    for (const pid of left.flatMap((id) => [-id, id])) sendSignal(pid, "SIGKILL")
    return left.length
  }).pipe(
    Effect.repeat({ schedule: Schedule.spaced("10 millis"), until: (count) => count === 0, times: 500 }),
    onRealClock,
    Effect.asVoid,
  )

/**
 * Tags and records the children of a run, so that a resume can end those that outlived a crash. The tag is in a child's
 * environment from the start, and the recorded start time finds a child that cleared its environment. Neither can
 * match an unrelated process that was later given the same id.
 */
export class ProcessRegistry extends Context.Service<
  ProcessRegistry,
  { readonly tag: string; readonly record: (pid: number) => Effect.Effect<void> }
>()("specship/host/ProcessRegistry") {
  /** For work outside a run, which nobody resumes. */
  static readonly unrecorded: Layer.Layer<ProcessRegistry> = Layer.sync(ProcessRegistry, () => ({
    tag: newTag(),
    record: () => Effect.void,
  }))

  /** Ends what the run's previous process left running, then records the children of this one. */
  static readonly layer: Layer.Layer<ProcessRegistry, Diagnostic, RunStore> = Layer.effect(
    ProcessRegistry,
    Effect.gen(function* () {
      const store = yield* RunStore
      const file = join(store.dir, "processes.log")
      const [oldTag, ...children] = yield* onDisk(file, () =>
        existsSync(file) ? readFileSync(file, "utf8").split("\n") : [],
      )
      for (const [pid, startTime] of children.map((line) => line.split(" "))) {
        if (startTime !== undefined && startTimeOf(Number(pid)) === startTime) sendSignal(-Number(pid), "SIGKILL")
      }
      if (oldTag) yield* Effect.andThen(endTagged(oldTag), removeStaleTemporaryFiles())

      const tag = newTag()
      yield* onDisk(file, () => writeFileSync(file, `${tag}\n`))
      yield* Effect.addFinalizer(() => Effect.ignore(store.remove("processes.log")))
      return {
        tag,
        record: (pid) => Effect.ignore(onDisk(file, () => appendFileSync(file, `${pid} ${startTimeOf(pid)}\n`))),
      }
    }),
  )
}
