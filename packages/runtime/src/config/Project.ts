import { existsSync, lstatSync, realpathSync } from "node:fs"
import { dirname, join, posix, relative, resolve } from "node:path"
import { type Diagnostic, onDisk } from "@specship/core/internal"
import type { Effect } from "effect"
import { configFileName } from "./ConfigFile.ts"

/** The part of a checkout that one config is for. */
export interface Project {
  readonly checkout: string
  /** Relative to the checkout. `""` is its root. */
  readonly folder: string
}

export const pathIn = ({ checkout, folder }: Project, name = ""): string => join(checkout, folder, name)

/** The project, and then each folder above it up to the root. */
export const upwards = ({ checkout, folder }: Project): ReadonlyArray<Project> => [
  { checkout, folder },
  ...(folder === "" ? [] : upwards({ checkout, folder: folder.slice(0, Math.max(0, folder.lastIndexOf("/"))) })),
]

/** A glob from the project's folder as one from the root. The folder's own name is no pattern. */
export const globFromRoot = ({ folder }: Project, glob: string): string =>
  folder === "" ? glob : posix.join(folder.replaceAll(/[[*?(){}]/g, "[$&]"), glob)

// A broken link and a file with the wrong extension count, so that they are refused and not passed over.
const hasConfig = (project: Project): boolean =>
  [configFileName, `${configFileName}c`].some((name) => lstatSync(pathIn(project, name), { throwIfNoEntry: false }))

/** The folder of the nearest config at or above `cwd`, or else the root. */
export const nearestProject = (checkout: string, cwd: string): Effect.Effect<Project, Diagnostic> =>
  onDisk(cwd, () => {
    const folder = existsSync(cwd) ? relative(realpathSync(checkout), realpathSync(cwd)) : ""
    const start = { checkout, folder: /^\.\.(?:\/|$)/.test(folder) ? "" : folder }
    return upwards(start).find(hasConfig) ?? { checkout, folder: "" }
  })

const checkoutAround = (dir: string): string | null => {
  if (existsSync(join(dir, ".git"))) return dir
  return dir === dirname(dir) ? null : checkoutAround(dirname(dir))
}

/** Like `nearestProject`, for a caller that has not asked git. A folder outside any checkout stands for one. */
export const projectAt = (dir: string): Effect.Effect<Project, Diagnostic> =>
  nearestProject(checkoutAround(resolve(dir)) ?? resolve(dir), dir)
