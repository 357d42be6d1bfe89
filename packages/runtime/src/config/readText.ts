import { lstatSync, readFileSync, statSync } from "node:fs"
import { type Diagnostic, onDisk } from "@specship/core/internal"
import { Effect } from "effect"
import { badConfig } from "./badConfig.ts"

const maxBytes = 1024 * 1024

/** PowerShell's `>` writes UTF-16, with a byte order mark. */
const encodingOf = ([first, second]: Uint8Array): string =>
  first === 0xff && second === 0xfe ? "utf-16le" : first === 0xfe && second === 0xff ? "utf-16be" : "utf-8"

/** A small text file without its byte order mark, or `null` if there is none. */
export const readText = Effect.fnUntraced(function* (
  file: string,
  { mayBeUtf16 = false } = {},
): Effect.fn.Return<string | null, Diagnostic> {
  // A broken link is not the same as no file: the user meant something to be read.
  const stats = yield* onDisk(
    file,
    () => statSync(file, { throwIfNoEntry: false }) ?? lstatSync(file, { throwIfNoEntry: false }),
  )
  if (stats === undefined) return null
  if (!stats.isFile()) return yield* badConfig(file, `${file} is not a file. Remove it, or replace it with one.`)
  if (stats.size > maxBytes) return yield* badConfig(file, `${file} is over the size limit of 1 MiB. Make it smaller.`)
  const bytes = yield* onDisk(file, () => readFileSync(file))
  return yield* Effect.try({
    try: () => new TextDecoder(mayBeUtf16 ? encodingOf(bytes) : "utf-8", { fatal: true }).decode(bytes),
    catch: () => badConfig(file, `${file} is not UTF-8 text. Save it as UTF-8.`),
  })
})
