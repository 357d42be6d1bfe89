import { existsSync, globSync, readdirSync, writeFileSync } from "node:fs"
import { basename, dirname, join } from "node:path"
import { linkGitCryptKeys } from "@specship/checkouts"
import {
  Journal,
  onDisk,
  recordedWork,
  recordWork,
  recordWorktree,
  Repository,
  RunStore,
} from "@specship/core/internal"
import { orElse, pathIn, textOf } from "@specship/host"
import { Effect } from "effect"
import { locationChecks, markerIn } from "./identity.ts"

const foldersIn = (parent: string): ReadonlyArray<string> =>
  existsSync(parent) ? readdirSync(parent).map((name) => join(parent, name)) : []

/** Whether the checkout's `.git` file names this git folder, or the place where it was before a move. */
const linksTo = (checkout: string, gitDir: string): boolean => {
  // A folder beside the repository may be a file, or somebody else's.
  const link = orElse(null, () => textOf(join(checkout, ".git")))
  return link?.endsWith(`/worktrees/${basename(gitDir)}`) === true && (pathIn(checkout, ".git") ?? gitDir) === gitDir
}

/** A submodule and its git folder name each other by relative paths, which a move of only one side breaks. */
const repairSubmodules = Effect.fnUntraced(function* (path: string, gitDir: string) {
  if (!existsSync(join(path, ".gitmodules"))) return
  const { git } = yield* Repository
  const exclude = (name: string): boolean => basename(name) === "node_modules"
  for (const link of yield* onDisk(path, () => globSync("*/**/.git", { cwd: path, exclude }))) {
    const [, module] = textOf(join(path, link))?.split(`/worktrees/${basename(gitDir)}/`) ?? []
    if (module === undefined) continue
    yield* onDisk(path, () => writeFileSync(join(path, link), `gitdir: ${join(gitDir, module)}\n`))
    yield* git(["config", "--file", join(gitDir, module, "config"), "core.worktree", join(path, dirname(link))])
  }
})

/** If the repository or the worktree was moved, finds the worktree and links the two again. */
export const repairMovedWorktree = Effect.gen(function* () {
  const { worktree } = yield* recordedWork
  if ((yield* locationChecks(worktree.path)).every(({ holds }) => holds)) return
  const { commonDir, mainClone } = yield* Repository
  const { id } = yield* RunStore
  const found = yield* onDisk(commonDir, () => {
    const gitDir = foldersIn(join(commonDir, "worktrees")).find((folder) => markerIn(folder)?.runId === id)
    if (gitDir === undefined) return undefined
    const registered = dirname(textOf(join(gitDir, "gitdir")) ?? worktree.path)
    const nearby = [dirname(mainClone), dirname(worktree.path), process.cwd()].flatMap(foldersIn)
    const path = [worktree.path, registered, process.cwd(), ...nearby].find((folder) => linksTo(folder, gitDir))
    if (path === undefined) return undefined
    // Not "git worktree repair", which in a copy of a repository would take over the original's other worktrees.
    writeFileSync(join(path, ".git"), `gitdir: ${gitDir}\n`)
    writeFileSync(join(gitDir, "gitdir"), `${join(path, ".git")}\n`)
    return { path, gitDir }
  })
  if (found === undefined) return
  yield* linkGitCryptKeys(found.path)
  yield* repairSubmodules(found.path, found.gitDir)
  yield* recordWorktree({ path: found.path })
  // What set-up installed may hold the old path.
  yield* recordWork({ setUpFor: null })
  yield* (yield* Journal).notice(`The repository or the worktree was moved. The worktree is now ${found.path}`)
})
