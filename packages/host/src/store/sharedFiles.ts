import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"

/** Writes a file that other runs may be reading, and deletes the files beside it that are older than `keptMs`. */
export const writeSharedFile = (file: string, text: string, keptMs: number): void => {
  const folder = dirname(file)
  mkdirSync(folder, { recursive: true })
  const draft = `${file}.${process.pid}.tmp`
  writeFileSync(draft, text, { mode: 0o600 })
  renameSync(draft, file)
  for (const other of readdirSync(folder).map((name) => join(folder, name))) {
    const writtenAt = statSync(other, { throwIfNoEntry: false })?.mtimeMs ?? Infinity
    if (writtenAt < Date.now() - keptMs) rmSync(other, { force: true })
  }
}
