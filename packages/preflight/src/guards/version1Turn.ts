import { existsSync } from "node:fs"
import { join } from "node:path"
import { textOf } from "@specship/host"
import { Option, Schema } from "effect"

const decodeStamps = Schema.decodeUnknownOption(
  Schema.fromJsonString(Schema.Array(Schema.Tuple([Schema.String, Schema.String]))),
)

/** What version 1 saved before a write turn: a stamp for each path that git does not track, and copies of the files. */
export const readVersion1Turn = (
  gitDir: string,
): Option.Option<{ readonly stamps: Record<string, string>; readonly copies: Record<string, string> }> =>
  Option.map(decodeStamps(textOf(join(gitDir, "specship-strays.json"))), (stamps) => {
    const files = stamps.filter(([, stamp]) => stamp !== "folder")
    const copies = files.map(([path]) => [path, join(gitDir, "specship-keepsakes", path)] as const)
    return {
      stamps: Object.fromEntries(stamps),
      copies: Object.fromEntries(copies.filter(([, copy]) => existsSync(copy))),
    }
  })
