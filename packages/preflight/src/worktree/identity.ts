import { existsSync, realpathSync, writeFileSync } from "node:fs"
import { basename, dirname, join } from "node:path"
import {
  badRepository,
  type Diagnostic,
  diagnostic,
  onDisk,
  Repository,
  RunStore,
  type Worktree,
} from "@specship/core/internal"
import { gitDirOf, pathIn, textOf } from "@specship/host"
import { Effect, Option, Schema } from "effect"

type WorktreeCheck = Worktree["proofs"][number]

/** A file in the worktree's git folder that names the folder of the run which uses it. */
const markerName = "specship-run.json"
const decodeMarker = Schema.decodeUnknownOption(Schema.fromJsonString(Schema.Struct({ run: Schema.String })))

export const markerIn = (gitDir: string): { readonly runDir: string; readonly runId: string } | null =>
  Option.match(decodeMarker(textOf(join(gitDir, markerName))), {
    onNone: () => null,
    onSome: ({ run }) => ({ runDir: run, runId: basename(run) }),
  })

export const writeMarker = (path: string): Effect.Effect<void, Diagnostic, RunStore> =>
  RunStore.use(({ dir }) =>
    onDisk(path, () => writeFileSync(join(gitDirOf(path), markerName), JSON.stringify({ run: dir }))),
  )

const checked = (holds: boolean, yes: string, no: string): WorktreeCheck => ({ holds, reason: holds ? yes : no })

/** That `path` is a linked worktree of this repository, and not its main clone. */
export const locationChecks = Effect.fnUntraced(function* (path: string) {
  const repository = yield* Repository
  return yield* onDisk(path, (): ReadonlyArray<WorktreeCheck> => {
    if (!existsSync(join(path, ".git"))) return [{ holds: false, reason: `${path} is not the root of a git checkout` }]
    const gitDir = gitDirOf(path)
    const commonDir = pathIn(gitDir, "commondir") ?? gitDir
    const registered = pathIn(gitDir, "gitdir")
    return [
      checked(path !== repository.mainClone, "it is not the main clone", "it is the main clone"),
      checked(
        gitDir !== commonDir,
        `its git-dir (${gitDir}) differs from its git-common-dir`,
        "its git-dir is its git-common-dir, so it is not a linked worktree",
      ),
      checked(
        commonDir === realpathSync(repository.commonDir),
        "it belongs to this repository",
        `it belongs to another repository (${commonDir})`,
      ),
      checked(
        gitDir === commonDir || (registered !== null && dirname(registered) === path),
        `git has it at ${path}`,
        "git has it at another path",
      ),
    ]
  })
})

/** That the worktree's marker names this run. */
export const markerCheck = (path: string, runId: string): Effect.Effect<WorktreeCheck, Diagnostic> =>
  onDisk(path, () => {
    const marked = markerIn(gitDirOf(path))?.runId
    const otherwise = marked === undefined ? "it has no marker of a run" : `the run ${marked} has adopted it`
    return checked(marked === runId, "its marker names this run", otherwise)
  })

export const branchCheck = ({ branch }: Worktree, actual: string): WorktreeCheck =>
  checked(actual === branch, `it is on ${branch}`, `it is on ${actual || "(detached)"}, not on ${branch}`)

/** Git neither deletes a branch that another checkout is on, nor gives it a second one. */
export const requireBranchFree = Effect.fnUntraced(function* ({ branch, path }: Worktree) {
  const listed = yield* (yield* Repository).git(["for-each-ref", "--format=%(worktreepath)", `refs/heads/${branch}`])
  const holder = listed.slice(0, -1)
  if (holder === "" || holder === path) return
  return yield* badRepository(
    `The run's branch ${branch} is checked out in ${holder}. Switch to another branch there, and try again.`,
  )
})

/** Fails with every reason that does not hold. */
export const requireChecks = (
  path: string,
  checks: ReadonlyArray<WorktreeCheck>,
  remedy: string,
): Effect.Effect<void, Diagnostic> => {
  const problems = checks.filter(({ holds }) => !holds).map(({ reason }) => reason)
  return problems.length === 0
    ? Effect.void
    : Effect.fail(
        diagnostic(
          { _tag: "WrongWorktree", problems },
          `specship will not edit in ${path}: ${problems.join("; ")}. ${remedy}`,
        ),
      )
}

/** Checks all that can be checked without running git in the worktree. */
export const requireLocation = Effect.fnUntraced(function* (worktree: Worktree) {
  const { path } = worktree
  const checks = [
    ...(yield* locationChecks(path)),
    ...(existsSync(path) ? [yield* markerCheck(path, (yield* RunStore).id)] : []),
  ]
  const remedy = existsSync(path)
    ? "Put it back as it was and resume, or start a new run."
    : 'If you moved it, run "git worktree repair" in its new place and resume. If it is gone, resume with --from preflight to create it again from the checkpoint. No turn is repeated.'
  yield* requireChecks(path, checks, remedy)
  return checks
})

/** Checks that the worktree is still the run's. `withBranch` is only asked once it is safe to run git there. */
export const requireIdentity = Effect.fnUntraced(function* <A extends { readonly branch: string }, E, R>(
  worktree: Worktree,
  withBranch: Effect.Effect<A, E, R>,
) {
  const checks = yield* requireLocation(worktree)
  const seen = yield* withBranch
  const onBranch = branchCheck(worktree, seen.branch)
  const remedy = `The edits are still there. Switch it back to ${worktree.branch}, and resume.`
  yield* requireChecks(worktree.path, [onBranch], remedy)
  return { seen, checks: [...checks, onBranch] }
})
