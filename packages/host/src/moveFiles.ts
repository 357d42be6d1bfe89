import { cpSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from "node:fs"
import { dirname, join } from "node:path"
import { type Diagnostic, onDisk } from "@specship/core/internal"
import type { Effect } from "effect"
import { stampOf } from "./stampOf.ts"

export const move = (from: string, to: string): void => {
  mkdirSync(dirname(to), { recursive: true })
  if (statSync(dirname(from)).dev === statSync(dirname(to)).dev) return renameSync(from, to)
  cpSync(from, to, { recursive: true, verbatimSymlinks: true })
  rmSync(from, { recursive: true })
}

/** Moves those of the paths that are in `root` to a new folder, whose path starts with `prefix`. */
export const moveToNewFolder = (
  root: string,
  paths: ReadonlyArray<string>,
  prefix: string,
): Effect.Effect<void, Diagnostic> =>
  onDisk(prefix, () => {
    const isThere = (path: string): boolean => stampOf(join(root, path)) !== null
    if (!paths.some(isThere)) return
    const folder = mkdtempSync(prefix)
    for (const path of paths) if (isThere(path)) move(join(root, path), join(folder, path))
  })
