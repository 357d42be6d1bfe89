import assert from "node:assert/strict"
import { join } from "node:path"
import { Effect, Scope } from "effect"
import { githubServer } from "../../packages/github/test/githubServer.ts"
import { measureAsync } from "./measure.ts"
import { command, env, git, type Sample, sampleRepository } from "./sample.ts"

/** A run with an open pull request, on a stand-in for GitHub in this process. The server lasts as long as `scope`. */
export const openPullRequest = async (sample: Sample, scope: Scope.Scope) => {
  const cwd = sampleRepository(sample)
  const remote = join(cwd, "..", "remote.git")
  git(cwd, "clone", "--bare", ".", remote)
  git(cwd, "remote", "add", "origin", remote)
  const hub = await Effect.runPromise(Scope.provide(githubServer, scope))
  hub.tipOf = (branch) => git(remote, "rev-parse", branch)
  await measureAsync({ ...command(cwd, "run", "--spec", "spec.md", "--open-pr"), env: { ...env, ...hub.env } })
  const [pull] = hub.pulls
  assert.ok(pull !== undefined)
  pull.mergeable = true
  hub.requests.length = 0
  return { cwd, hub, pull, commit: hub.tipOf(pull.head.ref) }
}
