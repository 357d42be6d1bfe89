import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn, type StdioOptions } from "node:child_process"
import { once } from "node:events"
import { delimiter, resolve } from "node:path"
import {
  type Command,
  type Diagnostic,
  diagnostic,
  type Ending,
  Environment,
  knownSecretsMasker,
  type Launch,
  maskerOf,
  messageOf,
  onDisk,
  Processes,
  Secrets,
} from "@specship/core/internal"
import { Effect, Layer, Option, type Scope } from "effect"
import which from "which"
import { childEnvironment } from "./environment.ts"
import { sandboxPrefix, withSandboxNote } from "./inSandbox.ts"
import { endTagged, ProcessRegistry, tagVariable } from "./ProcessRegistry.ts"
import { makePipes } from "./Pipes.ts"
import { groupMembersOf, lowestDescendantOf, sendSignal } from "./processTable.ts"
import { readEnds } from "./readEnds.ts"

const graceMs = 1000
/** A command that prints more than this is in a loop, and would fill the disk. */
const outputLimitBytes = 1024 ** 3

const cannotStart = ({ argv: [program], cwd }: Launch, error: unknown): Diagnostic =>
  diagnostic(
    { _tag: "CannotStart", command: program },
    `Cannot start "${program}" in ${cwd} (${messageOf(error)}). Check that it is installed and on the PATH.`,
    error,
  )

const find = (program: string, cwd: string, path = "/usr/bin:/bin"): Effect.Effect<string, Diagnostic> =>
  Effect.try({
    try: () => {
      const folders = path.split(delimiter).map((folder) => resolve(cwd, folder))
      return which.sync(program.includes("/") ? resolve(cwd, program) : program, { path: folders.join(delimiter) })
    },
    catch: (error) => cannotStart({ argv: [program], cwd }, error),
  })

/** Deadlines run on the real clock, like the processes that they bound. */
const every = (ms: number, act: () => void): Effect.Effect<unknown, never, Scope.Scope> =>
  Effect.acquireRelease(
    Effect.sync(() => setInterval(act, Math.min(ms, 2 ** 31 - 1))),
    (timer) => Effect.sync(() => clearInterval(timer)),
  )

const ignore = (): void => {}

/** Node discards the output that nobody is reading when a child exits, and its reader may only be about to start. */
const keepUnreadOutput = (child: ChildProcess): void => {
  for (const stream of [child.stdout, child.stderr]) {
    if (stream?.readableFlowing !== null) continue
    stream.on("readable", ignore)
    setImmediate(() => stream.off("readable", ignore))
  }
}

/** A log that is kept never holds a known secret. Without one, the output may be a token that the caller asked for. */
const maskerFor = Effect.fnUntraced(function* (log: string | undefined) {
  const secrets = yield* Effect.serviceOption(Secrets)
  return log === undefined || Option.isNone(secrets) ? maskerOf([]) : yield* knownSecretsMasker(secrets.value)
})

interface Supervised {
  readonly child: ChildProcess
  readonly ended: Effect.Effect<Ending>
  readonly stop: () => void
  readonly isConfined: boolean
}

export const processesLayer: Layer.Layer<Processes, never, ProcessRegistry> = Layer.effect(
  Processes,
  Effect.gen(function* () {
    const inherited = { ...(yield* Environment) }
    const registry = yield* ProcessRegistry
    const pipes = yield* makePipes(registry.tag)
    let launched = 0

    const supervise = Effect.fnUntraced(function* (
      launch: Launch,
      stdio: StdioOptions,
    ): Effect.fn.Return<Supervised, Diagnostic, Scope.Scope> {
      const tag = `${registry.tag}.${++launched}`
      // A program that trusts an inherited PWD would work in the main clone.
      const own = { PWD: launch.cwd, OLDPWD: undefined, [tagVariable]: `${tag}.` }
      const env: NodeJS.ProcessEnv = {
        ...(yield* childEnvironment(inherited, launch)),
        ...launch.env,
        ...own,
      }
      const prefix = yield* sandboxPrefix(launch)
      const isConfined = prefix.length > 0
      // The sandbox would report a missing program only by its exit code.
      if (isConfined) yield* find(launch.argv[0], launch.cwd, env.PATH)
      const [program = "", ...args] = [...prefix, ...launch.argv]
      const child = yield* Effect.try({
        try: () => spawn(program, args, { cwd: launch.cwd, env, stdio, detached: true }),
        catch: (error) => cannotStart(launch, error),
      })
      const { pid } = child
      if (pid === undefined) return yield* cannotStart(launch, (yield* Effect.promise(() => once(child, "error")))[0])

      // A child may exit without reading its input. Its exit code is what counts.
      child.stdin?.on("error", ignore)
      child.on("error", ignore)
      let escalation: NodeJS.Timeout | undefined
      const exit = new Promise<Ending>((resolveExit) =>
        child.once("exit", (exitCode, signal) => {
          clearTimeout(escalation)
          keepUnreadOutput(child)
          sendSignal(-pid, "SIGKILL")
          resolveExit({ exitCode, signal })
        }),
      )
      const stop = (): void => {
        if (child.exitCode !== null || child.signalCode !== null || escalation !== undefined) return
        // The sandbox's own process would die at once, and take the command with it before that has cleaned up.
        for (const id of isConfined ? groupMembersOf(pid) : [-pid]) sendSignal(id, "SIGTERM")
        escalation = setTimeout(() => sendSignal(-pid, "SIGKILL"), graceMs)
      }
      const ended = Effect.promise(() => exit)
      const lowestId = launch.sweep ? lowestDescendantOf(pid) : null
      yield* Effect.addFinalizer(
        Effect.fnUntraced(function* () {
          stop()
          yield* ended
          if (lowestId !== null) yield* endTagged(tag, lowestId)
          for (const stream of child.stdio) stream?.destroy()
        }),
      )
      // specship's own git commands keep their tag, which is enough to find them.
      if (launch.sweep || !launch.unconfined) yield* registry.record(pid)
      return { child, ended, stop, isConfined }
    }, Effect.uninterruptible)

    const run = Effect.fn("Processes.run")(function* (command: Command) {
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
    }, Effect.scoped)

    const locate = Effect.fn("Processes.locate")((program: string, cwd: string) => find(program, cwd, inherited.PATH))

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
