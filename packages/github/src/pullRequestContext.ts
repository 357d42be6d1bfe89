import { clip, type Failure, fence, oneLine } from "@specship/core/internal"
import { Effect, Schema } from "effect"
import { conversationCall, pullCall } from "./calls.ts"
import type { Api, Call } from "./connection/Api.ts"
import type { Rejected } from "./connection/Rejected.ts"
import { Maybe } from "./Maybe.ts"
import { joinSections, Post, trustedComments } from "./Post.ts"
import { numberOf } from "./reference.ts"
import { dismissedComments, hiddenReviews } from "./reviewThreads.ts"
import { visibleCharacters } from "./text/visibleCharacters.ts"
import { visibleMarkdown } from "./text/visibleMarkdown.ts"

/** In characters. Each part has its own, so that a long diff cannot crowd out the reviews. */
const limits = { description: 20_000, comments: 30_000, diff: 60_000 }
const mostFiles = 300

const PullReply = Schema.Struct({ ...Post.fields, title: Schema.String })
const Review = Schema.Struct({ ...Post.fields, state: Schema.optional(Schema.String) })
const LineComment = Schema.Struct({
  ...Post.fields,
  path: Schema.optional(Schema.String),
  line: Maybe(Schema.Int),
})
const ChangedFile = Schema.Struct({ filename: Schema.String, patch: Schema.optional(Schema.String) })

const diffBlock = (diff: string): string => fence(clip(visibleCharacters(diff), limits.diff), "diff")

/** Context is worth having in part, as long as it says what is missing. */
const orNote = (part: Effect.Effect<string, Failure | Rejected>, name: string): Effect.Effect<string, Failure> =>
  Effect.catchTag(part, "Rejected", ({ status }) => Effect.succeed(`GitHub did not give the ${name} (${status}).`))

const readDiff = (api: Api, call: Call): Effect.Effect<string, Failure | Rejected> =>
  api.getText(call, "diff").pipe(
    Effect.map(diffBlock),
    // GitHub refuses a diff that is too large, but still lists its files.
    Effect.catchTag("Rejected", () =>
      Effect.map(api.list({ ...call, route: `${call.route}/files` }, ChangedFile, mostFiles), (files) => {
        const patches = files.map(({ filename, patch = "(no lines given)" }) => `+++ ${filename}\n${patch}`)
        return `GitHub did not give the whole diff. These are its first ${files.length} files.\n\n${diffBlock(patches.join("\n"))}`
      }),
    ),
  )

export const pullRequestContext = Effect.fnUntraced(function* (
  api: Api,
  reference: string,
): Effect.fn.Return<string, Failure | Rejected> {
  const number = yield* numberOf(reference, "pull", api.target)
  const call = pullCall(api, number)
  const { data: pull } = yield* api.get(call, PullReply)

  const reviews = Effect.gen(function* () {
    const all = yield* api.list({ ...call, route: `${call.route}/reviews` }, Review)
    const hidden = all.length === 0 ? null : yield* hiddenReviews(api, number, call)
    const open = all.filter(({ id, state }) => state !== "PENDING" && state !== "DISMISSED" && !hidden?.has(String(id)))
    return yield* trustedComments(open, pull, (author) => `Review by ${author}`)
  })
  const lineComments = Effect.gen(function* () {
    const all = yield* api.list({ ...call, route: `${call.route}/comments` }, LineComment)
    if (all.length === 0) return []
    // GraphQL takes a token, and REST does not.
    const dismissed = yield* Effect.catchTag(dismissedComments(api, number, call), "Rejected", () =>
      Effect.succeed(null),
    )
    const open = all.filter(({ id }) => !dismissed?.has(String(id)))
    const sections = yield* trustedComments(open, pull, (author, { path = "the diff", line }) =>
      visibleCharacters(`Comment by ${author} on ${path}${line ? `:${line}` : ""}`),
    )
    return dismissed ? sections : ["GitHub did not say which of these comments are resolved or hidden.", ...sections]
  })
  const conversation = Effect.flatMap(api.list(conversationCall(call, number), Post), (all) =>
    trustedComments(all, pull, (author) => `Comment by ${author}`),
  )
  const bounded = Effect.map((sections: ReadonlyArray<string>) => clip(sections.join("\n\n"), limits.comments))
  const [diff, talk, ...comments] = yield* Effect.all(
    [
      orNote(readDiff(api, call), "diff"),
      orNote(bounded(conversation), "conversation"),
      orNote(bounded(reviews), "reviews"),
      orNote(bounded(lineComments), "review comments"),
    ],
    { concurrency: "unbounded" },
  )
  return joinSections([
    `# Pull request #${number}: ${oneLine(visibleCharacters(pull.title))}`,
    clip(yield* visibleMarkdown(pull.body ?? ""), limits.description),
    `## Diff\n\n${diff}`,
    ...(talk === "" ? [] : ["## Conversation", talk]),
    ...(comments.some(Boolean) ? ["## Reviews", ...comments] : []),
  ])
})
