// On Linux, Node starts a child by copying its own memory map, and that blocks for longer than most git commands run.
// A shell is small, so a few stay open to start those.
import type { ChildProcessWithoutNullStreams } from "node:child_process"
import { resolve } from "node:path"
import type { Readable } from "node:stream"
import {
  commandLine,
  type Diagnostic,
  type Ending,
  type Finished,
  type Launch,
  type Variables,
} from "@specship/core/internal"
import { Effect, Exit, Scope } from "effect"
import { cannotStart } from "./find.ts"
import type { Supervisor } from "./Supervisor.ts"

/** Runs a command in a shell that is free. Interrupting it ends that shell, with all that it started. */
type RunInShell = (launch: Launch, inputFile?: string) => Effect.Effect<Finished, Diagnostic>

interface Shell {
  readonly child: ChildProcessWithoutNullStreams
  readonly env: Variables
  readonly ended: Effect.Effect<Ending>
  readonly scope: Scope.Closeable
}

const shellLaunch: Launch = { argv: ["/bin/sh"], cwd: "/", unconfined: true }

/** A shell's exit codes for a program that it cannot run or find. */
const notStarted: ReadonlyArray<number | null> = [126, 127]

const setVariables = (from: Variables, to: Variables): ReadonlyArray<string> =>
  Object.keys({ ...from, ...to })
    .filter((name) => from[name] !== to[name])
    .map((name) => (to[name] === undefined ? commandLine("unset", name) : commandLine("export", `${name}=${to[name]}`)))

const readUntil = (stream: Readable, mark: string): Promise<Buffer> =>
  new Promise((done) => {
    const chunks: Array<Buffer> = []
    let end: Buffer = Buffer.alloc(0)
    const take = (chunk: Buffer): void => {
      chunks.push(chunk)
      end = Buffer.concat([end.subarray(-mark.length), chunk])
      if (!end.includes(mark)) return
      stream.off("data", take)
      const all = Buffer.concat(chunks)
      done(all.subarray(0, all.lastIndexOf(mark)))
    }
    stream.on("data", take)
  })

/** After the script, stderr gets its exit code in three digits, and both streams get a mark that no output can hold. */
const runScript = async ({ child }: Shell, script: string): Promise<Finished> => {
  const mark = `end-${Math.random()}-${process.hrtime.bigint()}`
  child.stdin.write(`${script}; printf %03d${mark} $? >&2; printf ${mark}\n`)
  const [stdout, stderr] = await Promise.all([
    readUntil(child.stdout, mark),
    readUntil(child.stderr, mark).then(String),
  ])
  return { exitCode: Number(stderr.slice(-3)), signal: null, timedOut: false, output: stderr.slice(0, -3), stdout }
}

/** After SIGTERM a shell exits with its last command's code. A 0 would pass for a success that printed nothing. */
const cutOff = ({ exitCode, signal }: Ending): Finished => ({
  ...(exitCode === 0 ? { exitCode: null, signal: "SIGTERM" } : { exitCode, signal }),
  timedOut: false,
  output: "",
})

export const makeShells = Effect.fnUntraced(function* ({
  environmentOf,
  supervise,
}: Supervisor): Effect.fn.Return<RunInShell, never, Scope.Scope> {
  const layerScope = yield* Effect.scope
  const free: Array<Shell> = []

  const open = Effect.gen(function* () {
    const scope = yield* Scope.fork(layerScope)
    const { child, ended } = yield* Scope.provide(supervise(shellLaunch, "pipe"), scope)
    // Bash takes options from the environment. A trap waits for the command, which so has time to remove its lock files.
    child.stdin?.write("set +eCuvx; trap exit TERM\n")
    yield* Scope.addFinalizer(
      scope,
      Effect.sync(() => child.stdin?.end()),
    )
    return { child: child as ChildProcessWithoutNullStreams, env: yield* environmentOf(shellLaunch), ended, scope }
  })

  const take: Effect.Effect<Shell, Diagnostic> = Effect.suspend(() => {
    const shell = free.pop()
    // It may have been killed during a long turn.
    return shell === undefined ? open : shell.child.stdin.destroyed ? take : Effect.succeed(shell)
  })

  const runIn = Effect.fnUntraced(function* (shell: Shell, launch: Launch, inputFile: string) {
    const variables = setVariables(shell.env, yield* environmentOf(launch))
    const steps = [
      commandLine("command", "cd", "-P", resolve(launch.cwd)),
      ...variables,
      commandLine("exec", ...launch.argv),
    ]
    const script = `(${steps.join(" && ")}; exit 127) <${commandLine(inputFile)}`
    if (script.includes("\0")) return yield* cannotStart(launch, "an argument holds a NUL character")
    const finished = yield* Effect.raceFirst(
      Effect.promise(() => runScript(shell, script)),
      Effect.map(shell.ended, cutOff),
    )
    return notStarted.includes(finished.exitCode) ? yield* cannotStart(launch, finished.output.trim()) : finished
  })

  return (launch, inputFile = "/dev/null") =>
    Effect.acquireUseRelease(
      take,
      (shell) => runIn(shell, launch, inputFile),
      (shell, exit) =>
        Exit.isSuccess(exit) ? Effect.sync(() => void free.push(shell)) : Scope.close(shell.scope, exit),
    )
})
