import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { type Failure, gitLine, onDisk, type Purpose, Repository } from "@specship/core/internal"
import { Effect } from "effect"
import { copyCommonDir, createOwnCommonDir, ownCommonDirIn, uncopiedFoldersIn } from "../git/copyCommonDir.ts"
import { hooksIn, hooksPath } from "../git/hooks.ts"
import { type Mount, mounts } from "./Mount.ts"

// Set-up and checks write git config, install hooks and fetch. So in place of the shared git folder they see a private
// one, in which that succeeds and changes nothing for the user, or for the git commands that run outside the sandbox.

export const privateFolderIn = (gitDir: string): string => join(gitDir, "specship-sandbox")

/** Set-up and the checks after it have one purpose, and share a folder. */
const created = new WeakSet<Purpose>()

export const privateFolderMounts = (purpose: Purpose, commonDir: string, gitDir: string): ReadonlyArray<Mount> => {
  const [folder, own] = [privateFolderIn(gitDir), ownCommonDirIn(gitDir)]
  const isNew = !created.has(purpose) || !existsSync(folder)
  created.add(purpose)
  if (existsSync(own)) {
    if (isNew) createOwnCommonDir(folder, commonDir, gitDir)
    return [{ path: own, source: folder, access: "write" }]
  }
  if (isNew) {
    copyCommonDir(folder, commonDir, gitDir)
    copyFileSync(join(folder, "config"), join(folder, "config.original"))
  }
  const shared = uncopiedFoldersIn(commonDir).map((name) => join(commonDir, name))
  return [{ path: commonDir, source: folder, access: "write" }, ...mounts("read", shared)]
}

/** The `core.hooksPath` under which the hooks that set-up installed run too, or `null`. The user's own hooks come first. */
export const installedHooks = Effect.fnUntraced(function* (gitDir: string) {
  const { commonDir } = yield* Repository
  const folder = privateFolderIn(gitDir)
  if (!existsSync(folder) || (yield* hooksPath) !== null) return null
  const [usersFolder, setUpsFolder] = [join(commonDir, "hooks"), join(folder, "hooks")]
  const [users, setUps] = [hooksIn(usersFolder), hooksIn(setUpsFolder)]

  const hooksPathIn = (name: string): Effect.Effect<string, Failure, Repository> =>
    gitLine(["config", "--file", join(folder, name), "--default=", "core.hooksPath"])
  const textOf = (name: string): string => readFileSync(join(folder, name), "utf8")
  if (users.length === 0 && (yield* onDisk(folder, () => textOf("config") !== textOf("config.original")))) {
    const path = yield* hooksPathIn("config")
    if (path !== "" && path !== (yield* hooksPathIn("config.original"))) return path
  }
  if (setUps.length === 0) return null

  const merged = join(folder, "merged-hooks")
  yield* onDisk(merged, () => {
    rmSync(merged, { recursive: true, force: true })
    mkdirSync(merged)
    for (const name of new Set([...users, ...setUps])) {
      symlinkSync(join(users.includes(name) ? usersFolder : setUpsFolder, name), join(merged, name))
    }
  })
  return merged
})
