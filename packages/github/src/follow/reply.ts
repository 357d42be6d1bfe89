import type { Failure, PullRequestReply, Retryable } from "@specship/core/internal"
import { Effect, Schema } from "effect"
import type { Api } from "../connection/Api.ts"
import type { Rejected } from "../connection/Rejected.ts"
import { keysAnsweredBy, listComments, withMarker } from "./comments.ts"
import { polledPullCall } from "./readPullRequest.ts"

export const postReply = (
  api: Api,
  number: number,
  { thread, text, keys }: PullRequestReply,
): Effect.Effect<void, Failure | Rejected> => {
  const post = (path: string, parameters: object): Effect.Effect<unknown, Failure | Rejected | Retryable> =>
    api.write(
      {
        ...polledPullCall(api, number),
        route: `POST /repos/{owner}/{repo}${path}`,
        parameters: { ...parameters, body: withMarker(text, keys) },
      },
      Schema.Unknown,
    )
  const inConversation = post("/issues/{issue_number}/comments", { issue_number: number })
  const send =
    thread === null
      ? inConversation
      : post("/pulls/{pull_number}/comments/{comment_id}/replies", { pull_number: number, comment_id: thread }).pipe(
          // The thread's first comment may have been deleted.
          Effect.catchIf(
            (error) => error._tag === "Rejected" && [404, 422].includes(error.status),
            () => inConversation,
          ),
        )

  let tries = 0
  return api.retrying(
    Effect.gen(function* () {
      // An earlier try may have arrived, although its answer did not.
      const comments = tries++ === 0 ? [] : yield* listComments(api, number)
      if (!comments.some((comment) => keysAnsweredBy(comment).join(" ") === keys.join(" "))) yield* send
    }),
  )
}
