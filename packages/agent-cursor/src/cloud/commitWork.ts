import { diagnostic, type Failure, gitLine, listSome, Repository, Verifier } from "@specship/core/internal"
import { Effect, Option } from "effect"

const identity = Object.fromEntries(
  ["AUTHOR", "COMMITTER"].flatMap((who) => [
    [`GIT_${who}_NAME`, "specship"],
    [`GIT_${who}_EMAIL`, "specship@localhost"],
  ]),
)

const screen = Effect.fnUntraced(function* (from: string, to: string, where: string, remedy: string) {
  const diff = yield* (yield* Repository).diff(from, to)
  if (diff.files.length === 0) return
  // A run builds its Verifier after its agent, so this is the caller's.
  const verifier = yield* Effect.serviceOption(Verifier)
  if (Option.isNone(verifier)) return yield* Effect.die("Cursor's cloud needs a Verifier to screen what it pushes")
  const { blockers } = yield* verifier.value.inspect(diff)
  if (blockers.length === 0) return
  const found = listSome(blockers.map(({ path, problem }) => `${path}: ${problem}`))
  return yield* diagnostic(
    { _tag: "Refused" },
    `Nothing was pushed for Cursor's cloud, because of what is in ${where}. ${found}\n${remedy}`,
  )
})

/** The newest commit on the first-parent line of `head` that the remote has. */
const publishedAncestor = Effect.fnUntraced(function* (head: string, remote: string) {
  const args = ["rev-list", "--first-parent", "--parents", head, "--not", `--remotes=${remote}`]
  const oldest = (yield* gitLine(args)).split("\n").at(-1) ?? ""
  return oldest === "" ? head : (oldest.split(" ")[1] ?? null)
})

/**
 * Screens `tree`, and makes the commit that a cloud agent starts from. Its parent holds the files of `base`. Commits
 * that the remote lacks are squashed into that parent, so that neither their messages nor what they took back is pushed.
 */
export const commitWork = Effect.fnUntraced(function* (work: {
  readonly base: string
  readonly tree: string
  readonly remote: string
  readonly agentId: string
}): Effect.fn.Return<string, Failure, Repository> {
  const { base, tree, remote, agentId } = work
  const commit = (
    content: string,
    parent: string | null,
    message: string,
  ): Effect.Effect<string, Failure, Repository> =>
    gitLine(["commit-tree", "--no-gpg-sign", ...(parent === null ? [] : ["-p", parent]), "-m", message, content], {
      env: identity,
    })

  let parent = base
  const published = yield* publishedAncestor(base, remote)
  if (published !== base) {
    const from = published ?? (yield* gitLine(["mktree"], { input: "" }))
    yield* screen(
      from,
      base,
      `commits that ${remote} lacks`,
      "If that may be published, push them yourself and resume.",
    )
    parent = yield* commit(`${base}^{tree}`, published, "Local commits")
  }
  yield* screen(base, tree, "the work so far", "Take that out in the worktree, then resume.")
  return yield* commit(tree, parent, `The work so far [skip ci]\n\nFor the Cursor cloud agent ${agentId}.`)
})
