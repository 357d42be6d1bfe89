import {
  type Diff,
  type Failure,
  type FileProblem,
  type KnownSecret,
  listSome,
  Repository,
  Secrets,
} from "@specship/core/internal"
import { Effect } from "effect"
import { credentialKindOf, isEnvFile } from "@specship/policy/internal"
import { forEachFileText } from "./forEachFileText.ts"
import { FoundSecrets } from "./FoundSecrets.ts"
import { type Scan, scanner, type Secret } from "./scan.ts"
import { secretsInFile, sensitiveLinesIn } from "./secretsInFile.ts"
import { isPlaceholder, looksGenerated, looksSecret } from "./secretValues.ts"

/** With more secrets than this, the rest are taken as new without searching the base. */
const mostLookedUp = 500

/** Hosts that are reserved for documentation and tests. */
const exampleHost = /^@(?:[\w-]+\.)*(?:example\.(?:com|net|org)|example|test|invalid)(?![\w.-])/i
/** This machine, or a service in a Compose file. */
const localHost = /^@(?:127\.0\.0\.1|[a-z][\w-]*)(?![\w.-])/i

/** Whether what a rule matched in `text` is made up. Of a URL, the rules give `user:password`. */
const isMadeUp = ({ value, index }: Secret, text: string): boolean => {
  const host = text.slice(index + value.length, index + value.length + 260)
  if (!host.startsWith("@")) return !value.includes("\n") && isPlaceholder(value)
  const password = value.slice(value.indexOf(":") + 1)
  if (exampleHost.test(host) && (password.length < 10 || !looksGenerated(password))) return true
  return isPlaceholder(password) || (localHost.test(host) && !looksSecret(password))
}

const occurrencesIn = (text: string, secrets: ReadonlyArray<readonly [kind: string, value: string]>): Array<Secret> =>
  secrets.flatMap(([kind, value]) => {
    const index = text.indexOf(value)
    return index === -1 ? [] : [{ kind, value, index }]
  })

/** In the order of their offsets: what the rules match, the user's own secrets, and those that an env file names. */
const secretsIn = (scan: Scan, known: ReadonlyArray<KnownSecret>, path: string, text: string): ReadonlyArray<Secret> =>
  [
    ...scan(text, path).filter((secret) => !isMadeUp(secret, text)),
    ...occurrencesIn(
      text,
      known.map(({ source, value }) => [`the value of ${source}`, value]),
    ),
    ...occurrencesIn(text, isEnvFile(path) ? secretsInFile(path, text) : []),
  ].toSorted((one, other) => one.index - other.index)

interface Found extends Secret {
  readonly path: string
  readonly line: number
}

/** Those of `values` whose every line is somewhere in `tree`. They go in on stdin, out of sight of `ps`. */
const alreadyIn = Effect.fnUntraced(function* (tree: string, values: ReadonlyArray<string>) {
  if (values.length === 0) return new Set<string>()
  const repository = yield* Repository
  const linesOf = (value: string): Array<string> => value.split("\n").flatMap((line) => line.trim() || [])
  const grep = ["grep", "--text", "--fixed-strings", "--only-matching", "-h", "--no-color", "-f", "-", tree]
  const matches = yield* repository.git(grep, { input: values.flatMap(linesOf).join("\n") }).pipe(
    // Git fails when nothing matches.
    Effect.catchTag("Diagnostic", () => Effect.succeed("")),
  )
  return new Set(values.filter((value) => linesOf(value).every((line) => matches.includes(line))))
})

/** Credential files that the change adds, and secrets that the base does not already hold. */
export const findBlockers = Effect.fnUntraced(function* (
  diff: Diff,
): Effect.fn.Return<ReadonlyArray<FileProblem>, Failure, Repository | Secrets> {
  const scan = yield* scanner
  const known = (yield* (yield* Secrets).known).filter(({ isOnlyMasked }) => !isOnlyMasked)
  const masked = yield* FoundSecrets
  const blockers: Array<FileProblem> = []
  const found: Array<Found> = []
  const old = new Set<string>()

  yield* forEachFileText(diff.files, (file, sides) => {
    const { path } = file
    if (sides === null) {
      blockers.push({ path, problem: "This file is over 10 MB. Remove it, or have git ignore it." })
      return
    }
    const fileKind = file.newBlob === null ? undefined : credentialKindOf(path, sides.after)
    if (
      fileKind !== undefined &&
      (file.status === "added" || credentialKindOf(file.oldPath, sides.before) === undefined)
    ) {
      blockers.push({ path, problem: `This is ${fileKind}, which must not be committed. Remove it.` })
      if (!file.binary) for (const line of sensitiveLinesIn(path, sides.after)) masked.add(line)
      for (const [, value] of secretsInFile(path, sides.after)) masked.add(value)
    }
    const named =
      path !== file.oldPath || file.status === "added" ? known.find(({ value }) => path.includes(value)) : undefined
    if (named !== undefined) blockers.push({ path, problem: `Its name holds the value of ${named.source}. Rename it.` })
    for (const { value } of scan(sides.before, file.oldPath)) {
      old.add(value)
      masked.add(value)
    }
    let line = 1
    let lineEnd = sides.after.indexOf("\n")
    for (const secret of secretsIn(scan, known, path, sides.after)) {
      for (; lineEnd !== -1 && lineEnd < secret.index; line++) lineEnd = sides.after.indexOf("\n", lineEnd + 1)
      masked.add(secret.value)
      found.push({ ...secret, path, line: file.binary ? 0 : line })
    }
  })

  const candidates = found.filter(({ value }) => !old.has(value))
  const onBase = yield* alreadyIn(diff.from, [...new Set(candidates.map(({ value }) => value))].slice(0, mostLookedUp))
  const added = candidates.filter(({ value }) => !onBase.has(value))
  for (const [path, secrets] of Map.groupBy(added, (secret) => secret.path)) {
    const locations = new Set(secrets.map(({ kind, line }) => (line === 0 ? kind : `${kind} on line ${line}`)))
    const problem = `It holds a secret (${listSome([...locations], 5)}). Remove it, and read it from the environment.`
    blockers.push({ path, problem })
  }
  return blockers
})
