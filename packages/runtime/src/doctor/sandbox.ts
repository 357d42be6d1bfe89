import {
  describeSandbox,
  failed,
  ok,
  type Processes,
  type Repository,
  Sandbox,
  Settings,
  skipped,
  warning,
} from "@specship/core/internal"
import { sandboxLayer } from "@specship/host"
import { Effect } from "effect"
import type { Diagnoses } from "./probe.ts"

export const probeSandbox: Diagnoses<Processes | Repository | Settings> = Effect.gen(function* () {
  const status = yield* (yield* Sandbox).status
  const detail = describeSandbox(status)
  const isRequired = (yield* Settings).guard.sandbox === "require"
  const finding =
    status._tag === "Unavailable"
      ? (isRequired ? failed : warning)(
          detail,
          `${status.remedy}, or set guard.sandbox to "${isRequired ? "auto" : "off"}".`,
        )
      : (status._tag === "On" ? ok : skipped)(detail)
  return [{ name: "Sandbox", ...finding }]
}).pipe(Effect.provide(sandboxLayer([])))
