// The remote that Cursor clones from and pushes to.
import {
  badRepository,
  classifyGitOutput,
  describeGitEnding,
  type Failure,
  gitLine,
  Locks,
  networkGit,
  parseRemoteUrl,
  type Processes,
  Repository,
  Retryable,
  RunStore,
  worktreesLock,
} from "@specship/core/internal"
import { Effect } from "effect"
import type { CursorCloudSettings } from "../protocol.ts"
import { branchOf } from "./CloudTurn.ts"

/** With no user, token or SSH port. */
const webAddressOf = (remote: string): string | null => {
  const url = parseRemoteUrl(remote)
  if (url === null) return null
  const host = url.protocol.startsWith("http") ? url.host : url.hostname.replace(/^ssh\.(?=github\.com$)/, "")
  return `https://${host}/${url.pathname.replaceAll(/^\/+|(\.git)?\/*$/g, "")}`
}

/** Git is given the URL in place of the name, so that it fetches from where it pushed and makes no tracking refs. */
const pushUrlOf = (remote: string): Effect.Effect<string, Failure, Repository> =>
  gitLine(["remote", "get-url", "--push", "--", remote])

export const findRemote = Effect.fnUntraced(function* (settings: CursorCloudSettings) {
  const remote = yield* (yield* Repository).remote
  if (remote === null) {
    return yield* badRepository(
      `Cursor's cloud clones from a git host, and this repository has no remote. Add one with "git remote add origin <url>", or use the local runtime.`,
    )
  }
  const repository = settings.repository ?? webAddressOf(yield* pushUrlOf(remote.name)) ?? webAddressOf(remote.url)
  if (repository !== null) return { name: remote.name, repository }
  return yield* badRepository(
    `Cursor's cloud cannot clone the remote ${remote.name}, which is a local folder. Point it at a git host that is connected to Cursor, or use the local runtime.`,
  )
})

/** Also proves that a temporary branch can be pushed, without pushing one. */
export const checkRemote = Effect.fnUntraced(function* (settings: CursorCloudSettings) {
  const remote = yield* findRemote(settings)
  const args = ["push", "--dry-run", "--no-follow-tags", "--", yield* pushUrlOf(remote.name)]
  const tried = yield* networkGit((yield* Repository).checkout, [
    ...args,
    `HEAD:refs/heads/${branchOf({ agentId: "check" })}`,
  ])
  if (tried.exitCode === 0) return remote
  return yield* badRepository(
    `Cursor's cloud needs temporary branches on ${remote.name}. Check that remote and your write access to it. A trial push ${describeGitEnding(tried)}`,
  )
})

const onRemote = Effect.fnUntraced(function* (
  remote: string,
  doing: string,
  command: ReadonlyArray<string>,
  refs: ReadonlyArray<string>,
): Effect.fn.Return<string, Failure | Retryable, Processes | Repository> {
  const { checkout } = yield* Repository
  const finished = yield* networkGit(checkout, [...command, "--", yield* pushUrlOf(remote), ...refs])
  if (finished.exitCode === 0) return finished.output
  const message = `${doing} on ${remote} ${describeGitEnding(finished)}`
  return yield* (
    classifyGitOutput(finished.output, checkout) ??
    new Retryable({ reason: { _tag: "Unavailable", service: remote }, message })
  )
})

type OnRemote<A> = Effect.Effect<A, Failure | Retryable, Processes | Repository>

const push = ["push", "--quiet", "--no-follow-tags", "--recurse-submodules=no"]

export const pushBranch = (remote: string, branch: string, commit: string): OnRemote<unknown> =>
  onRemote(remote, `Pushing the temporary branch ${branch}`, push, [`${commit}:refs/heads/${branch}`])

/** The tips of those branches that exist, by name. */
export const listBranches = Effect.fnUntraced(function* (remote: string, branches: ReadonlyArray<string>) {
  const refs = branches.map((branch) => `refs/heads/${branch}`)
  const listed = yield* onRemote(remote, "Listing branches", ["ls-remote"], refs)
  const found = listed.matchAll(/^([0-9a-f]{40,64})\trefs\/heads\/(.+)$/gm)
  return new Map([...found].map(([, commit = "", branch = ""]) => [branch, commit]))
})

/** Gives the branch's tip, which a ref of the run keeps from `git gc`. */
export const fetchBranch = Effect.fnUntraced(function* (remote: string, branch: string) {
  const ref = `refs/specship/${(yield* RunStore).id}/${branch}`
  const fetch = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules"]
  yield* (yield* Locks).holding(worktreesLock)(
    onRemote(remote, `Fetching ${branch}`, fetch, [`+refs/heads/${branch}:${ref}`]),
  )
  return yield* gitLine(["rev-parse", "--verify", ref])
})

export const deleteBranches = (remote: string, branches: ReadonlyArray<string>): OnRemote<unknown> =>
  branches.length === 0
    ? Effect.void
    : onRemote(
        remote,
        `Deleting ${branches.join(" and ")}`,
        push,
        branches.map((branch) => `:refs/heads/${branch}`),
      )
