import type { Failure } from "@specship/core/internal"
import { Effect, Schema } from "effect"
import { fullName } from "../connection/address.ts"
import type { Api } from "../connection/Api.ts"
import type { Rejected } from "../connection/Rejected.ts"
import { isBot, type Post } from "../Post.ts"

const PermissionReply = Schema.Struct({ permission: Schema.String })

/**
 * Whether a post's author may push. GitHub's label on a post does not say: a member or a collaborator may only read.
 * `null` if the token may not ask.
 */
export const hasWriteAccess = (api: Api, post: Post): Effect.Effect<boolean | null, Failure | Rejected> => {
  const username = post.user?.login
  if (username === undefined || isBot(post)) return Effect.succeed(false)
  const call = {
    route: "GET /repos/{owner}/{repo}/collaborators/{username}/permission",
    parameters: { username },
    subject: `the permissions in ${fullName(api.target)}`,
    permission: "Metadata: read",
  }
  return api.get(call, PermissionReply).pipe(
    Effect.map(({ data }) => ["admin", "maintain", "write"].includes(data.permission)),
    Effect.catchTag("Rejected", (rejected) => {
      if (rejected.status !== 403 && rejected.status !== 404) return Effect.fail(rejected)
      return Effect.succeed(post.author_association === "OWNER" || (rejected.status === 404 ? false : null))
    }),
  )
}
