import { existsSync, realpathSync } from "node:fs"
import { basename, join } from "node:path"
import {
  Journal,
  listSome,
  Locks,
  onDisk,
  Repository,
  RunStore,
  type Worktree,
  worktreesLock,
} from "@specship/core/internal"
import {
  branchOf,
  copyIndex,
  gitDirOf,
  nulSeparated,
  overlookedFiles,
  pathsOf,
  privateIndexOf,
  resolveBase,
  statusOf,
} from "@specship/host"
import { Effect } from "effect"
import { locationChecks, markerIn, requireChecks, writeMarker } from "./identity.ts"
import { isInput } from "./isInput.ts"

const remedy = 'Leave out --worktree to get a new one, or name a clean one made with "git worktree add".'

/** Files that git was told to overlook would be missed by the commit. Absent ones are sparse. */
const watchEveryFile = Effect.fnUntraced(function* (cwd: string, index: string) {
  const { git } = yield* Repository
  const input = nulSeparated([...(yield* overlookedFiles({ cwd, index }))])
  if (input === "") return
  for (const flag of ["--no-assume-unchanged", "--no-skip-worktree"]) {
    yield* git(["update-index", flag, "-z", "--stdin"], { cwd, index, input })
  }
})

/** Takes over a linked worktree of the user's. */
export const adoptWorktree = Effect.fnUntraced(function* (given: string) {
  const locks = yield* Locks
  const store = yield* RunStore
  const { git, mainClone } = yield* Repository
  const { source } = yield* (yield* Journal).checkpoint
  const path = yield* onDisk(given, () => (existsSync(given) ? realpathSync(given) : given))
  yield* requireChecks(path, yield* locationChecks(path), remedy)
  const index = privateIndexOf(path)

  const claim = Effect.gen(function* () {
    const holder = (yield* onDisk(path, () => markerIn(gitDirOf(path))))?.runDir ?? store.dir
    const isFree = holder === store.dir || !(yield* locks.isRunHeld(holder))
    yield* requireChecks(path, [{ holds: isFree, reason: `it is in use by the run ${basename(holder)}` }], remedy)

    yield* copyIndex(join(gitDirOf(path), "index"), index)
    yield* watchEveryFile(path, index)
    const { branch, changes, staged } = yield* statusOf(path, index)
    const uncommitted = [...new Set([...pathsOf(changes), ...staged])]
    const others = uncommitted.filter((file) => !isInput(source, path, file))
    const checks = [
      { holds: branch !== "(detached)", reason: "it is not on a branch" },
      { holds: others.length === 0, reason: `it has uncommitted changes (${listSome(others)})` },
    ]
    yield* requireChecks(path, checks, remedy)

    const base = { ...(yield* resolveBase("HEAD", path)), branch: yield* branchOf(mainClone) }
    const worktree: Worktree = { path, branch, adopted: true, userFiles: uncommitted, ready: false, proofs: [] }
    yield* git(["read-tree", "--reset", base.tree], { cwd: path, index })
    yield* writeMarker(path)
    return { worktree, base }
  })
  return yield* locks.holding(worktreesLock)(claim)
})
