import { badRepository, type Failure, oneLine, type PullRequest } from "@specship/core/internal"
import { Effect, Schema } from "effect"
import { pullCall } from "../calls.ts"
import { fullName } from "../connection/address.ts"
import type { Api, Call } from "../connection/Api.ts"
import type { Rejected } from "../connection/Rejected.ts"
import type { Target } from "../connection/Target.ts"
import { tokenRemedy, unauthorized } from "../connection/Token.ts"
import { Maybe } from "../Maybe.ts"
import { Post } from "../Post.ts"

const Side = Schema.Struct({
  ref: Schema.String,
  sha: Schema.optional(Schema.String),
  /** `null` for a fork that was deleted. */
  repo: Maybe(Schema.Struct({ full_name: Schema.String })),
})
const PullReply = Schema.Struct({
  ...Post.fields,
  title: Schema.String,
  html_url: Schema.String,
  state: Schema.String,
  merged: Schema.optional(Schema.Boolean),
  mergeable: Maybe(Schema.Boolean),
  head: Side,
  base: Side,
})
type PullReply = typeof PullReply.Type

/** Following reads again and again, and also writes replies. */
export const polledPullCall = (api: Api, number: number): Call => ({
  ...pullCall(api, number),
  permission: "Pull requests: write",
  polled: true,
})

export const getPull = (api: Api, number: number): Effect.Effect<PullReply, Failure | Rejected> =>
  Effect.map(api.get(polledPullCall(api, number), PullReply), ({ data }) => data)

/** A repository may have been renamed, so without a fork the base's own name is the one to compare with. */
const isOnRemote = ({ head, base }: PullReply, target: Target): boolean => {
  const remote = target.fork === null ? (base.repo?.full_name ?? fullName(target)) : fullName(target.fork)
  return head.repo === undefined || head.repo?.full_name.toLowerCase() === remote.toLowerCase()
}

export const readPullRequest = Effect.fnUntraced(function* (
  api: Api,
  number: number,
): Effect.fn.Return<PullRequest, Failure | Rejected> {
  if (api.token === null) return yield* unauthorized(`Following a pull request takes a GitHub token. ${tokenRemedy}`)
  const pull = yield* getPull(api, number)
  const { head, base, merged, state, mergeable = null, html_url: url } = pull
  if (!isOnRemote(pull, api.target)) {
    return yield* badRepository(
      `Pull request #${number} comes from ${oneLine(head.repo?.full_name ?? "a deleted fork")}, which this clone does not push to. specship does not run the code of someone else's fork. If the fork is yours, follow it from a clone of that.`,
    )
  }
  return {
    number,
    url,
    state: merged ? "merged" : state === "open" ? "open" : "closed",
    head: { branch: head.ref, commit: head.sha ?? "" },
    base: { branch: base.ref, commit: base.sha ?? "" },
    mergeable,
  }
})
