import { type ChangeRequest, type Conversation, type Failure, oneLine, Settings } from "@specship/core/internal"
import { Clock, Effect } from "effect"
import type { Api } from "../connection/Api.ts"
import type { Rejected } from "../connection/Rejected.ts"
import { authorOf, isBot, isTrusted, type Post } from "../Post.ts"
import { dismissedComments, hiddenReviews } from "../reviewThreads.ts"
import { visibleCharacters } from "../text/visibleCharacters.ts"
import { visibleMarkdown } from "../text/visibleMarkdown.ts"
import { type Comment, keysAnsweredBy, listComments } from "./comments.ts"
import { getPull, polledPullCall } from "./readPullRequest.ts"
import { hasWriteAccess } from "./writeAccess.ts"

/** Reopening a thread changes nothing that REST shows, and every GraphQL query counts against the rate limit. */
const threadsMaxAgeMs = 10 * 60 * 1000
const hunkLines = 6

const botName = (login: string): string => login.toLowerCase().replace(/\[bot\]$/, "")

/** An approval asks for nothing, and supersedes its author's earlier reviews. Pending ones are not published yet. */
const isOpen = (comment: Comment, reviews: ReadonlyArray<Comment>): boolean => {
  if (comment.minimized || !comment.body?.trim()) return false
  if (comment.kind !== "review") {
    return !reviews.some(({ id, state }) => id === comment.pull_request_review_id && state === "PENDING")
  }
  const fromHere = reviews.slice(reviews.indexOf(comment))
  const isSuperseded = fromHere.some((later) => later.state === "APPROVED" && authorOf(later) === authorOf(comment))
  return !isSuperseded && comment.state !== "PENDING" && comment.state !== "DISMISSED"
}

const headingOf = (comment: Comment): string => {
  const { kind, path, line, original_line: originalLine } = comment
  if (kind !== "line") return `${kind === "review" ? "Review" : "Comment"} by ${authorOf(comment)}`
  const at = line ? `:${line}` : originalLine ? ` (outdated: it was on line ${originalLine})` : ""
  return oneLine(visibleCharacters(`Comment by ${authorOf(comment)} on ${path ?? "the diff"}${at}`))
}

/** `earlier` are the comments before it in its thread that may be shown. */
const requestOf = Effect.fnUntraced(function* (comment: Comment, earlier: ReadonlyArray<Comment>) {
  const text = yield* visibleMarkdown(comment.body ?? "")
  if (text === "") return []
  const hunk = visibleCharacters(comment.diff_hunk ?? "")
    .split("\n")
    .slice(-hunkLines)
    .join("\n")
  const before = yield* Effect.forEach(earlier, (each) =>
    Effect.map(visibleMarkdown(each.body ?? ""), (said) => `Earlier in this thread, ${authorOf(each)} wrote:\n${said}`),
  )
  const parts = [text, ...(hunk === "" ? [] : [`It is about the last of these lines:\n${hunk}`]), ...before]
  return [{ key: comment.key, heading: headingOf(comment), text: parts.join("\n\n") } satisfies ChangeRequest]
})

/** Reads a conversation again and again. What has no ETag is asked for again only when there are new comments. */
export const conversationReader = (): ((
  api: Api,
  number: number,
) => Effect.Effect<Conversation, Failure | Rejected, Settings>) => {
  const access = new Map<string, boolean | null>()
  let last: { readonly readFor: string; readonly at: number; readonly keys: ReadonlySet<string> } | undefined

  /** The keys of what is resolved or hidden. */
  const dismissedAmong = Effect.fnUntraced(function* (api: Api, number: number, comments: ReadonlyArray<Comment>) {
    const readFor = comments.map(({ key }) => key).join(" ")
    const at = yield* Clock.currentTimeMillis
    if (last?.readFor === readFor && at - last.at < threadsMaxAgeMs) return last.keys
    const keys = new Set<string>()
    for (const [kind, read] of [
      ["line", dismissedComments],
      ["review", hiddenReviews],
    ] as const) {
      if (!comments.some((comment) => comment.kind === kind)) continue
      for (const id of yield* read(api, number, polledPullCall(api, number))) keys.add(`${kind}:${id}`)
    }
    return (last = { readFor, at, keys }).keys
  })

  return Effect.fnUntraced(function* (api, number) {
    const bots = (yield* Settings).follow.bots.map(botName)
    const pull = yield* getPull(api, number)
    const all = yield* listComments(api, number)
    const byAuthor = Map.groupBy(all, authorOf)
    const notices = new Set<string>()

    const mayAsk = Effect.fnUntraced(function* (post: Post) {
      const author = authorOf(post)
      if (isBot(post)) return bots.includes(botName(author))
      const asOf = `${author} ${byAuthor.get(author)?.length}`
      if (!access.has(asOf)) access.set(asOf, yield* hasWriteAccess(api, post))
      if (access.get(asOf) === null) {
        notices.add(`This token may not ask who has write access, so the comments of ${author} are left alone.`)
      }
      return access.get(asOf) === true
    })

    // A stranger must not be able to mark a comment as answered.
    const replies = yield* Effect.filter(
      all.filter((comment) => keysAnsweredBy(comment).length > 0),
      (reply) => (isBot(reply) || isTrusted(reply, pull) ? Effect.succeed(true) : mayAsk(reply)),
    )
    const replyTo = new Map(replies.flatMap((reply) => keysAnsweredBy(reply).map((key) => [key, reply] as const)))
    for (const { key, updated_at: edited, html_url: url } of all) {
      const repliedAt = replyTo.get(key)?.created_at
      if (edited && repliedAt && edited > repliedAt) {
        notices.add(`${oneLine(url ?? key)} was edited after its reply. To ask for more, write a new comment.`)
      }
    }

    const reviews = all.filter(({ kind }) => kind === "review")
    const unanswered = yield* Effect.filter(
      all.filter((each) => keysAnsweredBy(each).length === 0 && !replyTo.has(each.key) && isOpen(each, reviews)),
      mayAsk,
    )
    const dismissed = yield* dismissedAmong(api, number, unanswered)
    const requests = yield* Effect.forEach(
      unanswered.filter((comment) => !dismissed.has(comment.key)),
      (comment) => {
        const isEarlier = (other: Comment): boolean =>
          comment.thread !== null && other.thread === comment.thread && other.id < comment.id
        const earlier = all.filter((other) => isEarlier(other) && (replyTo.has(other.key) || replies.includes(other)))
        // One comment that cannot be parsed must not hold up the others.
        return Effect.catch(requestOf(comment, earlier), ({ message }) => {
          notices.add(`${oneLine(comment.html_url ?? comment.key)} is left alone. ${message}`)
          return Effect.succeed([])
        })
      },
    )
    return {
      requests: requests.flat(),
      answered: new Set(replyTo.keys()),
      places: new Map(all.map(({ key, html_url: url, thread }) => [key, { url: oneLine(url ?? ""), thread }])),
      notices: [...notices],
    }
  })
}
