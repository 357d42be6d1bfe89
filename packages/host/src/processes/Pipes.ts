import {
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readSync,
  rmSync,
  writeFileSync,
} from "node:fs"
import { Socket, type SocketConstructorOpts } from "node:net"
import { tmpdir } from "node:os"
import { dirname, join, resolve } from "node:path"
import {
  type Diagnostic,
  fileSystemFailed,
  type Finished,
  type Launch,
  type Masker,
  onDisk,
} from "@specship/core/internal"
import { Effect, type Scope } from "effect"
import { orElse } from "../orElse.ts"
import { temporaryPrefix } from "../store/temporaryFolder.ts"

// Scripts write to /dev/stderr and read /dev/stdin, which opens the stream anew. That fails on the sockets that Node
// calls pipes, and empties a plain file. So output goes through a named pipe, and input comes from a file.

const pipesPerBatch = 24
const buffer = Buffer.allocUnsafe(64 * 1024)
/** More than any pipe holds, so that a leftover process which keeps writing cannot block the run. */
const maxFinalReads = 64

/** Where a child writes. All of it goes on to a file, and none is held in memory. */
interface Sink {
  readonly fd: number
  readonly bytes: () => number
  /** Reads what is left, without waiting for the pipe to be closed. */
  readonly drain: Effect.Effect<void, Diagnostic>
}

export interface Pipes {
  /** A name for a file that is gone when the scope closes. */
  readonly temporaryFile: Effect.Effect<string, Diagnostic, Scope.Scope>
  readonly fileWith: (content: string | Buffer) => Effect.Effect<string, Diagnostic, Scope.Scope>
  readonly source: (content: string | Buffer) => Effect.Effect<number, Diagnostic, Scope.Scope>
  readonly sink: (log: string, masker: Masker) => Effect.Effect<Sink, Diagnostic, Scope.Scope>
}

const open = (file: string, flags: string | number): Effect.Effect<number, Diagnostic, Scope.Scope> =>
  Effect.acquireRelease(
    onDisk(file, () => openSync(file, flags, 0o600)),
    (fd) => Effect.sync(() => closeSync(fd)),
  )

const readWaiting = (fd: number): number => orElse(0, () => readSync(fd, buffer))

export const makePipes = Effect.fnUntraced(function* (
  run: (launch: Launch) => Effect.Effect<Finished, Diagnostic>,
): Effect.fn.Return<Pipes, never, Scope.Scope> {
  let dir: string | undefined
  let names = 0
  const unused: Array<string> = []
  yield* Effect.addFinalizer(() => Effect.sync(() => dir && rmSync(dir, { recursive: true, force: true })))

  const newName = (): string => {
    // TMPDIR may be relative, and the shells that use these files are in another folder.
    dir ??= mkdtempSync(resolve(tmpdir(), temporaryPrefix("pipes")))
    // The system may have emptied the temp folder during a long turn.
    mkdirSync(dir, { recursive: true, mode: 0o700 })
    return join(dir, String(++names))
  }
  const newPipe = Effect.gen(function* () {
    const ready = unused.shift()
    if (ready !== undefined && existsSync(ready)) return ready
    const [first = "", ...rest] = yield* onDisk(tmpdir(), () => Array.from({ length: pipesPerBatch }, newName))
    const env = { PATH: `${process.env.PATH}:/usr/bin:/bin` }
    const { exitCode, output } = yield* run({ argv: ["mkfifo", first, ...rest], cwd: "/", env })
    if (exitCode !== 0) return yield* fileSystemFailed(tmpdir(), output.trim())
    unused.splice(0, Infinity, ...rest)
    return first
  })
  const temporary = (make: Effect.Effect<string, Diagnostic>): Effect.Effect<string, Diagnostic, Scope.Scope> =>
    Effect.acquireRelease(make, (file) => Effect.sync(() => rmSync(file, { force: true })))
  const temporaryFile = temporary(onDisk(tmpdir(), newName))

  const fileWith: Pipes["fileWith"] = (content) =>
    Effect.tap(temporaryFile, (file) => onDisk(file, () => writeFileSync(file, content)))

  const source: Pipes["source"] = (content) => Effect.flatMap(fileWith(content), (file) => open(file, "r"))

  const sink = Effect.fnUntraced(function* (log: string, masker: Masker) {
    yield* onDisk(log, () => mkdirSync(dirname(log), { recursive: true }))
    const file = yield* open(log, "w")
    const pipe = yield* temporary(newPipe)
    let bytes = 0
    let problem: unknown
    const write = (chunk: Buffer): void => {
      try {
        writeFileSync(file, chunk)
      } catch (error) {
        problem ??= error
      }
    }
    const keep = (length: number): boolean => {
      bytes += length
      write(masker.push(buffer.subarray(0, length)))
      return true
    }
    // An interrupted command is not drained.
    yield* Effect.addFinalizer(() => Effect.sync(() => write(masker.end())))

    const readEnd = yield* onDisk(pipe, () => openSync(pipe, constants.O_RDONLY | constants.O_NONBLOCK))
    const fd = yield* open(pipe, constants.O_WRONLY)
    const options = { fd: readEnd, writable: false, onread: { buffer, callback: keep } } satisfies SocketConstructorOpts
    yield* Effect.acquireRelease(
      Effect.sync(() => new Socket(options).resume()),
      (socket) => Effect.sync(() => socket.destroy()),
    )
    const drain = onDisk(log, () => {
      for (let reads = 0, length; reads < maxFinalReads && (length = readWaiting(readEnd)) > 0; reads++) keep(length)
      write(masker.end())
      if (problem !== undefined) throw problem
    })
    return { fd, bytes: () => bytes, drain }
  })

  return { temporaryFile, fileWith, source, sink }
})
