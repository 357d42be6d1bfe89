import { join } from "node:path"
import { gitDirOf } from "@specship/host"
import { isolatedEnvironment } from "./isolatedEnvironment.ts"

/** In a checkout's git folder, so that it is removed with the checkout and is never part of a tree. */
export const privateDirOf = (cwd: string): string => join(gitDirOf(cwd), "specship-environment")

/** The variables for all that runs in a worktree, a clean checkout or the reading copy. */
export const environmentOf = (cwd: string): ReturnType<typeof isolatedEnvironment> =>
  isolatedEnvironment(cwd, privateDirOf(cwd))
