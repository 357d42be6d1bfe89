import { accessSync, constants, mkdirSync, realpathSync } from "node:fs"
import { homedir } from "node:os"
import { dirname, isAbsolute, join } from "node:path"
import { badRepository, Environment, type Failure, fingerprint, onDisk, Repository } from "@specship/core/internal"
import { type Cause, Effect, Option, Result } from "effect"
import { linkSiblings } from "./linkSiblings.ts"
import { isInWorkspace } from "./projectFiles.ts"

export const writable = (folder: string): string => {
  accessSync(folder, constants.W_OK)
  return folder
}

/** This repository's own folder in the user's cache folder. */
export const cacheFolder = Effect.gen(function* () {
  const { mainClone } = yield* Repository
  const { XDG_CACHE_HOME = "", HOME } = yield* Environment
  return yield* Effect.try(() => {
    const standard = join(HOME || homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache")
    const cache = isAbsolute(XDG_CACHE_HOME) ? XDG_CACHE_HOME : standard
    const folder = join(cache, "specship", "worktrees", fingerprint(mainClone).slice(0, 8))
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    return writable(realpathSync(folder))
  })
})

/**
 * Where worktrees go. Beside the main clone they are on the same disk as package stores, which link their files, and
 * at the same depth, which paths such as `../shared` rely on. But a dev container may not allow that, and a workspace
 * above the clone would take a worktree for a second copy of its member.
 */
export const worktreesFolder: Effect.Effect<string, Failure, Repository> = Effect.gen(function* () {
  const { mainClone } = yield* Repository
  const refusal = ({ cause }: Cause.UnknownError): Failure =>
    badRepository(
      `There is no place for a worktree: neither ${dirname(mainClone)} nor your cache folder is writable. Set XDG_CACHE_HOME to a folder outside the repository that is.`,
      cause,
    )
  const beside = yield* Effect.option(Effect.try(() => writable(dirname(mainClone))))
  if (Option.isSome(beside) && !isInWorkspace(beside.value)) return beside.value
  const cache = yield* Effect.result(cacheFolder)
  if (Option.isSome(beside) && (Result.isFailure(cache) || isInWorkspace(cache.success))) return beside.value
  const folder = yield* Effect.mapError(Effect.fromResult(cache), refusal)
  yield* onDisk(folder, () => linkSiblings(mainClone, folder))
  return folder
})
