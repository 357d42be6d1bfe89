import { existsSync } from "node:fs"
import { join } from "node:path"
import { clip, describeEnding, diagnostic, networkGit, plain } from "@specship/core/internal"
import { copyIndex, gitDirOf, privateIndexOf, touchIndex } from "@specship/host"
import { Effect } from "effect"
import { linkGitCryptKeys } from "./linkGitCryptKeys.ts"

/** For git commands that may reach the network, through a submodule or a filter: a failure names the command. */
export const supervisedGit = Effect.fnUntraced(function* (
  cwd: string,
  args: ReadonlyArray<string>,
  { isPlumbing = false } = {},
) {
  const finished = yield* networkGit(cwd, args, { isPlumbing })
  if (finished.exitCode === 0) return
  const command = `git ${args.join(" ")}`
  return yield* diagnostic(
    { _tag: "GitFailed", command, exitCode: finished.exitCode },
    `"${command}" ${describeEnding(finished)} in ${cwd}. Fix that, and resume.\n${clip(plain(finished.output), 2000)}`,
  )
})

/** Activating submodules for this one command does what --init does, without writing to the shared config. */
export const checkOutSubmodules = (cwd: string, path = "."): ReturnType<typeof supervisedGit> =>
  supervisedGit(cwd, ["-c", "submodule.active=.", "submodule", "update", "--force", "--recursive", "--", path])

/** Arguments that write a tree's files. Told which tree the files are `from`, git looks only at those that differ. */
export const readTreeArguments = (tree: string, from: string | null): ReadonlyArray<string> =>
  [
    ["--no-replace-objects", "-c", "core.ignoreStat=false", "-c", "checkout.workers=0"],
    ["read-tree", "--reset", "-u", "--no-recurse-submodules", ...(from === null ? [] : [from]), tree],
  ].flat()

/** Makes the files, the submodules and both indexes of a checkout those of a tree. */
export const checkOutTree = Effect.fnUntraced(function* (cwd: string, tree: string, from: string | null = null) {
  yield* linkGitCryptKeys(cwd)
  if (from !== null) yield* touchIndex(join(gitDirOf(cwd), "index"))
  yield* supervisedGit(cwd, readTreeArguments(tree, from), { isPlumbing: true })
  if (existsSync(join(cwd, ".gitmodules"))) yield* checkOutSubmodules(cwd)
  yield* copyIndex(join(gitDirOf(cwd), "index"), privateIndexOf(cwd))
})
