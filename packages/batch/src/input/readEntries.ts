import { existsSync } from "node:fs"
import { join } from "node:path"
import {
  badFlags,
  type Diagnostic,
  Forge,
  placeOf,
  readIssue,
  Repository,
  requireTrialMerges,
} from "@specship/core/internal"
import { newRunId, readSpecFile, runsDirOf } from "@specship/host"
import { Effect } from "effect"
import type { BatchEntry } from "../record/Batch.ts"
import { Runner } from "../Runner.ts"
import { linkSpecs, maxBatchSpecs, type UnlinkedSpec } from "./linkSpecs.ts"
import { dependenciesOfFile, findSpecFiles, nameOfFile } from "./specFiles.ts"

const fromFile = Effect.fnUntraced(function* (path: string, id: string, name: string) {
  const { bytes, spec } = yield* readSpecFile(path)
  const read = { title: spec.title, text: Buffer.from(bytes).toString(), dependsOn: dependenciesOfFile(path, spec) }
  return { id, name, source: { _tag: "File", path }, ...read } satisfies UnlinkedSpec
})

const fromIssue = Effect.fnUntraced(function* (number: number) {
  const { source, bytes, spec } = yield* readIssue(String(number))
  const text = Buffer.from(bytes).toString()
  return { id: newRunId(), name: `#${number}`, title: spec.title, source, text, dependsOn: [] } satisfies UnlinkedSpec
})

const link = Effect.fnUntraced(function* (specs: ReadonlyArray<UnlinkedSpec>) {
  const entries = yield* linkSpecs(specs)
  const merging = entries.find(({ needs }) => needs.length > 1)
  if (merging !== undefined) yield* requireTrialMerges(`Merging the dependencies of ${merging.name}`)
  return entries
})

const tooMany = (count: number): Diagnostic =>
  badFlags(`A batch takes at most ${maxBatchSpecs} specs, and this one has ${count}. Split it.`)

/** Reads every spec, so that a bad one is refused before any turn. */
export const readEntries = Effect.fnUntraced(function* (
  cwd: string,
  paths: ReadonlyArray<string>,
  label: string | undefined,
) {
  const files = yield* findSpecFiles(cwd, paths)
  const issues = label === undefined ? [] : yield* (yield* Forge).labelledIssues(label)
  if (files.length + issues.length > maxBatchSpecs) return yield* tooMany(files.length + issues.length)
  return yield* link([
    ...(yield* Effect.forEach(files, (path) => fromFile(path, newRunId(), nameOfFile(cwd, path)))),
    ...(yield* Effect.forEach(issues, fromIssue, { concurrency: 4 })),
  ])
})

/** For a resume: the files of the specs that have not begun, as they are now. A deleted one keeps its saved text. */
export const rereadEntries = Effect.fnUntraced(function* (entries: ReadonlyArray<BatchEntry>) {
  const runsDir = runsDirOf(yield* Repository)
  const places = new Map(entries.map(({ id, source }) => [id, placeOf(source)]))
  const reread = ({ needs, ...entry }: BatchEntry): Effect.Effect<UnlinkedSpec, Diagnostic, Runner> =>
    entry.source._tag === "File" && existsSync(entry.source.path) && !existsSync(join(runsDir, entry.id))
      ? fromFile(entry.source.path, entry.id, entry.name)
      : Effect.succeed({ ...entry, dependsOn: needs.map((id) => ({ written: id, place: places.get(id) ?? id })) })
  return yield* link(yield* Effect.forEach(entries, reread))
})
