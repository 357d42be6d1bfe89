import { createReadStream, existsSync } from "node:fs"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { decodeEvents, type Diagnostic, fileSystemFailed, type RunEvent, runFiles } from "@specship/core/internal"
import { isHeld } from "@specship/host"
import { Stream } from "effect"

const pollMs = 100

async function* growing(file: string, mayGrow: () => boolean): AsyncGenerator<Uint8Array> {
  for (let start = 0; ;) {
    // Asked before reading, so that the writer's last lines are not missed.
    const isLastRead = !mayGrow()
    const chunks: AsyncIterable<Uint8Array> | [] = existsSync(file) ? createReadStream(file, { start }) : []
    for await (const chunk of chunks) {
      start += chunk.length
      yield chunk
    }
    if (isLastRead) return
    // A generator can be stopped only where it yields.
    yield await setTimeout(pollMs, new Uint8Array())
  }
}

/** A run's events so far. With `follow`, also those to come, until no process holds the run. */
export const eventsOf = (runDir: string, { follow = false } = {}): Stream.Stream<RunEvent, Diagnostic> => {
  const file = join(runDir, runFiles.events)
  const bytes = { [Symbol.asyncIterator]: () => growing(file, () => follow && isHeld(runDir)) }
  return Stream.fromAsyncIterable(bytes, (error) => fileSystemFailed(file, error)).pipe(
    Stream.decodeText(),
    Stream.splitLines,
    Stream.map(decodeEvents),
    Stream.flattenIterable,
  )
}
