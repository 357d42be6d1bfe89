import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs"
import { basename, join, resolve } from "node:path"
import {
  badFlags,
  type Checkpoint,
  decodeCheckpoint,
  type Diagnostic,
  diagnostic,
  type Failure,
  onDisk,
  Repository,
  runFiles,
  type RunStore,
} from "@specship/core/internal"
import { Effect, type Scope } from "effect"
import { type Layout, locate } from "../git/locate.ts"
import { claim, holderOf } from "./claim.ts"
import { runStoreAt } from "./runStore.ts"

const prefix = "sdk-spec-workflow-"

export const runsDirOf = (repository: { readonly mainClone: string }): string =>
  join(repository.mainClone, ".cursor", "issue-workflow")

/** In the git folder, so that all checkouts of a bare repository share it too. */
export const sharedDirOf = (repository: { readonly commonDir: string }): string =>
  join(repository.commonDir, "specship")

/** Ids sort by time. */
export const newRunId = (): string => {
  const time = new Date().toISOString().replaceAll(/[-:.]/g, "")
  return `${prefix}${time}-${Math.random().toString(36).slice(2, 8).padEnd(6, "0")}`
}

/** Makes a folder for the owner alone in `issue-workflow/`, which ignores itself. It appears whole or not at all. */
export const makeRunFolder = Effect.fnUntraced(function* (
  name: string,
  files: Readonly<Record<string, string | Uint8Array>> = {},
) {
  const runsDir = runsDirOf(yield* Repository)
  const dir = join(runsDir, name)
  yield* onDisk(runsDir, () => {
    mkdirSync(runsDir, { recursive: true })
    // Appending never leaves the file empty for a run that is reading the main clone's status.
    const ignore = join(runsDir, ".gitignore")
    if (!existsSync(ignore) || readFileSync(ignore).length === 0) writeFileSync(ignore, "*\n", { flag: "a" })
    const draft = mkdtempSync(join(runsDir, ".new-"))
    try {
      for (const [file, content] of Object.entries(files)) writeFileSync(join(draft, file), content, { mode: 0o600 })
      if (!existsSync(dir)) renameSync(draft, dir)
    } finally {
      rmSync(draft, { recursive: true, force: true })
    }
  })
  return dir
})

const lockOf = (runDir: string): string => join(runDir, "lock")

/** Holds the run for the length of the scope. */
export const holdRun = Effect.fnUntraced(function* (
  dir: string,
): Effect.fn.Return<RunStore["Service"], Diagnostic, Repository | Scope.Scope> {
  if (yield* claim(lockOf(dir), 4)) return runStoreAt(dir, sharedDirOf(yield* Repository))
  return yield* diagnostic(
    { _tag: "ResumeRefused" },
    `This run is held by another process (${holderOf(lockOf(dir)) ?? "just ended"}). Wait for it, or stop it first.`,
  )
})

export const isHeld = (runDir: string): boolean => holderOf(lockOf(runDir)) !== null

/** The folders in `issue-workflow/` whose names start so, newest first. */
export const listFolders = (layout: Layout, start: string): Effect.Effect<ReadonlyArray<string>, Diagnostic> => {
  const runsDir = runsDirOf(layout)
  return onDisk(runsDir, () =>
    (existsSync(runsDir) ? readdirSync(runsDir) : [])
      .filter((name) => name.startsWith(start))
      .toSorted()
      .toReversed()
      .map((name) => join(runsDir, name)),
  )
}

export const listRunFolders = (layout: Layout): Effect.Effect<ReadonlyArray<string>, Diagnostic> =>
  listFolders(layout, prefix)

/** The run folder that a path names, if it names one. */
export const runFolderAt = (cwd: string, path: string): string | null => {
  const dir = resolve(cwd, path)
  return [runFiles.checkpoint, runFiles.spec].some((name) => existsSync(join(dir, name))) ? realpathSync(dir) : null
}

/** Finds a run by its id or the suffix of its id. Without a reference, the latest. */
export const findRunFolder = Effect.fnUntraced(function* (layout: Layout, reference: string | undefined) {
  const found = (yield* listRunFolders(layout)).find(
    (dir) => reference === undefined || dir.endsWith(`/${reference}`) || dir.endsWith(`-${reference}`),
  )
  if (found !== undefined) return found
  return yield* badFlags(
    reference === undefined
      ? "There is no run in this repository yet. Start one with: specship run --spec <file>"
      : `There is no run "${reference}" here. "specship status" lists the runs of this repository.`,
  )
})

export const readCheckpoint = (runDir: string): Effect.Effect<Checkpoint, Diagnostic> => {
  const file = join(runDir, runFiles.checkpoint)
  return existsSync(file)
    ? Effect.flatMap(
        onDisk(file, () => readFileSync(file, "utf8")),
        (text) => decodeCheckpoint(text, file),
      )
    : Effect.fail(diagnostic({ _tag: "ResumeRefused" }, `The checkpoint ${file} is missing. Start a new run.`))
}

/** The repository of a run's or a batch's folder, seen from the checkout where it was started while that is still part of it. */
export const layoutOfRun = (runDir: string, checkout: string | undefined): Effect.Effect<Layout, Failure> => {
  const fromRunDir = locate(join(runDir, "..", "..", ".."))
  if (checkout === undefined || !existsSync(checkout)) return fromRunDir
  return locate(checkout).pipe(
    Effect.filterOrFail((layout) => existsSync(join(runsDirOf(layout), basename(runDir)))),
    Effect.catch(() => fromRunDir),
  )
}
