import { existsSync } from "node:fs"
import { join } from "node:path"
import type { Purpose } from "@specship/core/internal"
import { pathIn } from "../git/gitDir.ts"
import { type Mount, mounts } from "./Mount.ts"
import { existing } from "./paths.ts"
import { privateFolderIn, privateFolderMounts } from "./privateGitFolder.ts"

/** The folder with a linked worktree's HEAD and index. Any other folder has none. */
export const ownGitDir = (dir: string): string | undefined => {
  const gitDir = pathIn(dir, ".git")
  return gitDir !== null && existsSync(join(gitDir, "commondir")) ? gitDir : undefined
}

/** What a commit leaves alone in the shared git folder. */
const notForCommits = ["config", "hooks", "info", "HEAD", "index", "worktrees", "modules", "specship"]

/** What a child may write in git's folders. */
export const gitMounts = (purpose: Purpose, commonDir: string): ReadonlyArray<Mount> => {
  const gitDir = ownGitDir(purpose.dir)
  if (gitDir === undefined) return []
  if (purpose.kind === "read") return mounts("read", [gitDir])
  const shared = (names: ReadonlyArray<string>): ReadonlyArray<string> => names.map((name) => join(commonDir, name))
  return [
    ...(purpose.kind === "check"
      ? privateFolderMounts(purpose, commonDir, gitDir)
      : mounts("read", [privateFolderIn(gitDir)])),
    // Moving the branch takes lock files in the folder itself.
    ...(purpose.kind === "commit"
      ? [...mounts("write", [commonDir]), ...mounts("read", existing(...shared(notForCommits)))]
      : []),
    ...mounts("write", [gitDir, ...existing(...shared(["objects", "lfs"]))]),
    // These say which repository the checkout belongs to.
    ...mounts("read", [join(purpose.dir, ".git"), join(gitDir, "commondir"), join(gitDir, "gitdir")]),
  ]
}
