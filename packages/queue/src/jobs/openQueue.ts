import { badRepository, gitLine, isShallow } from "@specship/core/internal"
import { Effect } from "effect"
import { Database } from "../database/Database.ts"

/** Each repository has a queue of its own, named after its first commit, which all of its clones agree on. */
export const openQueue = Effect.gen(function* () {
  const { boss, withRetry } = yield* Database
  if (yield* isShallow) {
    return yield* badRepository(
      'A queue needs a clone with its whole history, and this one is shallow. Run "git fetch --unshallow".',
    )
  }
  const name = `specship/${yield* gitLine(["rev-list", "--first-parent", "--max-parents=0", "HEAD", "--"])}`
  yield* withRetry(() => boss.createQueue(name))
  return name
})
