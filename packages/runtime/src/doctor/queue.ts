import { Environment, ok } from "@specship/core/internal"
import { Effect, Layer } from "effect"
import { type Diagnoses, probe } from "./probe.ts"

const connect = Effect.fnUntraced(function* (url: string) {
  const { Database, readAddress } = yield* Effect.promise(() => import("@specship/queue"))
  const address = yield* readAddress(url)
  yield* Layer.build(Database.layer(address, { supervise: false }))
  return ok(`The queue at ${address.shown} answers.`)
}, Effect.scoped)

export const probeQueue: Diagnoses = Effect.gen(function* () {
  const { SPECSHIP_QUEUE_URL: url } = yield* Environment
  return url ? yield* probe("Queue", connect(url), "Fix SPECSHIP_QUEUE_URL, or unset it to work without a queue.") : []
})
