import { lstatSync } from "node:fs"
import { orElse } from "./orElse.ts"

/** Changes whenever the file is written. `null` if there is none, or it cannot be reached. */
export const stampOf = (file: string): string | null => {
  const stat = orElse(undefined, () => lstatSync(file, { throwIfNoEntry: false }))
  if (stat === undefined) return null
  return stat.isDirectory() ? "folder" : `${stat.size} ${stat.mtimeMs} ${stat.ctimeMs}`
}
