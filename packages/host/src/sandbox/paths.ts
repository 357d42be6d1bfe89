import { existsSync, realpathSync } from "node:fs"

/** Without links, since bubblewrap cannot mount on one. Paths that do not exist are left out. */
export const existing = (...paths: ReadonlyArray<string | undefined>): ReadonlyArray<string> =>
  paths.flatMap((path) => {
    try {
      return path?.startsWith("/") && existsSync(path) ? realpathSync.native(path) : []
    } catch {
      return []
    }
  })
