// A tree or a patch holds only pointers to Git LFS content, and `git lfs prune` does not go by specship's refs. So the
// content that a patch adds is copied to a folder beside it.
import { constants, copyFileSync, existsSync, globSync, mkdirSync, renameSync } from "node:fs"
import { basename, dirname, join, resolve } from "node:path"
import { type Failure, type FileChange, onDisk, Repository } from "@specship/core/internal"
import { Effect } from "effect"
import { configValue } from "./configValue.ts"

const largestPointer = 1024

/** The folder in which Git LFS keeps this clone's content. */
export const lfsStoreOf = (repository: Repository["Service"]): Effect.Effect<string, Failure> =>
  Effect.map(configValue(repository, "lfs.storage"), (storage) =>
    resolve(repository.commonDir, storage || "lfs", "objects"),
  )

/** Where the content is for the patches in a folder. It is laid out like the store. */
export const savedLfsObjectsIn = (folder: string): string => join(folder, "lfs-objects")

const copyMissing = (ids: ReadonlyArray<string>, from: string, to: string): void => {
  for (const id of ids) {
    const path = join(id.slice(0, 2), id.slice(2, 4), id)
    const [source, target] = [join(from, path), join(to, path)]
    if (!existsSync(source) || existsSync(target)) continue
    mkdirSync(dirname(target), { recursive: true })
    copyFileSync(source, `${target}.${process.pid}`, constants.COPYFILE_FICLONE)
    renameSync(`${target}.${process.pid}`, target)
  }
}

export const saveLfsObjects = Effect.fnUntraced(function* (
  repository: Repository["Service"],
  files: ReadonlyArray<FileChange>,
  folder: string,
) {
  const blobs = files.flatMap(({ binary, patch, newBlob }) =>
    binary || patch.includes("oid sha256:") ? (newBlob ?? []) : [],
  )
  if (blobs.length === 0) return
  const store = yield* lfsStoreOf(repository)
  if (!existsSync(store)) return
  const sizes = yield* repository.blobSizes(blobs)
  const texts = yield* repository.readBlobs(blobs.filter((_, i) => (sizes[i] ?? 0) < largestPointer))
  const ids = texts.flatMap((text) => /^oid sha256:([\da-f]{64})$/m.exec(text ?? "")?.[1] ?? [])
  yield* onDisk(folder, () => copyMissing(ids, store, savedLfsObjectsIn(folder)))
})

/** Puts back what has been pruned of the content for the patches in a folder. */
export const restoreLfsObjects = Effect.fnUntraced(function* (folder: string) {
  const saved = savedLfsObjectsIn(folder)
  if (!existsSync(saved)) return
  const store = yield* lfsStoreOf(yield* Repository)
  yield* onDisk(store, () => {
    const ids = globSync("*/*/*", { cwd: saved }).map((path) => basename(path))
    copyMissing(ids, saved, store)
  })
})
