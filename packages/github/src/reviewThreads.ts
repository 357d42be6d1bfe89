import type { Failure } from "@specship/core/internal"
import { Effect, Schema } from "effect"
import type { Api, Call } from "./connection/Api.ts"
import type { Rejected } from "./connection/Rejected.ts"
import { Maybe } from "./Maybe.ts"

const page = "pageInfo { hasNextPage endCursor }"
const posts = `${page} nodes { fullDatabaseId isMinimized }`

const threadsQuery = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) { ${page} nodes { id isResolved comments(first: 100) { ${posts} } } }
    }
  }
}`
const reviewsQuery = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { reviews(last: 100) { ${posts} } } }
}`
const commentsQuery = `query ($id: ID!, $after: String) {
  node(id: $id) { ... on PullRequestReviewThread { comments(first: 100, after: $after) { ${posts} } } }
}`

const PageInfo = Schema.optional(Schema.Struct({ hasNextPage: Schema.Boolean, endCursor: Maybe(Schema.String) }))
const Posts = Schema.Struct({
  pageInfo: PageInfo,
  nodes: Schema.Array(
    Schema.Struct({
      fullDatabaseId: Maybe(Schema.Union([Schema.String, Schema.Finite])),
      isMinimized: Schema.optional(Schema.Boolean),
    }),
  ),
})
type Posts = typeof Posts.Type
const Thread = Schema.Struct({ id: Schema.String, isResolved: Schema.Boolean, comments: Posts })
const ThreadsReply = Schema.Struct({
  repository: Schema.Struct({
    pullRequest: Schema.Struct({
      reviewThreads: Schema.Struct({ pageInfo: PageInfo, nodes: Schema.Array(Thread) }),
    }),
  }),
})
const ReviewsReply = Schema.Struct({ repository: Schema.Struct({ pullRequest: Schema.Struct({ reviews: Posts }) }) })
const CommentsReply = Schema.Struct({ node: Schema.Struct({ comments: Posts }) })

const nextCursor = (info: typeof PageInfo.Type): string | null => (info?.hasNextPage ? (info.endCursor ?? null) : null)

const dismissedIn = ({ nodes }: Posts, isResolved = false): ReadonlyArray<string> =>
  nodes.flatMap(({ fullDatabaseId, isMinimized }) => (isResolved || isMinimized ? String(fullDatabaseId) : []))

const ask = <A>(api: Api, call: Call, schema: Schema.Codec<A, unknown>): Effect.Effect<A, Failure | Rejected> =>
  api.retrying(api.graphql(call, schema))

/** The ids of the comments on lines that are resolved or hidden, which only GraphQL knows. */
export const dismissedComments = Effect.fnUntraced(function* (
  api: Api,
  number: number,
  about: Call,
): Effect.fn.Return<ReadonlySet<string>, Failure | Rejected> {
  const ids = new Set<string>()
  let after: string | null = null
  do {
    const call: Call = { ...about, route: threadsQuery, parameters: { number, after } }
    const threads = (yield* ask(api, call, ThreadsReply)).repository.pullRequest.reviewThreads
    for (const thread of threads.nodes) {
      for (let comments = thread.comments; ;) {
        for (const id of dismissedIn(comments, thread.isResolved)) ids.add(id)
        const rest = nextCursor(comments.pageInfo)
        if (rest === null) break
        const more = { ...about, route: commentsQuery, parameters: { id: thread.id, after: rest } }
        comments = (yield* ask(api, more, CommentsReply)).node.comments
      }
    }
    after = nextCursor(threads.pageInfo)
  } while (after !== null)
  return ids
})

/** The ids of the hidden ones among the last 100 reviews. An older Enterprise Server cannot hide a review. */
export const hiddenReviews = (api: Api, number: number, about: Call): Effect.Effect<ReadonlySet<string>, Failure> =>
  ask(api, { ...about, route: reviewsQuery, parameters: { number } }, ReviewsReply).pipe(
    Effect.map(({ repository }) => new Set(dismissedIn(repository.pullRequest.reviews))),
    Effect.catchTag(["Rejected", "Diagnostic"], () => Effect.succeed(new Set<string>())),
  )
