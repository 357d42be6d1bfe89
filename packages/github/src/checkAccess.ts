import { badRepository, type Failure } from "@specship/core/internal"
import { Effect, Redacted, Schema } from "effect"
import { type Address, fullName, isHostedByGitHub, loginHostOf } from "./connection/address.ts"
import type { Api } from "./connection/Api.ts"
import { type Rejected, serviceFailed } from "./connection/Rejected.ts"
import { tokenRemedy, unauthorized } from "./connection/Token.ts"
import { Maybe } from "./Maybe.ts"

const Flag = Schema.optional(Schema.Boolean)
const RepositoryReply = Schema.Struct({
  default_branch: Schema.String,
  private: Flag,
  archived: Flag,
  has_pull_requests: Flag,
  pull_request_creation_policy: Maybe(Schema.String),
  permissions: Schema.optional(Schema.Struct({ push: Flag, pull: Flag })),
})

/** Tokens of apps and fine-grained tokens have permissions in place of scopes. */
const unscoped = /^(?:gh[su]|github_pat)_/

/** Asks only about the repository: an installation token, such as that of GitHub Actions, has no user. */
export const checkAccess = Effect.fnUntraced(function* (
  api: Api,
): Effect.fn.Return<{ readonly defaultBranch: string }, Failure | Rejected> {
  const { target, token } = api
  const host = loginHostOf(target.apiUrl)
  if (token === null && target.namedBy !== "GITHUB_API_URL" && !isHostedByGitHub(host)) {
    return yield* badRepository(
      target.apiUrl.startsWith("https:")
        ? `There is no token for ${host}, and GH_TOKEN is only for github.com. If ${host} is GitHub Enterprise, set GH_HOST to it and set GH_ENTERPRISE_TOKEN, or run \`gh auth login --hostname ${host}\`.`
        : `No token is sent to ${host} over plain HTTP. If it is GitHub Enterprise, set GITHUB_API_URL to its API.`,
    )
  }
  if (token === null) return yield* unauthorized(`Opening a pull request takes a GitHub token. ${tokenRemedy}`)
  const secret = Redacted.value(token.secret)
  const read = ({ owner, repo }: Address): ReturnType<typeof api.get<typeof RepositoryReply.Type>> =>
    api.get(
      {
        route: "GET /repos/{owner}/{repo}",
        parameters: { owner, repo },
        subject: `the repository ${owner}/${repo}`,
        permission: "Metadata: read",
      },
      RepositoryReply,
    )

  const { data, scopes } = yield* read(target)
  if (data.archived || data.has_pull_requests === false) {
    return yield* serviceFailed(
      `${fullName(target)} is archived or has pull requests turned off. Change that in its settings, or drop --open-pr.`,
    )
  }
  const enough = data.private ? ["repo"] : ["repo", "public_repo"]
  if (scopes !== undefined && !unscoped.test(secret) && !scopes.split(", ").some((scope) => enough.includes(scope))) {
    return yield* unauthorized(
      `The token from ${token.source} lacks the "repo" scope. Use a token that has it, or run \`gh auth refresh --scopes repo\`.`,
    )
  }

  // These flags are a user's. For an installation they are all false, even `pull`, whatever it may do.
  const cannotWrite = ({ permissions }: typeof data): boolean =>
    permissions?.push === false && permissions.pull !== false && !secret.startsWith("ghs_")
  if (data.pull_request_creation_policy === "collaborators_only" && cannotWrite(data)) {
    return yield* unauthorized(
      `Only collaborators may open pull requests in ${fullName(target)}, and the token from ${token.source} has no write access there. Ask for it, or drop --open-pr.`,
    )
  }
  if (cannotWrite(target.fork === null ? data : (yield* read(target.fork)).data)) {
    return yield* unauthorized(
      `The token from ${token.source} has no write access to ${fullName(target.fork ?? target)}. Ask for it, or make a fork the remote and set GH_REPO to ${fullName(target)}.`,
    )
  }

  const pulls = {
    route: "GET /repos/{owner}/{repo}/pulls",
    parameters: { per_page: 1 },
    subject: `the pull requests of ${fullName(target)}`,
    permission: "Pull requests: write",
  }
  yield* api.get(pulls, Schema.Unknown)
  return { defaultBranch: data.default_branch }
})
