import { closeSync, existsSync, openSync, readdirSync, readSync, renameSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { Journal, onDisk, RunStore, Secrets } from "@specship/core/internal"
import { mask } from "@specship/verify"
import { Effect, RegExp as Pattern } from "effect"

const chunk = Buffer.allocUnsafe(1024 * 1024)

/** Reads a file of any size, one byte to a character. A match of up to `longest` bytes is never split between pieces. */
function* piecesOf(file: string, secrets: RegExp, longest: number): Generator<string> {
  const descriptor = openSync(file, "r")
  try {
    let rest = ""
    for (let size; (size = readSync(descriptor, chunk)) > 0;) {
      const text = rest + chunk.toString("latin1", 0, size)
      const limit = Math.max(0, text.length - longest)
      const across = text.matchAll(secrets).find((match) => match.index + match[0].length > limit)
      const end = Math.min(limit, across?.index ?? limit)
      yield text.slice(0, end)
      rest = text.slice(end)
    }
    yield rest
  } finally {
    closeSync(descriptor)
  }
}

export const maskFiles = (files: ReadonlyArray<string>, values: ReadonlyArray<string>): void => {
  const forms = values.map((value) => Buffer.from(value).toString("latin1")).toSorted((a, b) => b.length - a.length)
  const [longest] = forms
  if (longest === undefined) return
  const secrets = new RegExp(forms.map(Pattern.escape).join("|"), "g")
  for (const file of files) {
    if (!piecesOf(file, secrets, longest.length).some((piece) => piece.search(secrets) !== -1)) continue
    const draft = `${file}.tmp`
    writeFileSync(draft, "", { mode: 0o600 })
    for (const piece of piecesOf(file, secrets, longest.length)) {
      writeFileSync(draft, piece.replaceAll(secrets, mask), { encoding: "latin1", flag: "a" })
    }
    renameSync(draft, file)
  }
}

/** Masks the user's own secrets in the prompts, replies and raw logs. Patches stay exact, so that they still apply. */
export const maskLogs = Effect.gen(function* () {
  const { dir } = yield* RunStore
  const values = (yield* (yield* Secrets).known).map(({ value }) => value)
  yield* onDisk(dir, () => {
    const folders = [join(dir, "turns"), join(dir, "logs")].filter((folder) => existsSync(folder))
    const files = folders
      .flatMap((folder) => readdirSync(folder, { withFileTypes: true }))
      .filter((entry) => entry.isFile() && !entry.name.endsWith(".tmp"))
    maskFiles(
      files.map(({ parentPath, name }) => join(parentPath, name)),
      values,
    )
  })
}).pipe(
  Effect.catch(({ message }) => Journal.use(({ notice }) => notice(`Secrets may remain in the raw logs. ${message}`))),
)
