import { type ChildProcess, spawn, type StdioOptions } from "node:child_process"
import { once } from "node:events"
import { type Diagnostic, type Ending, Environment, type Launch, type Variables } from "@specship/core/internal"
import { Effect, type Scope } from "effect"
import { childEnvironment } from "./environment.ts"
import { cannotStart, find } from "./find.ts"
import { sandboxPrefix } from "./inSandbox.ts"
import { endTagged, ProcessRegistry, tagVariable } from "./ProcessRegistry.ts"
import { groupMembersOf, lowestDescendantOf, sendSignal } from "./processTable.ts"

const graceMs = 1000

const ignore = (): void => {}

/** Node discards the output that nobody is reading when a child exits, and its reader may only be about to start. */
const keepUnreadOutput = (child: ChildProcess): void => {
  for (const stream of [child.stdout, child.stderr]) {
    if (stream?.readableFlowing !== null) continue
    stream.on("readable", ignore)
    setImmediate(() => stream.off("readable", ignore))
  }
}

interface Supervised {
  readonly child: ChildProcess
  readonly ended: Effect.Effect<Ending>
  readonly stop: () => void
  readonly isConfined: boolean
}

export interface Supervisor {
  readonly environmentOf: (launch: Launch) => Effect.Effect<Variables>
  /** Starts a child in a group of its own, which ends with the scope. */
  readonly supervise: (launch: Launch, stdio: StdioOptions) => Effect.Effect<Supervised, Diagnostic, Scope.Scope>
}

export const makeSupervisor: Effect.Effect<Supervisor, never, ProcessRegistry> = Effect.gen(function* () {
  const inherited = { ...(yield* Environment) }
  const registry = yield* ProcessRegistry
  let launched = 0

  const environmentOf = (launch: Launch): Effect.Effect<Variables> => childEnvironment(inherited, launch)

  const supervise = Effect.fnUntraced(function* (
    launch: Launch,
    stdio: StdioOptions,
  ): Effect.fn.Return<Supervised, Diagnostic, Scope.Scope> {
    const tag = `${registry.tag}.${++launched}`
    const env: NodeJS.ProcessEnv = { ...(yield* environmentOf(launch)), [tagVariable]: `${tag}.` }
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

  return { environmentOf, supervise }
})
