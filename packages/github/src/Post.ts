import { type Diagnostic, oneLine } from "@specship/core/internal"
import { Effect, Schema } from "effect"
import { Maybe } from "./Maybe.ts"
import { visibleMarkdown } from "./text/visibleMarkdown.ts"

/** What issues, pull requests, comments and reviews have in common. A deleted account leaves no user. */
export const Post = Schema.Struct({
  id: Schema.optional(Schema.Finite),
  body: Maybe(Schema.String),
  user: Maybe(Schema.Struct({ login: Schema.String, type: Schema.optional(Schema.String) })),
  author_association: Schema.optional(Schema.String),
  /** Set when a maintainer hid the comment, as outdated or off topic, say. */
  minimized: Schema.optional(Schema.Unknown),
})
export type Post = typeof Post.Type

const collaborators = new Set(["OWNER", "MEMBER", "COLLABORATOR"])

/** GitHub shows every deleted account under this name. */
const deleted = "ghost"
export const authorOf = (post: Post): string => post.user?.login ?? deleted

export const isBot = ({ user }: Post): boolean => user?.type === "Bot" || user?.login.endsWith("[bot]") === true

/** Anyone can comment on a public repository, and an agent acts on what it reads. */
export const isTrusted = (comment: Post, thread: Post): boolean =>
  !isBot(comment) &&
  (collaborators.has(comment.author_association ?? "NONE") ||
    (authorOf(comment) === authorOf(thread) && authorOf(comment) !== deleted))

/** The visible text of each comment by the thread's author or a collaborator, under a heading of its own. */
export const trustedComments = Effect.fnUntraced(function* <A extends Post>(
  comments: ReadonlyArray<A>,
  thread: Post,
  heading: (author: string, comment: A) => string,
): Effect.fn.Return<ReadonlyArray<string>, Diagnostic> {
  const sections: Array<string> = []
  for (const comment of comments.filter((it) => !it.minimized && isTrusted(it, thread))) {
    const text = yield* visibleMarkdown(comment.body ?? "")
    if (text !== "") sections.push(`### ${oneLine(heading(authorOf(comment), comment))}\n\n${text}`)
  }
  return sections
})

export const joinSections = (sections: ReadonlyArray<string>): string => `${sections.filter(Boolean).join("\n\n")}\n`
