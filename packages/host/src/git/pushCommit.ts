import { existsSync } from "node:fs"
import { join } from "node:path"
import { gitLine, networkGit, Processes, Repository, runHook, tipOf, type Upstream } from "@specship/core/internal"
import { Effect } from "effect"

const usesLfs = Effect.gen(function* () {
  const { commonDir, checkout } = yield* Repository
  if (!existsSync(join(commonDir, "lfs", "objects"))) return false
  return yield* Effect.isSuccess((yield* Processes).locate("git-lfs", checkout))
})

/**
 * Does what `git push` does, in steps, because the pre-push hook may run the agent's code and must not get the token that
 * the push needs. Gives the first step that failed, or else the last.
 */
export const pushCommit = Effect.fnUntraced(function* (
  remote: string,
  { cwd, env, commit, branch, replacing }: Parameters<Upstream["Service"]["push"]>[0],
) {
  const ref = `refs/heads/${branch}`
  const url = yield* gitLine(["remote", "get-url", "--push", "--", remote], { cwd })
  const tracked = yield* tipOf(`refs/remotes/${remote}/${branch}`)
  const input = `${commit} ${commit} ${ref} ${replacing ?? (tracked || "0".repeat(commit.length))}\n`

  // Git LFS uploads from this hook, and needs the token for that. So its part is a step of its own.
  const hook = yield* runHook(cwd, ["pre-push", remote, url], { input, env: { ...env, GIT_LFS_SKIP_PUSH: "1" } })
  if (hook.exitCode !== 0) return { ...hook, output: `The pre-push hook refused it.\n${hook.output}` }
  if (yield* usesLfs) {
    const uploaded = yield* networkGit(cwd, ["lfs", "pre-push", remote, url], { input })
    if (uploaded.exitCode !== 0) return uploaded
  }
  const lease = replacing === null ? [] : [`--force-with-lease=${ref}:${replacing}`]
  const push = ["push", "--quiet", "--no-follow-tags", ...lease, remote, `${commit}:${ref}`]
  return yield* networkGit(cwd, push)
})
