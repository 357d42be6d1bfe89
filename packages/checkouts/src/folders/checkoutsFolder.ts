import { existsSync, realpathSync } from "node:fs"
import { basename, join } from "node:path"
import { badRepository, Environment, isWithin, Journal, listSome, Repository, Settings } from "@specship/core/internal"
import { Effect } from "effect"
import { projectFilesFrom } from "./projectFiles.ts"
import { cacheFolder, worktreesFolder, writable } from "./worktreesFolder.ts"

/** /var/tmp comes before /tmp, which is often held in memory. */
const otherFolders = Effect.gen(function* () {
  const { checkout, mainClone } = yield* Repository
  const { TMPDIR } = yield* Environment
  const temporary = [TMPDIR || [], "/var/tmp", "/tmp"]
    .flat()
    .map((folder) => Effect.try(() => writable(realpathSync(folder))))
  const [usable] = yield* Effect.partition([cacheFolder, ...temporary], (folder) => folder)
  return usable.filter((folder) => !isWithin(mainClone, folder) && !isWithin(checkout, folder))
})

const packagesAmong = (files: ReadonlyArray<string>): number =>
  files.filter((file) => basename(file) === "node_modules").length

/**
 * Where clean checkouts go. That is with the worktrees, unless tools would find something above them that a clone
 * elsewhere lacks. An agent can put such a thing there, so the answer may change during a run.
 */
export const checkoutsFolder = Effect.gen(function* () {
  const usual = yield* worktreesFolder
  const found = projectFilesFrom(usual)
  if (found.length === 0) return usual
  // What is in the root folder is above every other. That is bearable, unless it is packages for this project's language.
  const isJavaScript = existsSync(join((yield* Repository).checkout, (yield* Settings).folder, "package.json"))
  const [best] = [usual, ...(yield* otherFolders)]
    .map((folder) => ({ folder, files: projectFilesFrom(folder) }))
    .filter(({ files }) => !isJavaScript || packagesAmong(files) === 0)
    .toSorted((a, b) => packagesAmong(a.files) - packagesAmong(b.files) || a.files.length - b.files.length)
  if (best === undefined) {
    return yield* badRepository(
      `There is no place for a clean checkout: every folder has a node_modules above it, whose packages the checks would find (${listSome(found, 3)}). Move it away, and have "setup" in specship.json install what the checks need.`,
    )
  }
  const avoided = found.filter((file) => !best.files.includes(file))
  if (avoided.length > 0) {
    yield* (yield* Journal).notice(
      `The checks run in ${best.folder}, away from ${listSome(avoided, 3)}, which a clone elsewhere would lack.`,
    )
  }
  return best.folder
})
