// In a large repository a run leaves its reading copy as the spare, and the next run resets that in place of writing
// every file. Both steps are a rename, so two runs never have the same copy.
import { existsSync, lstatSync, readdirSync, realpathSync, renameSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { type Diagnostic, fingerprint, onDisk } from "@specship/core/internal"
import { Effect } from "effect"

const prefix = "specship-reading-"

export const readingCopyFolder = (runDir: string): string => join(realpathSync(tmpdir()), prefix + fingerprint(runDir))

const spareFolder = (mainClone: string): string => readingCopyFolder(mainClone)

/** Says whether there was a spare to take. The temp folder is shared, so one that another user made does not count. */
export const takeSpare = (mainClone: string, folder: string): Effect.Effect<boolean> =>
  Effect.try(() => {
    const spare = spareFolder(mainClone)
    const stat = lstatSync(spare, { throwIfNoEntry: false })
    if (!stat?.isDirectory() || stat.uid !== process.getuid?.()) return false
    renameSync(spare, folder)
    return true
  }).pipe(Effect.orElseSucceed(() => false))

/** The copy stays where it is if there is a spare already. */
export const keepAsSpare = (mainClone: string, folder: string): Effect.Effect<void> =>
  Effect.ignore(Effect.try(() => renameSync(folder, spareFolder(mainClone))))

/** Frees a copy's name at once, and gives what is then left to delete. */
export const renameAway = (folder: string): Effect.Effect<ReadonlyArray<string>, Diagnostic> =>
  onDisk(folder, () => {
    if (!existsSync(folder)) return []
    const old = `${folder}-${Math.random().toString(36).slice(2)}`
    renameSync(folder, old)
    return [old]
  })

/** The spare, and the copies that these runs left in a crash, also those that were being deleted. */
export const unusedReadingCopies = Effect.fnUntraced(function* (mainClone: string, runDirs: ReadonlyArray<string>) {
  const spare = spareFolder(mainClone)
  yield* Effect.ignore(renameAway(spare))
  return yield* onDisk(tmpdir(), () => {
    const parent = realpathSync(tmpdir())
    const copies = readdirSync(parent).flatMap((name) => (name.startsWith(prefix) ? join(parent, name) : []))
    return [`${spare}-`, ...runDirs.map(readingCopyFolder)].flatMap((own) =>
      copies.filter((copy) => copy.startsWith(own)),
    )
  })
})
