import {
  clip,
  type Diagnostic,
  diagnostic,
  type Failure,
  oneLine,
  type Resumable,
  resumable,
  Retryable,
} from "@specship/core/internal"
import { Effect } from "effect"
import type { AnswerTo, Call, RunEnding } from "../protocol.ts"
import type { CallError, Child } from "./startChild.ts"

const service = "Cursor"

export const remedies = {
  key: "Create a user API key at https://cursor.com/dashboard and set CURSOR_API_KEY to it.",
  connection: "Check the connection to api.cursor.com and api2.cursor.sh, and any proxy.",
  models: 'Choose one under "models" in specship.json, or with --model.',
  sandbox:
    'On Linux it needs kernel 6.2 or later, Landlock and user namespaces, which AppArmor restricts on Ubuntu 24.04 and later. To do without it, set "agent": { "type": "cursor", "sandbox": false } in specship.json.',
  hooks: "Check .cursor/hooks.json: one event name that Cursor does not know turns the whole file off.",
} as const

const quote = (text: string): string => clip(oneLine(text), 1000)

export const describeCallError = (failure: CallError): string => {
  switch (failure._tag) {
    case "Threw":
      return `${failure.error.name}: ${quote(failure.error.message)}`
    case "TimedOut":
      return `no answer in ${failure.seconds} s`
    case "Crashed":
      return `the SDK's process ${failure.how}`
  }
}

type Reason = "KeyMissing" | "KeyRefused" | "Misconfigured" | "RateLimited" | "UsageLimit" | "Unavailable" | "Other"

/** Cursor publishes no full list of its codes. They go by patterns such as `PRO_USER_USAGE_LIMIT`. */
const usageLimitCode = /usage_limit|usage_pricing_required/i
const rateLimitCode = /rate_limit|resource_exhausted/i

/** The one place that reads the SDK's error classes and flags. */
export const reasonOf = (failure: CallError): Reason => {
  if (failure._tag !== "Threw") return failure._tag === "TimedOut" ? "Unavailable" : "Other"
  const { name, code, status, isRetryable } = failure.error
  if (name === "ConfigurationError" && code === "unauthenticated") return "KeyMissing"
  if (usageLimitCode.test(code ?? "")) return "UsageLimit"
  if (name === "AuthenticationError" || status === 403) return "KeyRefused"
  if (name === "RateLimitError") return isRetryable ? "RateLimited" : "UsageLimit"
  if (isRetryable) return "Unavailable"
  return name === "ConfigurationError" ? "Misconfigured" : "Other"
}

/** Turns a failed call into one of specship's failures. `doing` completes "while …". */
export const classify = (cause: CallError, doing: string): Failure | Retryable => {
  const when = `while ${doing} (${describeCallError(cause)})`
  const retryAfterMs = cause._tag === "Threw" ? cause.error.retryAfterMs : undefined
  const limited = `Cursor limited this account ${when}.`
  const unauthorized = (message: string): Diagnostic => diagnostic({ _tag: "Unauthorized", service }, message, cause)
  switch (reasonOf(cause)) {
    case "KeyMissing":
      return unauthorized(`There is no Cursor API key. ${remedies.key} Or choose another "agent" in specship.json.`)
    case "KeyRefused":
      return unauthorized(`Cursor refused the API key ${when}. ${remedies.key}`)
    case "RateLimited":
      return new Retryable({ reason: { _tag: "RateLimited", service }, message: limited, retryAfterMs, cause })
    case "UsageLimit":
      return resumable({ _tag: "UsageLimit" }, `${limited} Resume when the limit has reset.`, cause)
    case "Unavailable": {
      const message = `Cursor was unavailable ${when}.`
      return new Retryable({ reason: { _tag: "Unavailable", service }, message, retryAfterMs, cause })
    }
    default:
      return diagnostic({ _tag: "ServiceFailed", service }, `Cursor failed ${when}. Run "specship doctor".`, cause)
  }
}

/** Makes a call, and classifies its failure. */
export const askWhile = <C extends Call>(
  doing: string,
  child: Child,
  call: C,
): Effect.Effect<AnswerTo<C>, Failure | Retryable> =>
  Effect.mapError(child.ask(call), (failure) => classify(failure, doing))

export const sandboxFailure = (cause: CallError): Failure | Retryable =>
  reasonOf(cause) === "Misconfigured"
    ? diagnostic(
        { _tag: "ConfinementUnavailable" },
        `Cursor's sandbox cannot run here (${describeCallError(cause)}). ${remedies.sandbox}`,
        cause,
      )
    : classify(cause, "starting its sandbox")

export const runFailed = (status: string, ending: string, cause?: CallError): Diagnostic =>
  diagnostic({ _tag: "AgentFailed", status }, ending, cause)

export const describeRunEnding = (role: string, { status, error }: RunEnding): string => {
  const why = error === null ? "" : ` (${quote([error.code, error.message].filter(Boolean).join(": "))})`
  return `Cursor's run for the ${role} turn ended as "${status}"${why}.`
}

/** The pause for a run that a usage or rate limit ended, or `null`. */
export const limitReached = (role: string, ending: RunEnding): Resumable | null =>
  [usageLimitCode, rateLimitCode].some((pattern) => pattern.test(ending.error?.code ?? ""))
    ? resumable({ _tag: "UsageLimit" }, `${describeRunEnding(role, ending)} Resume when the limit has reset.`)
    : null

/** Where a run's own error has no known code, the typed failure of the call after it decides. It is never retried. */
export const afterFailedRun = (ending: string, failure: CallError): Failure => {
  const found = classify(failure, "the key was checked afterwards")
  const message = `${ending} ${found.message}`
  if (found._tag === "Diagnostic") {
    return found.reason._tag === "Unauthorized"
      ? diagnostic(found.reason, message, failure)
      : runFailed("error", message, failure)
  }
  if (found._tag === "Resumable") return resumable(found.reason, message, failure)
  return resumable(
    found.reason._tag === "RateLimited"
      ? { _tag: "UsageLimit" }
      : { _tag: "RetriesExhausted", attempts: 1, last: found.reason },
    `${message} Resume once that has cleared.`,
    failure,
  )
}
