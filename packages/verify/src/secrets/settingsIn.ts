import { parseEnv } from "node:util"
import { isEnvFile } from "@specship/policy/internal"
import type { Setting } from "./secretValues.ts"

const largestRead = 100_000

const assignment =
  /(?<![\w.-])([\w.-]{1,100})["']?[ \t]{0,20}[:=](?!\/\/)>?[ \t]{0,20}(?:"([^"\n]*)"|'([^'\n]*)'|([^\s"'{[]\S*))/g

/** Unquoted, such a value is code or a reference, as in `process.env.KEY`, `read(file)` or `SOME_CONSTANT`. */
const expression = /^\$|[(,;]$|\(.*["')]|^[a-z_]+(?:\.\w+)+$|^[A-Z]+(?:_[A-Z]+)+$/

/** The names and values in a `.env` file, or in JSON, YAML, TOML, INI and config scripts as far as one line shows them. */
export const settingsIn = (path: string, content: string): ReadonlyArray<Setting> => {
  const text = content.slice(0, largestRead)
  if (isEnvFile(path)) return Object.entries(parseEnv(text)).map(([name, value = ""]) => [name, value])
  return [...text.matchAll(assignment)].flatMap(([, name = "", double, single, bare = ""]) =>
    expression.test(bare) ? [] : [[name, double ?? single ?? bare] as const],
  )
}
