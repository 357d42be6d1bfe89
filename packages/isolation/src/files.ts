import {
  closeSync,
  constants,
  type Dirent,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  writeFileSync,
} from "node:fs"
import { delimiter, dirname } from "node:path"
import { commandLine, type WorkingDirectory } from "@specship/core/internal"
import { orElse } from "@specship/host"

export type AddedVariables = WorkingDirectory["env"]

/** A PATH may name folders that are missing or unreadable. Programs pass over those, and so do the readers here. */
export const entriesOf = (folder: string): ReadonlyArray<Dirent> =>
  orElse([], () => readdirSync(folder, { withFileTypes: true }))

export const realPathOf = (path: string): string | null => orElse(null, () => realpathSync.native(path))

/** The start of a file, or nothing for what cannot be read. */
export const startOf = (file: string, bytes: number): string =>
  orElse("", () => {
    const descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK)
    try {
      const buffer = Buffer.allocUnsafe(bytes)
      return buffer.toString("utf8", 0, readSync(descriptor, buffer))
    } finally {
      closeSync(descriptor)
    }
  })

/** A script or a config file, whole. Nothing for a binary or a file of a megabyte or more. */
export const smallText = (file: string): string => {
  const limit = 1_000_000
  const text = startOf(file, limit)
  return text.includes("\0") || Buffer.byteLength(text) >= limit ? "" : text
}

export const searchPath = (value: string | undefined): ReadonlyArray<string> => (value ? value.split(delimiter) : [])

export const writeText = (file: string, text: string, mode = 0o644): void => {
  // Readers share a copy, so another may be running this script.
  if (text !== "" && startOf(file, Buffer.byteLength(text) + 1) === text) return
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text, { mode })
}

/** A script that runs `argv`. Unlike a link, it works for programs that find their files from the name they are run by. */
export const writeLauncher = (file: string, argv: ReadonlyArray<string>, before = ""): void =>
  writeText(file, `#!/bin/sh\n${before}exec ${commandLine(...argv)} "$@"\n`, 0o755)
