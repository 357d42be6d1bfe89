import { closeSync, existsSync, fstatSync, openSync, readdirSync, readFileSync, readSync, statSync } from "node:fs"
import { join } from "node:path"
import {
  type Checkpoint,
  encodeCheckpoint,
  type Failure,
  fingerprint,
  onDisk,
  Repository,
  runFiles,
} from "@specship/core/internal"
import { Effect, Semaphore } from "effect"
import { commitsAndTrees, hashesIn, pack } from "./objects.ts"
import { isSynced, packPrefix, type RunBundle, type RunUpdate, syncedFolders } from "./RunBundle.ts"

/** Only a patch of very large files is ever larger, and the objects carry those. */
const maxFileBytes = 32 * 1024 * 1024

type Send = (update: RunUpdate) => Effect.Effect<void, Failure>

/** Sends what has changed in the run folder, with the objects that the checkpoint names. `null` sends events alone. */
type Upload = (checkpoint: Checkpoint | null, send: Send) => Effect.Effect<void, Failure>

/** Each synced file, with a stamp that changes when it is written. */
const listSyncedFiles = (dir: string): Map<string, string> => {
  const names = syncedFolders.flatMap((folder) =>
    existsSync(join(dir, folder)) ? readdirSync(join(dir, folder)).map((name) => folder + name) : [],
  )
  return new Map(
    names.filter(isSynced).flatMap((name) => {
      const { ino, size, mtimeMs } = statSync(join(dir, name))
      return size > maxFileBytes ? [] : [[name, `${ino} ${size} ${mtimeMs}`]]
    }),
  )
}

const readFrom = (file: string, start: number): Buffer => {
  if (!existsSync(file)) return Buffer.alloc(0)
  const descriptor = openSync(file, "r")
  try {
    const rest = Buffer.alloc(Math.max(0, fstatSync(descriptor).size - start))
    return rest.subarray(0, readSync(descriptor, rest, 0, rest.length, start))
  } finally {
    closeSync(descriptor)
  }
}

/** Uploads the run in `dir` incrementally. The database already has `stored`, and every machine has `base`. */
export const makeUploader = Effect.fnUntraced(function* (
  dir: string,
  base: string,
  stored: RunBundle,
): Effect.fn.Return<Upload, never, Repository> {
  const repository = yield* Repository
  const known = new Set([base])
  let sent = new Map([...stored.files.keys()].filter(isSynced).map((name) => [name, ""]))
  let start = stored.files.get(runFiles.events)?.length ?? 0

  return Effect.fnUntraced(
    function* (checkpoint: Checkpoint | null, send: Send) {
      const files = new Map<string, Buffer | null>()
      const tips = yield* commitsAndTrees(
        checkpoint === null ? [] : hashesIn(checkpoint).filter((id) => !known.has(id)),
      )
      const objects = tips.length === 0 ? null : yield* pack(tips, [...known])
      if (objects !== null) files.set(packPrefix + fingerprint(objects), objects)

      const { present, lines } = yield* onDisk(dir, () => {
        const now = checkpoint === null ? sent : listSyncedFiles(dir)
        for (const name of sent.keys()) if (!now.has(name)) files.set(name, null)
        for (const [name, stamp] of now) if (sent.get(name) !== stamp) files.set(name, readFileSync(join(dir, name)))
        return { present: now, lines: readFrom(join(dir, runFiles.events), start) }
      })
      if (checkpoint !== null) files.set(runFiles.checkpoint, Buffer.from(encodeCheckpoint(checkpoint)))

      yield* send({ files, events: { start, lines } })
      sent = present
      start += lines.length
      for (const id of tips) known.add(id)
    },
    Effect.provideService(Repository, repository),
    Effect.uninterruptible,
    Semaphore.makeUnsafe(1).withPermits(1),
  )
})
