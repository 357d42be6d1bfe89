import { dirname } from "node:path"

/** Whether a path is one of these, or lies in a folder that is. */
export const isUnder = (entries: ReadonlyArray<string>): ((path: string) => boolean) => {
  const all = new Set(entries.map((entry) => entry.replace(/\/$/, "")))
  const covers = (path: string): boolean => path !== "." && (all.has(path) || covers(dirname(path)))
  return covers
}
