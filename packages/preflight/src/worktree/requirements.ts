import { badRepository, Processes, Repository } from "@specship/core/internal"
import { Effect } from "effect"

/** Better found now than after every turn has been paid for. */
export const requireCommitter = Effect.gen(function* () {
  const { config, git } = yield* Repository
  const entries = yield* config
  if (["user.name", "user.email"].every((name) => entries.some(([key, value]) => key === name && value !== ""))) return
  yield* Effect.all([git(["var", "GIT_AUTHOR_IDENT"]), git(["var", "GIT_COMMITTER_IDENT"])]).pipe(
    Effect.mapError(() =>
      badRepository(
        "Git does not know who you are, so it could not commit. Set user.name and user.email with git config.",
      ),
    ),
  )
})

/** Without git-lfs and its filter, a checkout holds pointers in place of files, and a commit the files themselves. */
export const requireLfs = Effect.fnUntraced(function* (commit: string) {
  const { git, checkout, config } = yield* Repository
  const hasFilter = (yield* config).some(([key, value]) => /^filter\.lfs\.(process|clean)$/.test(key) && value !== "")
  if (hasFilter && (yield* Effect.isSuccess((yield* Processes).locate("git-lfs", checkout)))) return
  const search = ["grep", "-l", "-E", "^[^#]*filter=lfs", commit, "--", ":(glob)**/.gitattributes"]
  if (yield* Effect.isFailure(git(search))) return
  const isInstalled = yield* Effect.isSuccess(git(["lfs", "version"]))
  if (isInstalled && hasFilter) return
  return yield* badRepository(
    `This repository keeps files in Git LFS, and git-lfs is not ${isInstalled ? "set up. Run" : "installed. Install it (https://git-lfs.com), run"} "git lfs install", and try again.`,
  )
})
