import { createReadStream } from "node:fs"
import { addAbortSignal, type Readable } from "node:stream"
import {
  decodeSpec,
  type Diagnostic,
  diagnostic,
  maxSpecBytes,
  specInput,
  type SpecInput,
} from "@specship/core/internal"
import { Effect, Predicate } from "effect"

const causes: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file. Check the path",
  EISDIR: 'it is a folder. Name a file in it, or use "specship batch"',
  EACCES: "permission was denied. Make it readable",
}

const unreadable = (path: string, error: unknown): Diagnostic => {
  const cause = causes[Predicate.hasProperty(error, "code") ? String(error.code) : ""] ?? String(error)
  return diagnostic({ _tag: "BadSpec", source: path }, `Cannot read the spec ${path}: ${cause}.`)
}

/** Stops once it is past the limit, which is enough to refuse the spec. */
const readBytes = (open: () => Readable, name: string): Effect.Effect<Buffer, Diagnostic> =>
  Effect.tryPromise({
    try: async (signal) => {
      const chunks: Array<Buffer> = []
      let size = 0
      for await (const chunk of addAbortSignal(signal, open()) as AsyncIterable<Buffer>) {
        chunks.push(chunk)
        if ((size += chunk.length) > maxSpecBytes) break
      }
      return Buffer.concat(chunks)
    },
    catch: (error) => unreadable(name, error),
  })

export const readSpecBytes = (path: string): Effect.Effect<Buffer, Diagnostic> =>
  readBytes(() => createReadStream(path), path)

/** The text of a spec that comes through a stream, such as stdin. */
export const readSpecStream = (stream: Readable, name: string): Effect.Effect<string, Diagnostic> =>
  readBytes(() => stream, name).pipe(
    Effect.flatMap((bytes) => decodeSpec(bytes, name)),
    Effect.map(({ text }) => text),
  )

export const readSpecFile = (path: string): Effect.Effect<SpecInput, Diagnostic> =>
  Effect.flatMap(readSpecBytes(path), (bytes) => specInput(bytes, path))
