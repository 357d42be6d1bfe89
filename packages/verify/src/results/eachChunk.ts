import { closeSync, openSync, readSync } from "node:fs"
import { StringDecoder } from "node:string_decoder"
import { type Diagnostic, onDisk } from "@specship/core/internal"
import { Effect } from "effect"

/** Passes a file's text to `read` in pieces, so that its size does not matter. */
export const eachChunk = (file: string, read: (text: string) => void): Effect.Effect<void, Diagnostic> =>
  Effect.acquireUseRelease(
    onDisk(file, () => openSync(file, "r")),
    Effect.fnUntraced(function* (fd) {
      const decoder = new StringDecoder()
      const buffer = Buffer.allocUnsafe(64 * 1024)
      for (let size; (size = yield* onDisk(file, () => readSync(fd, buffer))) > 0;) {
        read(decoder.write(buffer.subarray(0, size)))
        // Signals and the other checks get their turn during a long file.
        yield* Effect.yieldNow
      }
    }),
    (fd) => Effect.sync(() => closeSync(fd)),
  )
