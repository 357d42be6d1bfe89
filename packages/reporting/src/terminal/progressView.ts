import { oneLine, type RunEvent, type Variables } from "@specship/core/internal"
import { marks } from "../wording.ts"
import { eventLine, noticeText } from "./eventLine.ts"
import { type LiveRegion, liveRegion } from "./liveRegion.ts"
import { runFrame } from "./runFrame.ts"
import { RunProgress } from "./RunProgress.ts"
import { isLive, type Paint, paintFor } from "./screen.ts"

export interface ProgressView {
  readonly listener: (event: RunEvent, runId: string) => void
  close(): void
}

const plainView = (stream: NodeJS.WriteStream): ProgressView => ({
  listener: (event) => {
    const line = eventLine(event)
    if (line !== null) stream.write(`${line}\n`)
  },
  close: () => {},
})

const liveView = (stream: NodeJS.WriteStream, paint: Paint): ProgressView => {
  const run = new RunProgress()
  // Made at the first event, so that a refusal leaves the terminal alone.
  let region: LiveRegion | null = null
  return {
    listener: (event) => {
      run.apply(event)
      region ??= liveRegion(stream, (frame) => runFrame(run, frame, paint))
      if (event._tag === "Notice") region.print(`${paint("warn", marks.warn)} ${noticeText(event.text)}`)
      if (event._tag === "SentBack") {
        region.print(`${paint("warn", "↩")} Round ${event.round} was sent back by ${oneLine(event.gates.join(", "))}.`)
      }
    },
    close: () => region?.close(),
  }
}

/** Shows one run: live in a terminal, and as plain lines anywhere else. */
export const progressView = (stream: NodeJS.WriteStream, env: Variables): ProgressView =>
  isLive(stream, env) ? liveView(stream, paintFor(stream, env)) : plainView(stream)
