import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs"
import { join, resolve } from "node:path"
import { type Diagnostic, onDisk } from "@specship/core/internal"
import type { Effect } from "effect"

// These read the files that gitrepository-layout documents. Asking git from a folder whose .git is gone would get
// the answers of some repository above it.

export const textOf = (file: string): string | null =>
  statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, "utf8").trimEnd() : null

/** The real path that a git file names, or `null` if nothing is there. */
export const pathIn = (folder: string, file: string): string | null => {
  const target = textOf(join(folder, file))?.replace(/^gitdir: /, "")
  return target !== undefined && existsSync(resolve(folder, target))
    ? realpathSync.native(resolve(folder, target))
    : null
}

/** The folder in which git keeps a checkout's HEAD and index. */
export const gitDirOf = (checkout: string): string => pathIn(checkout, ".git") ?? join(checkout, ".git")

/** Makes `cwd` a linked worktree with this git folder. Git lists it only if that folder is under `worktrees/`. */
export const linkCheckout = (cwd: string, gitDir: string, commonDir: string): void => {
  // After a crash the first file tells where the checkout is. So it is there before the checkout, and is never emptied.
  const links = [
    [gitDir, "gitdir", join(cwd, ".git")],
    [gitDir, "commondir", commonDir],
    [cwd, ".git", `gitdir: ${gitDir}`],
  ] as const
  for (const [folder, name, text] of links) {
    mkdirSync(folder, { recursive: true })
    if (textOf(join(folder, name)) !== text) writeFileSync(join(folder, name), `${text}\n`)
  }
}

/**
 * A checkout is tracked through a private index, which holds the recorded tree. One `git status` against it shows what
 * has changed since, and nothing that an agent does to the real index can hide a change.
 */
export const privateIndexIn = (gitDir: string): string => join(gitDir, "specship-index")

export const privateIndexOf = (checkout: string): string => privateIndexIn(gitDirOf(checkout))

/** Drops all that commands left in a checkout's git folder, such as a lock or a merge that is under way. */
export const clearGitDir = (gitDir: string): void => {
  const kept = [privateIndexIn(gitDir), join(gitDir, "modules"), join(gitDir, "gitdir")]
  for (const path of readdirSync(gitDir).map((name) => join(gitDir, name))) {
    if (!kept.includes(path)) rmSync(path, { recursive: true, force: true })
  }
}

/** Only for a checkout that nobody has edited. It spares git reading the files that were written in the index's second. */
export const touchIndex = (index: string): Effect.Effect<void, Diagnostic> =>
  onDisk(index, () => utimesSync(index, new Date(), new Date()))

/** Keeps the time of the file, which git needs to notice an edit made in the same second as the index. */
export const copyIndex = (from: string, to: string): Effect.Effect<void, Diagnostic> =>
  onDisk(to, () => {
    const { atime, mtime } = statSync(from)
    copyFileSync(from, `${to}.new`)
    utimesSync(`${to}.new`, atime, mtime)
    renameSync(`${to}.new`, to)
  })
