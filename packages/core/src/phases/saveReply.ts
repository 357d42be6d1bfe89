import { Effect } from "effect"
import { decide } from "../primitives/decide.ts"
import { RunStore } from "../services/RunStore.ts"
import { Secrets } from "../services/Secrets.ts"
import { clip } from "../text/clip.ts"

/** Saves a reply for people to read, without secrets, and gives it at a length that suits the checkpoint. */
export const saveReply = Effect.fnUntraced(function* (file: string, reply: string) {
  const text = yield* (yield* Secrets).redact(reply)
  yield* (yield* RunStore).write(file, text)
  return clip(text, 40_000)
})

/** A review turn that ends with APPROVE or REVISE on its `key` line. Its reply is saved in `file`. */
export const askForApproval = Effect.fnUntraced(function* (role: string, prompt: string, key: string, file: string) {
  const { decision, reply } = yield* decide(role, prompt, { key, choices: ["APPROVE", "REVISE"] })
  return { approved: decision === "APPROVE", findings: yield* saveReply(file, reply) }
})
