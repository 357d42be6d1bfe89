// Set-up may install hooks while a turn is going, in this run or another. It records what it changes in the folder that
// all runs share, so that the turn is not blamed.
import { randomUUID } from "node:crypto"
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs"
import { join } from "node:path"
import { type Diagnostic, onDisk, type Repository, RunStore } from "@specship/core/internal"
import { orElse, writeSharedFile } from "@specship/host"
import { Effect, Option, Schema } from "effect"
import { changedPrograms, type GitPrograms, readGitPrograms } from "./gitPrograms.ts"

const Programs = Schema.Record(Schema.String, Schema.String)

/** `after` is `null` while set-up is running in the process `pid`. */
const SetUpRecord = Schema.Struct({ pid: Schema.Int, before: Programs, after: Schema.NullOr(Programs) })
type SetUpRecord = typeof SetUpRecord.Type

/** Longer than any turn that could have started before the set-up ended. */
const keptMs = 24 * 60 * 60 * 1000

const recordsFolder = Effect.map(RunStore, ({ sharedDir }) => join(sharedDir, "set-up-changes"))

const recordFilesIn = (folder: string): ReadonlyArray<string> =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(".json"))
    .map((name) => join(folder, name))

const save = (file: string, record: SetUpRecord): void => writeSharedFile(file, JSON.stringify(record), keptMs)

export const recordingSetUpChanges = Effect.fnUntraced(function* <A, E, R>(
  setUp: Effect.Effect<A, E, R>,
): Effect.fn.Return<A, E | Diagnostic, R | Repository | RunStore> {
  const folder = yield* recordsFolder
  const file = join(folder, `${randomUUID()}.json`)
  const record = { pid: process.pid, before: yield* readGitPrograms, after: null }
  const start = onDisk(file, () => save(file, record))
  const end = Effect.flatMap(readGitPrograms, (after) =>
    onDisk(file, () =>
      changedPrograms(record.before, after).length === 0 ? rmSync(file) : save(file, { ...record, after }),
    ),
  )
  return yield* Effect.acquireUseRelease(
    start,
    () => setUp,
    () => Effect.ignore(end),
  )
})

const isRunning = (pid: number): boolean => orElse(false, () => process.kill(pid, 0))

const readRecord = (file: string): Effect.Effect<Option.Option<SetUpRecord>> =>
  onDisk(file, () => readFileSync(file, "utf8")).pipe(
    Effect.flatMap(Schema.decodeEffect(Schema.fromJsonString(SetUpRecord))),
    Effect.option,
  )

/** Those of the changed `files` that no set-up brought into the state that they have in `now`. */
export const notChangedBySetUp = Effect.fnUntraced(function* (files: ReadonlyArray<string>, now: GitPrograms) {
  if (files.length === 0) return files
  const folder = yield* recordsFolder
  const records = yield* Effect.forEach(yield* onDisk(folder, () => recordFilesIn(folder)), readRecord)
  const explains =
    (file: string) =>
    ({ pid, before, after }: SetUpRecord): boolean =>
      before[file] !== now[file] && (after === null ? isRunning(pid) : after[file] === now[file])
  return files.filter((file) => !records.some(Option.exists(explains(file))))
})
