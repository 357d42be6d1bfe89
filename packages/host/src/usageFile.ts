import { lstatSync, readFileSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { type Activity, usageFrom } from "@specship/core/internal"
import { Effect, Option, Schema, type Scope } from "effect"
import { temporaryPrefix } from "./store/temporaryFolder.ts"

const largestBytes = 100_000
const Amount = Schema.optionalKey(Schema.NullOr(Schema.Finite.check(Schema.isGreaterThanOrEqualTo(0))))
const fields = {
  inputTokens: Amount,
  outputTokens: Amount,
  cacheReadTokens: Amount,
  cacheWriteTokens: Amount,
  totalTokens: Amount,
  costUsd: Amount,
}
const decode = Schema.decodeUnknownOption(Schema.fromJsonString(Schema.Struct(fields)))

const notCounted: Activity = {
  _tag: "Notice",
  text: `$SPECSHIP_USAGE_FILE could not be read, so the turn is not counted. Write one JSON object to it, with numbers of 0 or more under any of ${Object.keys(fields).join(", ")}.`,
}

const readUsage = (file: string): Activity | null => {
  const stats = lstatSync(file, { throwIfNoEntry: false })
  if (stats === undefined || stats.size === 0) return null
  if (!stats.isFile() || stats.size > largestBytes) return notCounted
  const given = Option.getOrElse(decode(readFileSync(file, "utf8")), () => ({}))
  return Object.keys(given).length === 0 ? notCounted : { _tag: "Usage", usage: usageFrom(given) }
}

/** The path to which a `command` agent may write its usage. That is reported when the scope closes, however the turn ended. */
export const usageFile = (report: (activity: Activity) => void): Effect.Effect<string, never, Scope.Scope> =>
  Effect.acquireRelease(
    // The sandbox lets every turn write in the temp folder, and none in the run folder.
    Effect.sync(() => join(tmpdir(), `${temporaryPrefix("usage")}${crypto.randomUUID()}.json`)),
    (file) =>
      Effect.try(() => readUsage(file)).pipe(
        Effect.orElseSucceed(() => notCounted),
        Effect.map((activity) => activity && report(activity)),
        Effect.andThen(Effect.ignore(Effect.try(() => rmSync(file, { force: true, recursive: true })))),
      ),
  )
