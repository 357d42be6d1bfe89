import {
  currentLimits,
  type Failure,
  type Processes,
  type Repository,
  type Retryable,
  retrying,
} from "@specship/core/internal"
import { Effect, Predicate, Redacted, Result, Schema } from "effect"
import { classify, unexpectedReply } from "./classify.ts"
import type { Client, ClientOptions } from "./octokit.ts"
import { type Rejected, serviceFailed } from "./Rejected.ts"
import { findTarget, type Target } from "./Target.ts"
import { findToken, type Token } from "./Token.ts"

export interface Call {
  /** As in GitHub's reference. `{owner}` and `{repo}` are filled in. */
  readonly route: string
  readonly parameters?: Readonly<Record<string, unknown>>
  /** For messages: what is asked for, and the fine-grained permission that it takes. */
  readonly subject: string
  readonly permission: string
  /** It is read again and again, so its ETag is sent back. An answer that nothing has changed costs no rate limit. */
  readonly polled?: boolean | undefined
  /** The key of the list, where GitHub wraps it in an object. */
  readonly listIn?: string | undefined
  readonly shorten?: ClientOptions["shorten"]
}

type Reading<A> = Effect.Effect<A, Failure | Rejected>

/** GitHub's REST API for one repository. Replies are decoded, and reads are retried. */
export interface Api {
  readonly target: Target
  readonly token: Token | null
  /** `scopes` are those of a classic token. */
  readonly get: <A>(
    call: Call,
    schema: Schema.Codec<A, unknown>,
  ) => Reading<{ readonly data: A; readonly scopes?: string }>
  readonly getText: (call: Call, format?: "diff") => Reading<string>
  /** All pages. With `first`, stops once it has that many items. */
  readonly list: <A>(call: Call, item: Schema.Codec<A, unknown>, first?: number) => Reading<ReadonlyArray<A>>
  /** Sent once, since a write whose reply was lost may have happened. */
  readonly write: <A>(call: Call, schema: Schema.Codec<A, unknown>) => Effect.Effect<A, Failure | Rejected | Retryable>
  /** A GraphQL query or mutation in place of the route, with the parameters as its variables. Sent once. */
  readonly graphql: Api["write"]
  /** Core's `retrying`. A rejection passes through. */
  readonly retrying: <A>(effect: Effect.Effect<A, Failure | Rejected | Retryable>) => Reading<A>
}

type ApiResponse = Awaited<ReturnType<Client["request"]>>

const requestDeadlineSeconds = 30
const pageSize = 100
const mostItems = 5000

/** Only the query of the `Link` header is used, so that the token cannot be led to another host. */
const nextPage = (page: Call, link = ""): Call | null => {
  const next = URL.parse(/<([^<>]+)>;\s*rel="next"/.exec(link)?.[1] ?? "")
  return next && { ...page, parameters: { ...page.parameters, ...Object.fromEntries(next.searchParams) } }
}

