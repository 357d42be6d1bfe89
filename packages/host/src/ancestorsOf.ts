import { dirname } from "node:path"

/** The folder itself and each one above it, up to the root. */
export const ancestorsOf = (folder: string): ReadonlyArray<string> =>
  folder === dirname(folder) ? [folder] : [folder, ...ancestorsOf(dirname(folder))]
