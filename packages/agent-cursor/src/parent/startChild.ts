import { mkdtempSync, rmSync } from "node:fs"
import { join } from "node:path"
import { finished } from "node:stream/promises"
import {
  type Activity,
  allCredentialVariables,
  type Diagnostic,
  onDisk,
  oneLine,
  Processes,
} from "@specship/core/internal"
import { Effect, Queue, Schema, type Scope } from "effect"
import { entry } from "../entries.ts"
import { answers, type AnswerTo, type Call, ChildMessage, type Request, type SdkError } from "../protocol.ts"
import { apiKey } from "./apiKey.ts"
import { shellWithout } from "./shellWithout.ts"

/** Why a call has no answer. */
export type CallError =
  | { readonly _tag: "Threw"; readonly error: SdkError }
  | { readonly _tag: "TimedOut"; readonly seconds: number }
  | { readonly _tag: "Crashed"; readonly how: string }

export interface Child {
  readonly ask: <C extends Call>(call: C) => Effect.Effect<AnswerTo<C>, CallError>
}

export interface ChildOptions {
  readonly cwd: string
  readonly tempDir: string
  readonly apiKey: Request["apiKey"]
  readonly env?: Readonly<Record<string, string>>
  readonly report?: (activity: Activity) => void
}

/** The SDK has no deadlines of its own. `Send` and `WarmSandbox` scan the workspace; `turn` bounds `Wait`. */
const deadlineSeconds: Readonly<Record<Call["_tag"], number>> = {
  ListModels: 30,
  Identify: 30,
  WarmSandbox: 180,
  Send: 180,
  Wait: Infinity,
  StartCloud: 120,
  FindCloud: 30,
  WatchCloud: 120,
  StopCloud: 20,
}

/** A private folder in `parent`, gone when the scope closes. */
export const tempFolderIn = (parent: string): Effect.Effect<string, Diagnostic, Scope.Scope> =>
  Effect.acquireRelease(
    onDisk(parent, () => mkdtempSync(join(parent, "specship-cursor-"))),
    (made) => Effect.ignore(onDisk(made, () => rmSync(made, { recursive: true, force: true }))),
  )

/** Starts the SDK in a process of its own. When the scope closes it gets SIGTERM, and cancels, waits and disposes. */
export const startChild = Effect.fnUntraced(function* ({
  cwd,
  tempDir,
  apiKey: key,
  env,
  report = () => {},
}: ChildOptions): Effect.fn.Return<Child, Diagnostic, Processes | Scope.Scope> {
  const processes = yield* Processes
  // The key goes over IPC, so that the agent's commands and the repository's hooks do not inherit it.
  const withheld = [...new Set(["CURSOR_API_KEY", ...(yield* allCredentialVariables)])]
  const keyless = {
    ...env,
    ...Object.fromEntries(withheld.map((name) => [name, undefined])),
    SHELL: yield* shellWithout(withheld, tempDir),
  }
  // The SDK has a sandbox of its own.
  const child = yield* processes.start({
    argv: entry("cursor-child"),
    cwd,
    env: keyless,
    ipc: true,
    sweep: true,
    unconfined: true,
  })
  const replies = yield* Queue.unbounded<Effect.Effect<unknown, CallError>>()

  let stderrTail = ""
  child.process.stdin.end()
  child.process.stdout.resume()
  child.process.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderrTail = (stderrTail + text).slice(-1000)
    report({ _tag: "Stderr", text })
  })
  child.process.on("message", (sent) => {
    const decoded = Schema.decodeUnknownResult(ChildMessage)(sent)
    if (decoded._tag === "Failure") return void Queue.offerUnsafe(replies, Effect.fail(unreadable(decoded.failure)))
    const message = decoded.success
    if (message._tag === "Answered") Queue.offerUnsafe(replies, Effect.succeed(message.value))
    else if (message._tag === "Threw") Queue.offerUnsafe(replies, Effect.fail(message))
    else if (message._tag === "ToolCall") report({ ...message, summary: oneLine(message.summary) })
    else report(message)
  })

  const crashed = Effect.gen(function* () {
    const { exitCode, signal } = yield* child.ended
    // The exit can be seen before the last output, and a leftover process may hold the pipe open.
    yield* Effect.ignore(Effect.tryPromise(() => finished(child.process.stderr, { signal: AbortSignal.timeout(1000) })))
    report({ _tag: "Details", details: { exitCode, signal } })
    const how = `ended with ${signal ?? `exit code ${exitCode}`}: ${oneLine(stderrTail) || "it printed nothing"}`
    return yield* Effect.fail<CallError>({ _tag: "Crashed", how })
  })

  const ask = <C extends Call>(call: C): Effect.Effect<AnswerTo<C>, CallError> => {
    const answer: Schema.Decoder<AnswerTo<C>> = answers[call._tag]
    const seconds = deadlineSeconds[call._tag]
    return Effect.sync(() => child.process.send({ call, apiKey: key, tempDir } satisfies Request)).pipe(
      Effect.andThen(Effect.raceFirst(Effect.flatten(Queue.take(replies)), crashed)),
      Effect.flatMap((value) => Effect.mapError(Schema.decodeUnknownEffect(answer)(value), unreadable)),
      Effect.timeoutOrElse({
        duration: seconds * 1000,
        orElse: () => Effect.fail<CallError>({ _tag: "TimedOut", seconds }),
      }),
      Effect.tapError((failure) => Effect.sync(() => report({ _tag: "Details", details: { [call._tag]: failure } }))),
    )
  }
  return { ask }
})

/** A child with the user's key, for calls that need no checkout. Its temporary folder is in `parent`. */
export const startChildIn = Effect.fnUntraced(function* (parent: string, report?: ChildOptions["report"]) {
  const tempDir = yield* tempFolderIn(parent)
  return { tempDir, child: yield* startChild({ cwd: tempDir, tempDir, apiKey: yield* apiKey, report }) }
})

const unreadable = ({ message }: Schema.SchemaError): CallError => ({
  _tag: "Crashed",
  how: `gave an answer that cannot be read: ${oneLine(message)}`,
})
