import { existsSync, realpathSync } from "node:fs"
import { orElse } from "../orElse.ts"

/** Without links, since bubblewrap cannot mount on one. Paths that do not exist are left out. */
export const existing = (...paths: ReadonlyArray<string | undefined>): ReadonlyArray<string> =>
  paths.flatMap((path) =>
    path?.startsWith("/") && existsSync(path) ? orElse([], () => [realpathSync.native(path)]) : [],
  )
