import { oneLine, plain, type RunEvent } from "@specship/core/internal"
import { describeUsage, utcClock } from "../format.ts"
import { checkLabel, checkWords } from "../wording.ts"

const describe = (event: RunEvent): string | null => {
  switch (event._tag) {
    case "RunStarted":
      return `${event.resumed ? "Resuming" : "Starting"}: ${event.title}`
    case "PhaseStarted":
      return `${event.part ?? event.phase}: started`
    case "PhaseEnded":
      return `${event.part ?? event.phase}: ${event.outcome}`
    case "TurnStarted":
      return `${event.phase}: ${event.role} turn started${event.model === null ? "" : ` (${event.model.id})`}`
    case "TurnEnded": {
      const spent = describeUsage(event.usage)
      return `${event.phase}: ${event.role} turn ${event.outcome}${spent && ` (${spent})`}`
    }
    case "CheckStarted":
      return `${checkLabel(event)}: started`
    case "CheckEnded": {
      const isHopedFor = event.stage === "proof" && event.result === "failed"
      return `${checkLabel(event)}: ${isHopedFor ? "fails, as it should" : checkWords[event.result].label}`
    }
    case "GateJudged":
      return `round ${event.round}: ${event.gate} ${event.approved ? "approved" : "requested changes"}`
    case "SentBack":
      return `round ${event.round}: sent back by ${event.gates.join(", ")}`
    case "RunEnded":
      return `Ended: ${event.status}`
    case "TurnProgress":
    case "WorktreeWrites":
    case "Notice":
      return null
  }
}

export const noticeText = (text: string): string => plain(text).trim().replaceAll("\n", "\n  ")

/** The event for a log, after its UTC time and with no line feed at the end. `null` for a turn's running progress. */
export const eventLine = (event: RunEvent): string | null => {
  const text = event._tag === "Notice" ? `Note: ${noticeText(event.text)}` : oneLine(describe(event) ?? "")
  return text === "" ? null : `${utcClock(event.at)} ${text}`
}
