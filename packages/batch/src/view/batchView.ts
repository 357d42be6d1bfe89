import { type BatchEvent, type BatchSpec, oneLine, plain, type Variables } from "@specship/core/internal"
import {
  counted,
  eventLine,
  isLive,
  type LiveRegion,
  liveRegion,
  marks,
  noticeText,
  paintFor,
  type ProgressView,
  RunProgress,
  utcClock,
} from "@specship/reporting/internal"
import { batchFrame, type SpecProgress } from "./batchFrame.ts"
import { resumeBatchCommand, statusText } from "./wording.ts"

export interface BatchView extends ProgressView {
  readonly batchListener: (event: BatchEvent) => void
}

const noWorker = 'Waiting for a worker. Is "specship worker" running in a clone of this repository?'

/** Shows a batch with one live line a spec in a terminal. Anywhere else, and for a worker, it prints plain lines. */
export const batchView = (stream: NodeJS.WriteStream, env: Variables): BatchView => {
  const paint = paintFor(stream, env)
  const specs = new Map<string, SpecProgress>()
  let region: LiveRegion | null = null
  let hints: ReadonlyArray<string> = []
  const print = (text: string): void => (region === null ? void stream.write(`${text}\n`) : region.print(text))
  const warn = (text: string): void => print(`${paint("warn", marks.warn)} ${noticeText(text)}`)

  const add = ({ id, name, needs }: BatchSpec): void =>
    void specs.set(id, { name: oneLine(name), needs, run: null, result: null })

  const batchListener = (event: BatchEvent): void => {
    switch (event._tag) {
      case "BatchStarted": {
        const { entries, queued } = event.batch
        entries.forEach(add)
        // Printed at the start, since a killed batch prints nothing more.
        print(`${counted(entries.length, "spec")}${queued ? " on the queue" : ""}. If this is cut short, go on with:`)
        print(`  ${plain(resumeBatchCommand(event.dir))}`)
        if (isLive(stream, env))
          region = liveRegion(stream, (frame) => [
            ...hints,
            ...batchFrame(specs, { ...frame, rows: frame.rows - hints.length }, paint),
          ])
        return
      }
      case "WorkerStarted":
        return print(oneLine(`Taking jobs from ${event.queue}, ${event.concurrency} at a time, in ${event.checkout}.`))
      case "WorkersMissed":
        if (region === null) return event.areMissing ? warn(noWorker) : print("A worker has begun.")
        hints = event.areMissing ? [`${paint("warn", marks.warn)} ${noWorker}`] : []
        return
      case "JobTaken":
        return add(event.entry)
      case "SpecEnded": {
        const spec = specs.get(event.entry.id)
        if (spec !== undefined) spec.result = event.result
        hints = []
        if (region !== null) return
        specs.delete(event.entry.id)
        return print(`${utcClock(Date.now())} [${oneLine(event.entry.name)}] ${statusText(event.result)}`)
      }
      case "Notice":
        return warn(event.text)
    }
  }

  return {
    batchListener,
    listener: (event, runId) => {
      const spec = specs.get(runId)
      if (spec === undefined) return
      if (region === null) {
        const line = event._tag === "RunEnded" ? null : eventLine(event)
        return line === null ? undefined : print(line.replace(" ", () => ` [${spec.name}] `))
      }
      // A run that another worker takes over starts afresh, with none of its turns in progress.
      if (event._tag === "RunStarted") spec.run = new RunProgress()
      spec.run?.apply(event)
      if (event._tag === "Notice") warn(`${spec.name}: ${event.text}`)
    },
    close: () => region?.close(),
  }
}
