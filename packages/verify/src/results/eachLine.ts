import { type Diagnostic, plain } from "@specship/core/internal"
import { Effect } from "effect"
import { eachChunk } from "./eachChunk.ts"

/** A longer line is read in pieces of this length. */
const longestLine = 2000

/** Passes each line of a log to `read`, without control sequences and in bounded memory. */
export const eachLine = Effect.fnUntraced(function* (
  file: string,
  read: (line: string) => void,
): Effect.fn.Return<void, Diagnostic> {
  const pass = (line: string): void => read(/\p{Cc}/u.test(line) ? plain(line) : line)
  let rest = ""
  yield* eachChunk(file, (text) => {
    const lines = (rest + text).split(/\r?\n|\r/)
    for (const [index, whole] of lines.entries()) {
      for (rest = whole; rest.length > longestLine; rest = rest.slice(longestLine)) pass(rest.slice(0, longestLine))
      if (index < lines.length - 1) pass(rest)
    }
  })
  if (rest !== "") pass(rest)
})
