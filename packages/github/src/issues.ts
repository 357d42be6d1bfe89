import { badFlags, diagnostic, type Failure, type Issue, oneLine } from "@specship/core/internal"
import { Effect, Schema } from "effect"
import { conversationCall } from "./calls.ts"
import { fullName } from "./connection/address.ts"
import type { Api } from "./connection/Api.ts"
import type { Rejected } from "./connection/Rejected.ts"
import { joinSections, Post, trustedComments } from "./Post.ts"
import { notAnIssue, numberOf } from "./reference.ts"
import { visibleCharacters } from "./text/visibleCharacters.ts"
import { visibleMarkdown } from "./text/visibleMarkdown.ts"

/** GitHub's issue routes give pull requests too, and mark them with this key. */
const Listed = Schema.Struct({ number: Schema.Int, pull_request: Schema.optional(Schema.Unknown) })
const IssueReply = Schema.Struct({
  ...Listed.fields,
  ...Post.fields,
  title: Schema.String,
  state: Schema.optional(Schema.String),
  html_url: Schema.String,
})

/** Images and videos, as Markdown, as HTML, or as the bare link that an upload leaves. */
const image = /!\[[^[\]\n]*\][([]|<(?:img|video)\b|\/user-attachments\/assets\//i
const code = /(?<!`)(`+)[^`]+\1/g

const permission = "Issues: read"

export const readIssue = Effect.fnUntraced(function* (
  api: Api,
  reference: string,
): Effect.fn.Return<Issue, Failure | Rejected> {
  const number = yield* numberOf(reference, "issues", api.target)
  const route = "GET /repos/{owner}/{repo}/issues/{issue_number}"
  const subject = `issue #${number} in ${fullName(api.target)}`
  const call = { route, parameters: { issue_number: number }, subject, permission }
  const { data: issue } = yield* api.get(call, IssueReply)
  if (issue.pull_request) return yield* notAnIssue(number)
  // GitHub redirects to where a transferred issue now is, and closing its number here would close another.
  if (issue.number !== number) {
    return yield* diagnostic(
      { _tag: "BadSpec", source: subject },
      `Issue #${number} has moved to ${oneLine(issue.html_url)}. Run specship in a clone of that repository.`,
    )
  }

  const comments = yield* api.list(conversationCall({ ...call, subject: `the comments of ${subject}` }, number), Post)
  const title = oneLine(visibleCharacters(issue.title))
  const trusted = yield* trustedComments(comments, issue, (author) => `Comment by ${author}`)
  const markdown = joinSections([
    `# ${title}`,
    yield* visibleMarkdown(issue.body ?? ""),
    // Under this heading, a list in a comment is context and not a list of criteria.
    ...(trusted.length === 0 ? [] : ["## Comments", ...trusted]),
  ])
  const notices = [
    ...(issue.state === "closed" ? [`Issue #${number} is closed. Its work may already be done.`] : []),
    ...(image.test(markdown.replaceAll(code, ""))
      ? [`Issue #${number} has images, which the agent cannot see. If they matter, describe them in a comment.`]
      : []),
  ]
  return { number, url: issue.html_url, title, markdown, notices }
})

export const labelledIssues = Effect.fnUntraced(function* (
  api: Api,
  label: string,
): Effect.fn.Return<ReadonlyArray<number>, Failure | Rejected> {
  // GitHub reads an empty label as no filter, which would queue every open issue.
  if (label.replaceAll(",", "").trim() === "") return yield* badFlags("The label is empty. Name the label to look for.")
  const issues = yield* api.list(
    {
      route: "GET /repos/{owner}/{repo}/issues",
      parameters: { labels: label, state: "open", sort: "created", direction: "asc" },
      subject: `the issues of ${fullName(api.target)}`,
      permission,
    },
    Listed,
  )
  // An issue that is labelled between two pages shifts another onto both.
  return [...new Set(issues.filter((issue) => !issue.pull_request).map((issue) => issue.number))]
})
