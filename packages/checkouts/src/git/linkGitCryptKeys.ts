import { existsSync, rmSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { onDisk, Repository } from "@specship/core/internal"
import { gitDirOf } from "@specship/host"
import { Effect } from "effect"

/** git-crypt looks for its keys in each checkout's own git folder. A link leaves no copy of them behind. */
export const linkGitCryptKeys = Effect.fnUntraced(function* (cwd: string) {
  const { checkout, commonDir } = yield* Repository
  yield* onDisk(cwd, () => {
    const hasKeys = (gitDir: string): boolean => existsSync(join(gitDir, "git-crypt", "keys"))
    const [own, unlocked] = [gitDirOf(cwd), [commonDir, gitDirOf(checkout)].find(hasKeys)]
    if (unlocked === undefined || hasKeys(own)) return
    rmSync(join(own, "git-crypt"), { recursive: true, force: true })
    symlinkSync(join(unlocked, "git-crypt"), join(own, "git-crypt"))
  })
})
