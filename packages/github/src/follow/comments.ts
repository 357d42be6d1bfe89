import type { Failure } from "@specship/core/internal"
import { Effect, Schema } from "effect"
import { conversationCall } from "../calls.ts"
import type { Api } from "../connection/Api.ts"
import type { Rejected } from "../connection/Rejected.ts"
import { Maybe } from "../Maybe.ts"
import { Post } from "../Post.ts"
import { polledPullCall } from "./readPullRequest.ts"

const CommentReply = Schema.Struct({
  ...Post.fields,
  id: Schema.Finite,
  html_url: Maybe(Schema.String),
  created_at: Maybe(Schema.String),
  updated_at: Maybe(Schema.String),
  // Of a review
  state: Maybe(Schema.String),
  // Of a comment on a line
  pull_request_review_id: Maybe(Schema.Finite),
  in_reply_to_id: Maybe(Schema.Finite),
  path: Maybe(Schema.String),
  line: Maybe(Schema.Int),
  original_line: Maybe(Schema.Int),
  diff_hunk: Maybe(Schema.String),
})

type Kind = "review" | "line" | "comment"

export type Comment = typeof CommentReply.Type & {
  readonly kind: Kind
  /** Each kind has ids of its own. */
  readonly key: string
  /** The id of the first comment in its review thread. */
  readonly thread: number | null
}

/** A reply ends with this, on a line of its own, so a quotation of it does not count. */
const marker = /\n<!-- specship:reply ([^<>\n]+) -->\s*$/

export const withMarker = (text: string, keys: ReadonlyArray<string>): string =>
  `${text}\n\n<!-- specship:reply ${keys.join(" ")} -->`

/** What a comment answers, if it has the form of a reply from specship. Anyone can write that form. */
export const keysAnsweredBy = ({ body }: Post): ReadonlyArray<string> => marker.exec(body ?? "")?.[1]?.split(" ") ?? []

/** The reviews, the comments on lines and the conversation, each oldest first. */
export const listComments = Effect.fnUntraced(function* (
  api: Api,
  number: number,
): Effect.fn.Return<ReadonlyArray<Comment>, Failure | Rejected> {
  const call = polledPullCall(api, number)
  const calls = [
    ["review", { ...call, route: `${call.route}/reviews` }],
    ["line", { ...call, route: `${call.route}/comments` }],
    ["comment", conversationCall(call, number)],
  ] as const
  const lists = yield* Effect.forEach(calls, ([kind, each]) =>
    Effect.map(api.list(each, CommentReply), (list) =>
      list.map((comment) => ({
        ...comment,
        kind,
        key: `${kind}:${comment.id}`,
        thread: kind === "line" ? (comment.in_reply_to_id ?? comment.id) : null,
      })),
    ),
  )
  return lists.flat()
})
