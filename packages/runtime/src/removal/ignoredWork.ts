import { existsSync, lstatSync, readdirSync } from "node:fs"
import { basename, join } from "node:path"
import { type Diagnostic, onDisk, type Work } from "@specship/core/internal"
import { stampOf } from "@specship/host"
import type { Effect } from "effect"

/** A folder with more than this is taken for build output. */
const largestFolder = 10 * 1024 ** 2

const isCache = (folder: string): boolean =>
  ["node_modules", "__pycache__"].includes(basename(folder)) || existsSync(join(folder, "CACHEDIR.TAG"))

const isSmall = (folder: string): boolean => {
  const pending = [folder]
  let bytes = 0
  for (let path; bytes <= largestFolder && (path = pending.pop()) !== undefined;) {
    const stat = lstatSync(path)
    bytes += stat.size
    if (stat.isDirectory()) for (const name of readdirSync(path)) pending.push(join(path, name))
  }
  return bytes <= largestFolder
}

/** The ignored paths that the agent created, which no commit or patch holds: those to save, and those that are not worth it. */
export const ignoredWork = (
  root: string,
  { ignoredByTurns }: Work,
): Effect.Effect<{ readonly saved: ReadonlyArray<string>; readonly dropped: ReadonlyArray<string> }, Diagnostic> =>
  onDisk(root, () => {
    const paths = ignoredByTurns
      .map((path) => path.replace(/\/$/, ""))
      .filter((path) => stampOf(join(root, path)) !== null)
    const { saved = [], dropped = [] } = Object.groupBy(paths, (path) => {
      const file = join(root, path)
      return stampOf(file) !== "folder" || (!isCache(file) && isSmall(file)) ? "saved" : "dropped"
    })
    return { saved, dropped }
  })
