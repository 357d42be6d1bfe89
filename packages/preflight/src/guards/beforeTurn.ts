import { globSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs"
import { basename, dirname, isAbsolute, join } from "node:path"
import { isDeepStrictEqual } from "node:util"
import { onDisk, recordedWork, Settings } from "@specship/core/internal"
import { gitDirOf, hooksPath, stampOf, textOf } from "@specship/host"
import { Effect, Option, Record, Schema } from "effect"
import { setAside } from "../work/undo.ts"
import { readVersion1Turn } from "./version1Turn.ts"
import { isUnder } from "./isUnder.ts"

const SavedFile = Schema.Struct({ base64: Schema.String, mode: Schema.Int })

/** What git does not track in the worktree, as a write turn starts. It is on disk, for a resume after a crash. */
const BeforeTurn = Schema.Struct({
  ignored: Schema.Array(Schema.String),
  /** Of the files that are left out of the commit. */
  stamps: Schema.Record(Schema.String, Schema.NullOr(Schema.String)),
  /** The untracked files that a turn must leave alone. `null` for a link or a large file, which is not watched. */
  guarded: Schema.Record(Schema.String, Schema.NullOr(SavedFile)),
})
export type BeforeTurn = typeof BeforeTurn.Type

const largestGuarded = 1024 * 1024

const fileOf = (root: string): string => join(gitDirOf(root), "specship-before-turn.json")

const contentOf = (file: string): typeof SavedFile.Type | null => {
  const stat = lstatSync(file, { throwIfNoEntry: false })
  return stat?.isFile() && stat.size <= largestGuarded
    ? { base64: readFileSync(file, "base64"), mode: stat.mode }
    : null
}

/** Protected paths that git ignores, and so does not report. */
const ignoredProtected = Effect.fnUntraced(function* (cwd: string, ignored: ReadonlyArray<string>) {
  if (ignored.length === 0) return []
  const globs = (yield* Settings).guard.protectedPaths.flatMap((glob) => [glob, `${glob}/**`])
  const exclude = (path: string): boolean => basename(path) === "node_modules"
  const isFile = (path: string): boolean =>
    lstatSync(join(cwd, path), { throwIfNoEntry: false })?.isDirectory() === false
  return yield* onDisk(cwd, () => globSync(globs, { cwd, exclude }).filter(isUnder(ignored)).filter(isFile))
})

/** Hooks that git ignores, such as husky's. An edit to one would reach the commit, and no review. */
const ignoredHooks = Effect.fnUntraced(function* (cwd: string, ignored: ReadonlyArray<string>) {
  const folder = ignored.length === 0 ? null : yield* hooksPath
  if (folder === null || isAbsolute(folder)) return []
  return yield* onDisk(cwd, () => globSync(join(folder, "*"), { cwd }).filter(isUnder(ignored)))
})

export const saveBeforeTurn = Effect.fnUntraced(function* (ignored: ReadonlyArray<string>) {
  const { worktree, work } = yield* recordedWork
  const root = worktree.path
  // In an adopted worktree, files such as .env.local are the user's only copy.
  const guarded = [
    ...(yield* ignoredProtected(root, ignored)),
    ...(yield* ignoredHooks(root, ignored)),
    ...worktree.userFiles,
    ...(worktree.adopted ? ignored : []),
  ]
  yield* onDisk(root, () => {
    const before: BeforeTurn = {
      ignored,
      stamps: Object.fromEntries(work.leftOut.map((path) => [path, stampOf(join(root, path))])),
      guarded: Object.fromEntries(guarded.map((path) => [path, contentOf(join(root, path))])),
    }
    writeFileSync(fileOf(root), JSON.stringify(before), { mode: 0o600 })
  })
})

/** For a turn that version 1 began. If nothing was saved, nothing that git does not track counts as the turn's. */
const withoutRecord = (root: string, ignoredNow: ReadonlyArray<string>): BeforeTurn =>
  Option.match(readVersion1Turn(gitDirOf(root)), {
    onNone: () => ({ ignored: ignoredNow, stamps: {}, guarded: {} }),
    onSome: ({ stamps, copies }) => ({ ignored: Object.keys(stamps), stamps, guarded: Record.map(copies, contentOf) }),
  })

export const readBeforeTurn = Effect.fnUntraced(function* (ignoredNow: ReadonlyArray<string>) {
  const root = (yield* recordedWork).worktree.path
  const decode = Schema.decodeUnknownOption(Schema.fromJsonString(BeforeTurn))
  return yield* onDisk(root, () =>
    Option.getOrElse(decode(textOf(fileOf(root))), () => withoutRecord(root, ignoredNow)),
  )
})

/** Undoes what the turn did to the guarded files, and gives their paths. Its versions are moved to the run folder. */
export const restoreGuarded = Effect.fnUntraced(function* (before: BeforeTurn, ignored: ReadonlyArray<string>) {
  const root = (yield* recordedWork).worktree.path
  const paths = new Set([...Object.keys(before.guarded), ...(yield* ignoredProtected(root, ignored))])
  const differs = (path: string): boolean => {
    const saved = before.guarded[path]
    return saved === undefined || (saved !== null && !isDeepStrictEqual(contentOf(join(root, path)), saved))
  }
  const changed = yield* onDisk(root, () => [...paths].filter(differs))
  const written = changed.filter((path) => stampOf(join(root, path)) !== null)
  yield* setAside(written, "The turn's versions of files that it may not change")
  yield* onDisk(root, () => {
    for (const path of changed) {
      const saved = before.guarded[path]
      if (!saved) continue
      mkdirSync(dirname(join(root, path)), { recursive: true })
      writeFileSync(join(root, path), saved.base64, { encoding: "base64", mode: saved.mode })
    }
  })
  return changed
})
