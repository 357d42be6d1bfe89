import {
  appendFileSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs"
import { join } from "node:path"
import { type Failure, onDisk, type Purpose, Repository } from "@specship/core/internal"
import { Effect, Predicate } from "effect"
import { textOf } from "../git/gitDir.ts"
import { hooksIn, hooksPath } from "../git/hooks.ts"
import { type Mount, mounts } from "./Mount.ts"
import { existing } from "./paths.ts"

// Set-up and checks write git config, install hooks and fetch. So in place of the shared git folder they see a private
// one, in which that succeeds and changes nothing for the user. Only the objects are really shared.

/** Loose refs come before packed ones, so that a `git pack-refs` meanwhile loses none. */
const copied = ["config", "info", "refs", "packed-refs", "reftable", "shallow", "HEAD"]
const emptied = ["hooks", "logs"]

/** With these refs, git cannot tell which objects the user still needs. */
const keepObjects = "\n[gc]\n\tauto = 0\n[maintenance]\n\tauto = false\n[extensions]\n\tpreciousObjects = true\n"

export const privateFolderIn = (gitDir: string): string => join(gitDir, "specship-sandbox")

/** Each run adds refs, which would make every copy slower than the last. */
const runsRef = /\/refs\/(?:specship$|heads\/specship\/[^/]+$)/

const create = (folder: string, commonDir: string, gitDir: string): void => {
  rmSync(folder, { recursive: true, force: true })
  for (const name of emptied) mkdirSync(join(folder, name), { recursive: true })
  const ownBranch = join(commonDir, textOf(join(gitDir, "HEAD"))?.replace(/^ref: /, "") ?? "")
  const filter = (path: string): boolean =>
    path === ownBranch || !(/\.lock$|\/refs\/stash$/.test(path) || runsRef.test(path))
  const copy = (source: string, target: string): void => {
    try {
      if (statSync(source).isFile()) return copyFileSync(source, target)
      mkdirSync(target)
      for (const name of readdirSync(source))
        if (filter(join(source, name))) copy(join(source, name), join(target, name))
    } catch (error) {
      // Other runs add and delete refs all the time.
      if (!Predicate.hasProperty(error, "code") || error.code !== "ENOENT") throw error
    }
  }
  for (const name of copied) copy(join(commonDir, name), join(folder, name))
  for (const file of existing(join(folder, "packed-refs"))) {
    writeFileSync(file, readFileSync(file, "latin1").replace(/^\w+ refs\/stash\n/m, ""), "latin1")
  }
  appendFileSync(join(folder, "config"), keepObjects)
  copyFileSync(join(folder, "config"), join(folder, "config.original"))
}

/** Set-up and the checks after it have one purpose, and share a folder. */
const created = new WeakSet<Purpose>()

export const privateFolderMounts = (purpose: Purpose, commonDir: string, gitDir: string): ReadonlyArray<Mount> => {
  const folder = privateFolderIn(gitDir)
  if (!created.has(purpose) || !existsSync(folder)) create(folder, commonDir, gitDir)
  created.add(purpose)
  const shared = readdirSync(commonDir, { withFileTypes: true })
    .filter((entry) => !entry.isFile() && ![...copied, ...emptied].includes(entry.name))
    .map(({ name }) => join(commonDir, name))
  return [{ path: commonDir, source: folder, access: "write" }, ...mounts("read", shared)]
}

/** The `core.hooksPath` under which the hooks that set-up installed run too, or `null`. The user's own hooks come first. */
export const installedHooks = Effect.fnUntraced(function* (gitDir: string) {
  const { commonDir, git } = yield* Repository
  const folder = privateFolderIn(gitDir)
  if (!existsSync(folder) || (yield* hooksPath) !== null) return null
  const [usersFolder, setUpsFolder] = [join(commonDir, "hooks"), join(folder, "hooks")]
  const [users, setUps] = [hooksIn(usersFolder), hooksIn(setUpsFolder)]

  const hooksPathIn = (name: string): Effect.Effect<string, Failure> =>
    Effect.map(git(["config", "--file", join(folder, name), "--default=", "core.hooksPath"]), (line) => line.trim())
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
