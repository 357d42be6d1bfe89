import { type Failure, noticeIfInRun, type NewPullRequest, Repository, Retryable, tipOf } from "@specship/core/internal"
import { Effect, Schema } from "effect"
import { fullName } from "./connection/address.ts"
import type { Api } from "./connection/Api.ts"
import type { Rejected } from "./connection/Rejected.ts"
import { tokenRemedy, unauthorized } from "./connection/Token.ts"
import { Maybe } from "./Maybe.ts"
import { isOwnDraft, mergeDescription, ownLines } from "./text/description.ts"

const Opened = Schema.Struct({ html_url: Schema.String })
const Existing = Schema.Struct({
  ...Opened.fields,
  number: Schema.Int,
  node_id: Schema.optional(Schema.String),
  state: Schema.String,
  title: Schema.optional(Schema.String),
  body: Maybe(Schema.String),
  draft: Schema.optional(Schema.Boolean),
  head: Schema.Struct({ ref: Schema.String, sha: Schema.optional(Schema.String) }),
})
type Existing = typeof Existing.Type

/** GitHub's limit, in characters. */
const longestTitle = 256
const unverifiedMark = "[Unverified] "

const markReady =
  "mutation ($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { pullRequest { isDraft } } }"

const warning =
  "> [!WARNING]\n> The checks cannot vouch for this change. Treat it as a draft: it could not be made one.\n\n"

const noteLabel = "**Latest revision:** "

/** The note, above what specship wrote before. */
const withNote = (note: string, body: string): string => {
  const isOutdated = (line: string): boolean =>
    line.trim().startsWith(noteLabel) || warning.split("\n").includes(line.trim())
  return (
    noteLabel +
    note +
    ownLines(body)
      .filter((line) => !isOutdated(line))
      .join("")
  )
}

/** Work that should be a draft and is not one must not look ready to merge. An existing title stays. */
const titleAndBody = (
  pull: NewPullRequest,
  isDraft: boolean,
  existing?: Existing,
): { readonly title: string; readonly body: string } => {
  const markUnverified = pull.draft && !isDraft
  const kept = existing?.title || pull.title
  const title = kept.startsWith(unverifiedMark) ? kept.slice(unverifiedMark.length) : kept
  const body = existing?.body ?? ""
  const text = pull.note === undefined ? pull.body : withNote(pull.note, body)
  return {
    title: `${markUnverified ? unverifiedMark : ""}${title}`.slice(0, longestTitle).toWellFormed(),
    body: mergeDescription(`${markUnverified ? warning : ""}${text}`, body, isDraft && (!existing || isOwnDraft(body))),
  }
}

const isRejectedAs =
  (reason: Rejected["reason"]) =>
  (error: Failure | Retryable | Rejected): boolean =>
    error._tag === "Rejected" && error.reason === reason
const draftsUnsupported = isRejectedAs("DraftsUnsupported")
const alreadyExists = isRejectedAs("AlreadyExists")

/** Every try starts by looking for the pull request, so a write that is repeated never makes a second one. */
export const openPullRequest = Effect.fnUntraced(function* (
  api: Api,
  repository: Repository["Service"],
  pull: NewPullRequest,
): Effect.fn.Return<string, Failure | Rejected> {
  const { target } = api
  if (api.token === null) return yield* unauthorized(`There is no GitHub token. ${tokenRemedy}`)
  const about = { subject: `the pull requests of ${fullName(target)}`, permission: "Pull requests: write" }
  const pulls = "/repos/{owner}/{repo}/pulls"
  const qualifiedHead = `${(target.fork ?? target).owner}:${pull.head}`

  const find = Effect.gen(function* () {
    const parameters = { head: qualifiedHead, state: "all" }
    const listed = yield* api.list({ ...about, route: `GET ${pulls}`, parameters }, Existing, 100)
    const candidates = listed.filter(({ head }) => head.ref === pull.head)
    const open = candidates.find(({ state }) => state === "open")
    if (open !== undefined || candidates.length === 0) return open
    // A closed one is this run's only if it holds this commit. Otherwise the branch is being used again.
    const tip = yield* Effect.provideService(tipOf(`refs/heads/${pull.head}`), Repository, repository)
    return candidates.find(({ head }) => head.sha === tip)
  })

  /** Says whether it worked. The token of an app or a job may lack the permission. */
  const makeReady = ({ node_id: id }: Existing): Effect.Effect<boolean, Failure | Retryable> =>
    api.graphql({ ...about, route: markReady, parameters: { id } }, Schema.Unknown).pipe(
      Effect.as(true),
      Effect.catchTag("Rejected", () => Effect.succeed(false)),
    )

  const update = Effect.fnUntraced(function* (existing: Existing) {
    const { html_url: url, number } = existing
    if (existing.state !== "open") {
      return yield* Effect.as(
        noticeIfInRun(`${url} holds this commit and is already merged or closed. It stays so.`),
        url,
      )
    }
    const wasDraft = existing.draft === true
    const draft = wasDraft && (pull.draft || !isOwnDraft(existing.body ?? "") || !(yield* makeReady(existing)))
    const text = titleAndBody(pull, draft, existing)
    if (text.title !== existing.title || text.body !== existing.body) {
      const parameters = { ...text, pull_number: number }
      yield* api.write({ ...about, route: `PATCH ${pulls}/{pull_number}`, parameters }, Opened)
    }
    if (pull.draft && !draft)
      yield* noticeIfInRun(`${url} is not a draft, so its title and text say that it is unverified.`)
    if (!pull.draft && draft) yield* noticeIfInRun(`${url} is still a draft. Mark it as ready for review on GitHub.`)
    return url
  })

  const post = (draft: boolean): Effect.Effect<string, Failure | Rejected | Retryable> => {
    const { fork } = target
    const head = fork === null ? pull.head : qualifiedHead
    // An owner alone does not tell a fork from its upstream within one organization.
    const headRepo = fork?.owner.toLowerCase() === target.owner.toLowerCase() ? { head_repo: fullName(fork) } : {}
    const parameters = { ...titleAndBody(pull, draft), head, ...headRepo, base: pull.base, draft }
    return Effect.map(api.write({ ...about, route: `POST ${pulls}`, parameters }, Opened), (it) => it.html_url)
  }

  const create = Effect.catchIf(post(pull.draft), draftsUnsupported, () =>
    Effect.tap(
      post(false),
      noticeIfInRun(`${fullName(target)} has no drafts, so the title and text say that it is unverified.`),
    ),
  )

  const recover = Effect.fnUntraced(function* (error: Failure | Rejected | Retryable) {
    const maybeMade = alreadyExists(error) || (error._tag === "Retryable" && error.reason._tag === "Unavailable")
    if (!maybeMade) return yield* error
    const made = yield* find
    if (made !== undefined) return yield* update(made)
    if (error._tag === "Retryable") return yield* error
    return yield* new Retryable({
      reason: { _tag: "Unavailable", service: "GitHub" },
      message: `GitHub says that it has one for ${qualifiedHead}, but does not list it. If the repository has a new owner, update the remote.`,
    })
  })

  return yield* api.retrying(
    Effect.flatMap(find, (existing) => (existing === undefined ? Effect.catch(create, recover) : update(existing))),
  )
})
