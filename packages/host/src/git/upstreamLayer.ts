import {
  badRepository,
  type BaseRemote,
  bindServices,
  classifyGitOutput,
  describeGitEnding,
  gitLine,
  Locks,
  networkGit,
  type Processes,
  Repository,
  resumable,
  Upstream,
  worktreesLock,
} from "@specship/core/internal"
import { Effect, Layer } from "effect"
import { pushCommit } from "./pushCommit.ts"

/** Fetches one ref or commit, and nothing else. A full disk is a failure; other errors are left to the caller. */
export const fetchFrom = Effect.fnUntraced(function* (remote: string, refspec: string) {
  const { checkout } = yield* Repository
  const options = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules"]
  const fetched = yield* (yield* Locks).holding(worktreesLock)(
    networkGit(checkout, ["fetch", ...options, remote, refspec]),
  )
  const failure = fetched.exitCode === 0 ? null : classifyGitOutput(fetched.output, checkout)
  return failure?.reason._tag === "FileSystemFailed" ? yield* failure : fetched
})

const remoteName = Effect.gen(function* () {
  const remote = yield* (yield* Repository).remote
  return (
    remote?.name ?? (yield* badRepository('This repository has no remote. Add one with "git remote add origin <url>".'))
  )
})

const fetch = Effect.fn("Upstream.fetch")(function* (name: string, from?: BaseRemote) {
  const repository = yield* Repository
  const remote = from?.name ?? (yield* remoteName)
  const location = from?.location ?? remote
  const branch = name
    .replace(/^refs\/(heads|remotes)\//, "")
    .replace(`${remote}/`, (prefix, at) => (at === 0 ? "" : prefix))
  const tracking = `refs/remotes/${remote}/${branch}`
  const fetched = yield* fetchFrom(location, `+refs/heads/${branch}:${tracking}`)
  if (fetched.exitCode === 0) return { branch, commit: yield* gitLine(["rev-parse", "--verify", tracking]) }

  const listBranch = networkGit(repository.checkout, ["ls-remote", "--exit-code", location, `refs/heads/${branch}`])
  const isMissing = !fetched.timedOut && (yield* listBranch).exitCode === 2
  return yield* badRepository(
    isMissing
      ? `A pull request targets its base, and the remote ${remote} has no branch "${branch}". ${from ? "Give one of its branches as --base" : "Push that branch, or give another --base"}.`
      : `Check the remote ${remote} and your access to it. Fetching ${branch} ${describeGitEnding(fetched)}`,
  )
})

const push = Effect.fn("Upstream.push")(function* (request: Parameters<Upstream["Service"]["push"]>[0]) {
  const { cwd, branch } = request
  const remote = yield* remoteName
  const pushed = yield* pushCommit(remote, request)
  if (pushed.exitCode === 0) return
  return yield* (
    classifyGitOutput(pushed.output, cwd) ??
    resumable(
      { _tag: "PushFailed", remote },
      `The commit is safe on the local branch ${branch}. Fix the cause, and resume. Pushing to ${remote} ${describeGitEnding(pushed)}`,
    )
  )
})

type Needs = Locks | Processes | Repository

export const upstreamLayer: Layer.Layer<Upstream, never, Needs> = Layer.effect(
  Upstream,
  Effect.map(bindServices<Needs>(), (bind) =>
    Upstream.of({ fetch: (name, from) => bind(fetch(name, from)), push: (request) => bind(push(request)) }),
  ),
)
