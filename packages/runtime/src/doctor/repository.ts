import { existsSync, statSync } from "node:fs"
import { join } from "node:path"
import { worktreesFolder } from "@specship/checkouts"
import {
  couldNotProbe,
  failed,
  gitLine,
  ok,
  onDisk,
  Processes,
  Repository,
  skipped,
  warning,
} from "@specship/core/internal"
import { hooksPath, resolveBase } from "@specship/host"
import { requireCommitter, requireLfs } from "@specship/preflight"
import { Effect } from "effect"
import { probe } from "./probe.ts"

const hooksUsed = ["pre-commit", "prepare-commit-msg", "commit-msg", "post-commit", "pre-push"]

const history = Effect.gen(function* () {
  const { checkout } = yield* Repository
  return (yield* Effect.isSuccess(resolveBase("HEAD", checkout)))
    ? ok(checkout)
    : failed(`${checkout} has no commit yet.`, "Make a first commit.")
})

const identity = Effect.gen(function* () {
  if (yield* Effect.isFailure(requireCommitter)) {
    return failed("Git does not know who you are.", 'Set user.name and user.email with "git config --global".')
  }
  const ident = yield* (yield* Repository).git(["var", "GIT_AUTHOR_IDENT"])
  return ok(ident.slice(0, ident.lastIndexOf(">") + 1))
})

const lfs = Effect.gen(function* () {
  const needed = yield* Effect.result(requireLfs("HEAD"))
  if (needed._tag === "Failure") return couldNotProbe(needed.failure)
  const isInstalled = yield* Effect.isSuccess((yield* Processes).locate("git-lfs", (yield* Repository).checkout))
  return isInstalled ? ok("Installed.") : skipped("The repository does not need it.")
})

const hooks = Effect.gen(function* () {
  const folder = yield* gitLine(["rev-parse", "--path-format=absolute", "--git-path", "hooks"])
  if ((yield* hooksPath) !== null && !existsSync(folder)) {
    return warning(
      `core.hooksPath names ${folder}, which is not there.`,
      "Install the repository's hooks, or unset core.hooksPath.",
    )
  }
  const found = hooksUsed.filter((name) => existsSync(join(folder, name)))
  const notExecutable = yield* onDisk(folder, () =>
    found.filter((name) => (statSync(join(folder, name)).mode & 0o111) === 0),
  )
  if (notExecutable.length > 0) {
    return warning(`Git ignores ${notExecutable.join(", ")}: not executable.`, `Run "chmod +x" on that in ${folder}.`)
  }
  return found.length === 0 ? skipped("The repository has none.") : ok(found.join(", "))
})

const remedy = "Fix that, and try again."

export const repositoryProbes = [
  probe("Repository", history, remedy),
  probe(
    "Worktrees",
    Effect.map(worktreesFolder, (folder) => ok(`They go in ${folder}`)),
    "Then run specship doctor again.",
  ),
  probe("Git identity", identity, remedy),
  probe("Git LFS", lfs, remedy),
  probe("Commit hooks", hooks, remedy),
]
