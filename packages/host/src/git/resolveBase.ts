import { badRepository, Repository } from "@specship/core/internal"
import { Effect } from "effect"

const subjectsShown = 8

/** The commit that a ref names in `cwd`, with its tree and the subjects that lead up to it. */
export const resolveBase = Effect.fnUntraced(function* (ref: string, cwd: string) {
  const args = ["log", `-${subjectsShown}`, "--no-show-signature", "--format=%H %T %s", "--end-of-options"]
  const log = yield* (yield* Repository)
    .git([...args, `${ref}^{commit}`, "--"], { cwd })
    .pipe(Effect.catchTag("Diagnostic", () => Effect.succeed("")))
  const commits = log.split("\n").flatMap((line) => (line === "" ? [] : [line.split(" ")]))
  const [commit, tree] = commits[0] ?? []
  if (commit === undefined || tree === undefined || ref.includes("..")) {
    return yield* badRepository(
      ref === "HEAD"
        ? "This checkout has no commit yet. Make a first commit, then run specship."
        : `--base ${ref} names no commit. Give a branch, tag or hash that this repository has.`,
    )
  }
  return { commit, tree, recentSubjects: commits.map((words) => words.slice(2).join(" ").slice(0, 200)) }
})
