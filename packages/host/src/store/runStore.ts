// A run makes many small calls, and the thread pool made it a tenth slower. So all but the wait for the disk block.
import {
  appendFileSync,
  closeSync,
  fsync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs"
import { basename, dirname, join } from "node:path"
import { promisify } from "node:util"
import { type Diagnostic, onDisk, onDiskAsync, RunStore } from "@specship/core/internal"
import { Effect, Semaphore } from "effect"
import { isMissing } from "../isMissing.ts"

const mode = 0o600

const syncToDisk = (path: string): Effect.Effect<void, Diagnostic> =>
  onDiskAsync(path, async () => {
    const descriptor = openSync(path, "r")
    await promisify(fsync)(descriptor).finally(() => closeSync(descriptor))
  })

const replaceFile = (file: string, content: string | Uint8Array, sync: boolean): Effect.Effect<void, Diagnostic> => {
  const draft = `${file}.tmp`
  return onDisk(file, () => writeFileSync(draft, content, { mode })).pipe(
    Effect.andThen(sync ? syncToDisk(draft) : Effect.void),
    Effect.andThen(onDisk(file, () => renameSync(draft, file))),
    Effect.onError(() => Effect.ignore(onDisk(draft, () => rmSync(draft)))),
    Effect.andThen(sync ? syncToDisk(dirname(file)) : Effect.void),
  )
}

const readIfPresent = (file: string): string | null => {
  try {
    return readFileSync(file, "utf8")
  } catch (error) {
    if (isMissing(error)) return null
    throw error
  }
}

/** The store of the run in `dir`. It does not take the run's lock. */
export const runStoreAt = (dir: string, sharedDir: string): RunStore["Service"] => {
  // Appended lines keep their order, and two writes never share a draft.
  const oneAtATime = Semaphore.makeUnsafe(1)

  const inOrder = <A>(operation: Effect.Effect<A, Diagnostic>): Effect.Effect<A, Diagnostic> =>
    operation.pipe(oneAtATime.withPermits(1), Effect.uninterruptible)

  const withFile = <A>(name: string, operate: (file: string) => A): Effect.Effect<A, Diagnostic> =>
    onDisk(join(dir, name), () => operate(join(dir, name)))

  const makeFolderOf = (name: string): Effect.Effect<unknown, Diagnostic> =>
    name.includes("/") ? withFile(name, (file) => mkdirSync(dirname(file), { recursive: true })) : Effect.void

  return RunStore.of({
    id: basename(dir),
    dir,
    sharedDir,
    read: Effect.fn("RunStore.read")((name: string) => withFile(name, readIfPresent), inOrder),
    write: Effect.fn("RunStore.write")(function* (name, content, options) {
      yield* makeFolderOf(name)
      yield* replaceFile(join(dir, name), content, options?.sync ?? false)
    }, inOrder),
    append: Effect.fn("RunStore.append")(function* (name, text) {
      yield* makeFolderOf(name)
      yield* withFile(name, (file) => appendFileSync(file, text, { mode }))
    }, inOrder),
    remove: Effect.fn("RunStore.remove")(
      (name: string) => withFile(name, (file) => rmSync(file, { force: true })),
      inOrder,
    ),
  })
}
