import { oneLine, PullRequests, type PullRequestReply, resumable } from "@specship/core/internal"
import { Effect, Layer } from "effect"
import { type Services, sharedApi } from "../connection/sharedApi.ts"
import { isBot } from "../Post.ts"
import { numberOf } from "../reference.ts"
import { visibleCharacters } from "../text/visibleCharacters.ts"
import { visibleMarkdown } from "../text/visibleMarkdown.ts"
import { checksReader } from "./checks.ts"
import { conversationReader } from "./conversation.ts"
import { getPull, readPullRequest } from "./readPullRequest.ts"
import { postReply } from "./reply.ts"
import { hasWriteAccess } from "./writeAccess.ts"

/** The `PullRequests` of GitHub and GitHub Enterprise, for following one pull request. */
export const pullRequestsLayer: Layer.Layer<PullRequests, never, Services> = Layer.effect(
  PullRequests,
  Effect.map(sharedApi, (withApi) => {
    const readConversation = conversationReader()
    const readChecks = checksReader()
    return PullRequests.of({
      read: Effect.fn("PullRequests.read")((reference: string) =>
        withApi((api) => Effect.flatMap(numberOf(reference, "pull", api.target), (it) => readPullRequest(api, it))),
      ),
      description: Effect.fn("PullRequests.description")((number: number) =>
        withApi(
          Effect.fnUntraced(function* (api) {
            const pull = yield* getPull(api, number)
            // Anyone can open a pull request between two branches of a public repository.
            if (!isBot(pull) && !(yield* hasWriteAccess(api, pull))) return null
            return { title: oneLine(visibleCharacters(pull.title)), text: yield* visibleMarkdown(pull.body ?? "") }
          }),
        ),
      ),
      conversation: Effect.fn("PullRequests.conversation")((number: number) =>
        withApi((api) => readConversation(api, number)),
      ),
      checks: Effect.fn("PullRequests.checks")(function* (commit: string) {
        const { failed, notices } = yield* withApi((api) => readChecks(api, commit))
        return { failed: failed.map(({ name, details }) => ({ name, details: withApi(() => details) })), notices }
      }),
      reply: Effect.fn("PullRequests.reply")((number: number, reply: PullRequestReply) =>
        Effect.catchTag(
          withApi((api) => postReply(api, number, reply)),
          "Diagnostic",
          (cause) => resumable({ _tag: "PullRequestFailed" }, `A reply could not be posted. ${cause.message}`, cause),
        ),
      ),
    })
  }),
)
