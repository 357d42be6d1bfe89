import { existsSync, readFileSync } from "node:fs"
import { homedir, tmpdir } from "node:os"
import { dirname, join, relative, resolve } from "node:path"
import { isWithin, resolveLinks } from "./resolveLinks.ts"

const device = /^\/dev\/(?:null|zero|tty|std(?:in|out|err)|fd\/\d+)$/

/** A linked worktree's `.git` is a file that points into the main clone. */
const gitDirOf = (root: string): string => {
  try {
    return resolveLinks(resolve(root, readFileSync(join(root, ".git"), "utf8").replace("gitdir:", "").trim()))
  } catch {
    return root
  }
}

/**
 * Whether a path is a device or a temporary file. Checkouts may live under the temp folder too, so the entry there
 * that holds the worktree or its main clone does not count, and nor does any other checkout or the home folder.
 */
export const isTemporary = (resolved: string, root: string): boolean =>
  device.test(resolved) ||
  [tmpdir(), "/tmp", "/var/tmp"].some((spelled) => {
    const temp = resolveLinks(resolve(spelled))
    if (resolved === temp || !isWithin(temp, resolved)) return false
    const home = resolveLinks(homedir())
    if (isWithin(home, resolved) && !isWithin(home, temp)) return false
    const entry = join(temp, relative(temp, resolved).split("/", 1).join())
    if (isWithin(entry, root) || isWithin(entry, gitDirOf(root))) return false
    for (let folder = resolved; folder !== temp; folder = dirname(folder)) {
      if (existsSync(join(folder, ".git"))) return false
    }
    return true
  })