export const connect: Effect.Effect<Api, Failure, Repository | Processes> = Effect.gen(function* () {
  const target = yield* findTarget
  const { apiUrl, owner, repo } = target
  const [token, { makeClient }] = yield* Effect.all([findToken(target), Effect.promise(() => import("./octokit.ts"))], {
    concurrency: 2,
  })

  const send = <A>(
    call: Call,
    use: (client: Client, parameters: Record<string, unknown>) => Promise<A>,
  ): Effect.Effect<A, Failure | Rejected | Retryable> =>
    Effect.flatMap(currentLimits, (limits) => {
      let rateLimitSeconds: number | undefined
      const client = (signal: AbortSignal): Client =>
        makeClient({
          apiUrl,
          token: token === null ? undefined : Redacted.value(token.secret),
          deadlineSeconds: Math.min(requestDeadlineSeconds, limits.checkTimeoutSeconds),
          signal,
          shorten: call.shorten,
          isQuery: call.route.startsWith("query "),
          onRateLimit: (seconds) => void (rateLimitSeconds = seconds),
        })
      return Effect.tryPromise({
        try: (signal) => use(client(signal), { owner, repo, ...call.parameters }),
        catch: (error) => classify(error, { ...call, apiUrl, token, rateLimitSeconds }),
      })
    })

  const decode = <A>(call: Call, schema: Schema.Codec<A, unknown>, data: unknown): Effect.Effect<A, Failure> =>
    Effect.mapError(Schema.decodeUnknownEffect(schema)(data), (cause) => unexpectedReply(apiUrl, call.subject, cause))

  const withRetries: Api["retrying"] = (effect) =>
    effect.pipe(
      Effect.map(Result.succeed),
      Effect.catchTag("Rejected", (rejected) => Effect.succeed(Result.fail(rejected))),
      retrying,
      Effect.flatMap(Effect.fromResult),
    )

  const request = (call: Call, more = {}): Effect.Effect<ApiResponse, Failure | Rejected | Retryable> =>
    send(call, (client, parameters) => client.request(call.route, { ...parameters, ...more }))

  const lastReplies = new Map<string, ApiResponse>()
  const read = (call: Call): Reading<ApiResponse> => {
    if (!call.polled) return withRetries(request(call))
    const key = JSON.stringify([call.route, call.parameters])
    const last = lastReplies.get(key)
    const headers = last?.headers.etag === undefined ? {} : { "if-none-match": last.headers.etag }
    return withRetries(request(call, { headers })).pipe(
      Effect.tap((reply) => Effect.sync(() => lastReplies.set(key, reply))),
      Effect.catchTag("Rejected", (rejected) => (rejected.status === 304 && last ? Effect.succeed(last) : rejected)),
    )
  }

  return {
    target,
    token,
    retrying: withRetries,
    get: Effect.fnUntraced(function* (call, schema) {
      const { data, headers } = yield* read(call)
      return { data: yield* decode(call, schema, data), scopes: headers["x-oauth-scopes"] }
    }),
    getText: Effect.fnUntraced(function* (call, format) {
      const asText = { ...(format && { mediaType: { format } }), request: { parseSuccessResponseBody: false } }
      const { data } = yield* withRetries(request(call, asText))
      return yield* Effect.promise(() => new Response(data as ReadableStream).text())
    }),
    list: Effect.fnUntraced(function* (call, item, first = mostItems + 1) {
      const items: Array<unknown> = []
      let page: Call | null = { ...call, parameters: { ...call.parameters, per_page: pageSize } }
      for (let pages = 0; page !== null && pages * pageSize < first; pages++) {
        const reply: ApiResponse = yield* read(page)
        const { headers } = reply
        const data: unknown = reply.data
        const listed = call.listIn !== undefined && Predicate.hasProperty(data, call.listIn) ? data[call.listIn] : data
        const more: ReadonlyArray<unknown> = yield* decode(call, Schema.Array(Schema.Unknown), listed)
        items.push(...more)
        // A full page keeps its ETag when another appears after it.
        const mayContinue: boolean = call.polled === true && headers.etag !== undefined && more.length === pageSize
        const following: Call = { ...page, parameters: { ...page.parameters, page: pages + 2 } }
        page = nextPage(page, headers.link) ?? (mayContinue ? following : null)
      }
      if (items.length > mostItems) {
        return yield* serviceFailed(
          `There are more than ${mostItems} entries in ${call.subject}, which is more than specship reads. Write the work down in a file, and use --spec.`,
        )
      }
      return yield* decode(call, Schema.Array(item), items)
    }),
    graphql: (call, schema) =>
      Effect.flatMap(
        send(call, (client, variables) => client.graphql(call.route, variables)),
        (data) => decode(call, schema, data),
      ),
    write: (call, schema) => Effect.flatMap(request(call), ({ data }) => decode(call, schema, data)),
  }
})
