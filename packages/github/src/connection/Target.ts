import {
  badRepository,
  Environment,
  type Failure,
  gitLine,
  oneLine,
  Processes,
  Repository,
} from "@specship/core/internal"
import { Effect } from "effect"
import {
  type Address,
  apiUrlOf,
  isWebUrl,
  originOf,
  parseRemote,
  parseRepositoryName,
  publicOrigin,
  sameRepository,
} from "./address.ts"

/** The repository that issues and pull requests belong to, and the API that serves it. */
export interface Target extends Address {
  readonly apiUrl: string
  /** What vouches for the API's host, which decides the tokens that it may get. */
  readonly namedBy: "GITHUB_API_URL" | "GH_REPO" | "GH_HOST" | "remote"
  /** The remote that takes the pushes, when `GH_REPO` names another repository. */
  readonly fork: Address | null
}

/** Any other host is taken for GitHub Enterprise. */
const otherForges = /[/.](?:gitlab|bitbucket|gitea|codeberg|gitee)\.|\.(?:azure\.com|visualstudio\.com|sr\.ht)$/

/** People with two accounts name a `Host` of their SSH config. `ssh -G` resolves it without connecting. */
const resolveSshAlias = Effect.fnUntraced(function* (origin: string, cwd: string) {
  const processes = yield* Processes
  const output = yield* processes
    .run({ argv: ["ssh", "-G", "--", new URL(origin).hostname], cwd, unconfined: true, timeoutSeconds: 10 })
    .pipe(
      Effect.map((finished) => finished.output),
      Effect.orElseSucceed(() => ""),
    )
  const resolved = URL.parse(`ssh://${/^hostname (\S+)$/m.exec(output)?.[1] ?? new URL(origin).hostname}`)
  // An Enterprise host's own name is better than the address or gateway behind it.
  return resolved !== null && (originOf(resolved) === publicOrigin || !origin.includes("."))
    ? originOf(resolved)
    : origin
})

const remoteAddress = Effect.gen(function* () {
  const repository = yield* Repository
  const remote = yield* repository.remote
  if (remote === null) return null
  const written = parseRemote(remote.url)
  if (written === null || written.origin === publicOrigin) return written
  // `url.<base>.insteadOf` may hide the host behind a short name.
  const url = yield* gitLine(["remote", "get-url", "--", remote.name])
  const expanded = parseRemote(url)
  if (expanded === null || expanded.origin === null) return written
  return isWebUrl(url)
    ? expanded
    : { ...expanded, origin: yield* resolveSshAlias(expanded.origin, repository.checkout) }
})

export const findTarget: Effect.Effect<Target, Failure, Repository | Processes> = Effect.gen(function* () {
  const { GH_HOST, GH_REPO, GITHUB_API_URL } = yield* Environment
  const remote = yield* remoteAddress
  const named = GH_REPO ? parseRepositoryName(GH_REPO) : remote
  if (named === null) {
    // Neither value is quoted: a URL can hold a password.
    return yield* badRepository(
      GH_REPO
        ? "GH_REPO does not name a repository. Set it to OWNER/REPO or HOST/OWNER/REPO."
        : "This repository has no remote on GitHub. Add one with `git remote add origin <URL>`, or set GH_REPO to OWNER/REPO.",
    )
  }

  const origin = named.origin ?? remote?.origin ?? URL.parse(`https://${GH_HOST ?? ""}`)?.origin ?? null
  if (!GITHUB_API_URL && origin !== null && otherForges.test(origin)) {
    return yield* badRepository(
      `${oneLine(origin)} is not GitHub. Use --spec without --open-pr, or set GH_REPO to HOST/OWNER/REPO. If it is GitHub Enterprise, set GITHUB_API_URL.`,
    )
  }
  const api = URL.parse(GITHUB_API_URL || apiUrlOf(origin ?? publicOrigin))
  if (api === null || !isWebUrl(api.href)) {
    return yield* badRepository(
      "GITHUB_API_URL is not an HTTP URL. Set it to one like https://HOST/api/v3, or unset it.",
    )
  }

  const isGhHost = GH_HOST?.toLowerCase() === api.host
  const namedBy = GITHUB_API_URL
    ? "GITHUB_API_URL"
    : GH_REPO && named.origin !== null
      ? "GH_REPO"
      : isGhHost
        ? "GH_HOST"
        : "remote"
  const address = { ...named, origin }
  return {
    ...address,
    apiUrl: `${api.origin}${api.pathname.replace(/\/$/, "")}`,
    namedBy,
    fork: remote?.origin === origin && !sameRepository(remote, address) ? remote : null,
  }
})
