import type { ChildProcessWithoutNullStreams } from "node:child_process"
import {
  type Command,
  type Diagnostic,
  Environment,
  type Finished,
  knownSecretsMasker,
  type Launch,
  maskerOf,
  maskText,
  onDisk,
  Processes,
  Secrets,
} from "@specship/core/internal"
import { Effect, Layer, Option, type Scope } from "effect"
import { onRealClock } from "../onRealClock.ts"
import { find } from "./find.ts"
import { withSandboxNote } from "./inSandbox.ts"
import { makePipes } from "./Pipes.ts"
import type { ProcessRegistry } from "./ProcessRegistry.ts"
import { readEnds } from "./readEnds.ts"
import { makeShells } from "./Shells.ts"
import { makeSupervisor } from "./Supervisor.ts"

/** A command that prints more than this is in a loop, and would fill the disk. */
const outputLimitBytes = 1024 ** 3

/** Deadlines run on the real clock, like the processes that they bound. */
const every = (ms: number, act: () => void): Effect.Effect<unknown, never, Scope.Scope> =>
  Effect.acquireRelease(
    Effect.sync(() => setInterval(act, Math.min(ms, 2 ** 31 - 1))),
    (timer) => Effect.sync(() => clearInterval(timer)),
  )

const knownMasker = Effect.flatMap(Effect.serviceOption(Secrets), (secrets) =>
  Option.isNone(secrets) ? Effect.succeed(maskerOf([])) : knownSecretsMasker(secrets.value),
)

/** A log that is kept never holds a known secret. Without one, the output may be a token that the caller asked for. */
const maskerFor = (log: string | undefined): typeof knownMasker =>
  log === undefined ? Effect.succeed(maskerOf([])) : knownMasker

/** The output of a command that failed ends up in a message, also where no run masks it. */
const maskIfFailed = (finished: Finished): Effect.Effect<Finished> =>
  finished.exitCode === 0 || finished.output === ""
    ? Effect.succeed(finished)
    : Effect.map(knownMasker, (masker) => ({ ...finished, output: maskText(masker, finished.output) }))

const pastDeadline: Finished = { exitCode: null, signal: "SIGTERM", timedOut: true, output: "" }

export const processesLayer: Layer.Layer<Processes, never, ProcessRegistry> = Layer.effect(
  Processes,
  Effect.gen(function* () {
    const { PATH } = yield* Environment
    const supervisor = yield* makeSupervisor
    const { supervise } = supervisor
    const runInShell = yield* makeShells(supervisor)
    const pipes = yield* makePipes(runInShell)

    const runPlumbing = Effect.fnUntraced(function* (command: Command) {
      const inputFile = command.input === undefined ? undefined : yield* pipes.fileWith(command.input)
      const duration = (command.timeoutSeconds ?? Infinity) * 1000
      return yield* runInShell(command, inputFile).pipe(
        Effect.timeoutOrElse({ duration, orElse: () => Effect.succeed(pastDeadline) }),
        onRealClock,
      )
    })

    const runLogged = Effect.fnUntraced(function* (command: Command) {
      const log = command.log ?? (yield* pipes.temporaryFile)
      const stdout = yield* pipes.sink(log, yield* maskerFor(command.log))
      const { errorLog } = command
      const stderr = errorLog === undefined ? stdout : yield* pipes.sink(errorLog, yield* maskerFor(errorLog))
      const stdin = command.input === undefined ? "ignore" : yield* pipes.source(command.input)
      const { ended, stop, isConfined } = yield* supervise(command, [stdin, stdout.fd, stderr.fd])

      let timedOut = false
      let flooded = false
      yield* every((command.timeoutSeconds ?? Infinity) * 1000, () => {
        timedOut = true
        stop()
      })
      yield* every(500, () => {
        flooded = [stdout, stderr].some((sink) => sink.bytes() > outputLimitBytes)
        if (flooded) stop()
      })
      const ending = yield* ended
      yield* Effect.andThen(stdout.drain, stderr.drain)
      const output = yield* onDisk(log, () => readEnds(log, command.keepBytes ?? 32_000))
      const finished = {
        // A command may answer SIGTERM by exiting with 0, which is no success.
        ...(timedOut || flooded ? { exitCode: null, signal: "SIGTERM" } : ending),
        timedOut,
        output: flooded ? `${output}\n[stopped after more than 1 GB of output]` : output,
      }
      return isConfined && finished.exitCode !== 0 ? yield* withSandboxNote(command, finished) : finished
    })

    const run = Effect.fn("Processes.run")(
      (command: Command): Effect.Effect<Finished, Diagnostic, Scope.Scope> =>
        command.isPlumbing ? runPlumbing(command) : runLogged(command),
      Effect.scoped,
      Effect.flatMap(maskIfFailed),
    )

    const locate = Effect.fn("Processes.locate")((program: string, cwd: string) => find(program, cwd, PATH))

    const start = Effect.fn("Processes.start")(function* (launch: Launch & { readonly ipc?: boolean }) {
      const { child, ended } = yield* supervise(launch, [
        "pipe",
        "pipe",
        "pipe",
        ...(launch.ipc ? ["ipc" as const] : []),
      ])
      return { process: child as ChildProcessWithoutNullStreams, ended }
    })

    return Processes.of({ run, start, locate })
  }),
)
