import { rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import {
  classifyGitOutput,
  type CommitOutcome,
  type CommitRequest,
  describeEnding,
  type Failure,
  type Finished,
  gitLine,
  isSandboxOn,
  Journal,
  listSome,
  onDisk,
  plain,
  Processes,
  recordedWork,
  Repository,
  type RunStore,
  Secrets,
  Settings,
  treeOf,
  withPurpose,
  type Work,
  workChanged,
} from "@specship/core/internal"
import { gitDirOf, isNew, pathsOf, reflogMark, textOf } from "@specship/host"
import { copyInto, environmentOf, localHooks } from "@specship/isolation"
import { Effect } from "effect"
import { noticeRewrite, refuseProtected } from "../work/applyRewrite.ts"
import {
  capture,
  publishIndex,
  readStatus,
  recordContent,
  rewritten,
  saveContent,
  worktreeGit,
} from "../work/tracking.ts"
import { undo, undoCommits } from "../work/undo.ts"
import { rollBackCommand, runInWorktree, statusAfterWriter } from "../work/writer.ts"
import { setUpWorktree } from "../worktree/setUpWorktree.ts"
import { hasHooks, hooksToName, refusingHook, startsPrograms } from "./hooks.ts"
import { isSigningIn } from "./isSigningIn.ts"

const label = "a commit hook"

const traceFileOf = (checkout: string): string => join(gitDirOf(checkout), "specship-commit-trace")

const gitCommit = Effect.fnUntraced(function* (
  config: ReadonlyArray<string>,
  options: ReadonlyArray<string>,
  input: string,
) {
  const cwd = (yield* recordedWork).worktree.path
  // Background maintenance would be killed with the commit's process group.
  const settings = ["maintenance.auto=false", ...config].flatMap((setting) => ["-c", setting])
  yield* publishIndex(cwd)
  const finished = yield* (yield* Processes).run({
    argv: ["git", ...settings, "commit", "--quiet", "--cleanup=whitespace", ...options],
    cwd,
    input,
    env: { ...(yield* environmentOf(cwd)), ...reflogMark, GIT_TRACE2_EVENT: traceFileOf(cwd) },
    timeoutSeconds: (yield* Settings).limits.checkTimeoutSeconds,
  })
  return yield* (finished.exitCode === 0 ? null : classifyGitOutput(finished.output, cwd)) ?? Effect.succeed(finished)
})

/** Makes these the parents of the next commit. If that fails, the branch is put back like after any other commit. */
const buildOn = Effect.fnUntraced(function* ([first = "", merged]: ReadonlyArray<string>) {
  const { path, branch } = (yield* recordedWork).worktree
  yield* worktreeGit(["update-ref", "-m", "specship: bring up to date", `refs/heads/${branch}`, first])
  if (merged !== undefined) yield* onDisk(path, () => writeFileSync(join(gitDirOf(path), "MERGE_HEAD"), `${merged}\n`))
})

const amendWithoutHooks = (options: ReadonlyArray<string>): ReturnType<typeof gitCommit> =>
  gitCommit(["core.hooksPath=/dev/null"], ["--amend", "--no-edit", ...options], "")

const signsOff = Effect.gen(function* () {
  const { config } = yield* Repository
  const { signOff } = yield* Settings
  if (signOff !== null || !(yield* config).some(([key]) => key === "format.signoff")) return signOff === true
  return (yield* gitLine(["config", "--type=bool", "format.signOff"])) === "true"
})

const commitWithHooks = Effect.fnUntraced(function* ({ message, amend, parents }: CommitRequest) {
  if (parents !== null) yield* buildOn(parents)
  const cwd = (yield* recordedWork).worktree.path
  yield* onDisk(cwd, () => rmSync(traceFileOf(cwd), { force: true }))
  // The agent may have deleted ignored hooks, and git would skip them without a word.
  yield* copyInto(cwd, yield* localHooks)
  const hooks = yield* hooksToName(cwd)
  const config = hooks === null ? [] : [`core.hooksPath=${hooks}`]
  const options = ["--file=-", ...(amend ? ["--amend"] : []), ...((yield* signsOff) ? ["--signoff"] : [])]
  // The sandbox hides the signing key from the hooks, so the commit is signed once they have run.
  const signsLater = (yield* isSandboxOn) && (yield* isSigningIn(cwd))
  const finished = yield* gitCommit(
    config,
    [...options, ...(signsLater ? ["--no-gpg-sign"] : [])],
    `${message}\n`,
  ).pipe(withPurpose("commit", cwd))
  return signsLater && finished.exitCode === 0 ? yield* amendWithoutHooks(["--only", "--allow-empty"]) : finished
})

/** The hooks have accepted the commit. The new files that they staged were neither reviewed nor checked. */
const dropStagedByHooks = Effect.fnUntraced(function* (paths: ReadonlyArray<string>) {
  yield* (yield* Journal).notice(`What a commit hook staged is left out of the commit: ${listSome(paths)}`)
  const finished = yield* amendWithoutHooks([])
  return { finished, status: yield* readStatus }
})

const readTrace = Effect.flatMap(recordedWork, ({ worktree: { path } }) =>
  onDisk(path, () => textOf(traceFileOf(path))),
)

const rejection = Effect.fnUntraced(function* (finished: Finished) {
  const hook = refusingHook((yield* readTrace) ?? "")
  const ending = finished.timedOut
    ? `git commit ${describeEnding(finished)}. A hook, or signing, may be waiting for a terminal.\n`
    : finished.exitCode === 0
      ? "A hook took the commit back, or changed it.\n"
      : ""
  const output = yield* (yield* Secrets).redact(ending + plain(finished.output))
  return { _tag: "Refused", hook: finished.timedOut ? null : hook, output } satisfies CommitOutcome
})

/** The new commit, if it holds the work and git ran no hook or other program that could have changed the files. */
const commitWithoutHooks = Effect.gen(function* () {
  const trace = yield* readTrace
  if (trace === null || startsPrograms(trace)) return null
  const { worktree, work } = yield* recordedWork
  const branch = `refs/heads/${worktree.branch}`
  const [head, tree] = (yield* worktreeGit(["rev-parse", branch, `${branch}^{tree}`])).split("\n")
  return head !== undefined && head !== work.head && tree === work.tree ? head : null
})

/** The caller saves this together with the delivery. After a crash before that, the commit is made again. */
const committed = (
  head: string,
  change?: Partial<Work>,
): Effect.Effect<CommitOutcome, Failure, Journal | Repository | RunStore> =>
  Effect.as(recordContent({ ...change, head }), { _tag: "Committed", commit: head })

/** Keeps the commit only if it holds exactly the recorded tree, and no hook has rewritten a tracked file. */
const keepIfExact = Effect.fnUntraced(function* (first: Finished) {
  const head = first.exitCode === 0 ? yield* commitWithoutHooks : null
  if (head !== null) return yield* committed(head)
  const seen = yield* statusAfterWriter
  const { work } = yield* recordedWork
  const known = new Set(work.leftOut)
  const changes = seen.changes.filter(({ path }) => !known.has(path))
  const edits = changes.filter((change) => !isNew(change) && change.submodule === undefined)
  const inSubmodules = changes.filter((change) => !isNew(change) && change.submodule !== undefined)
  const leftOut = [...known, ...pathsOf(changes.filter(isNew))]
  yield* Effect.tapError(refuseProtected(pathsOf(edits), label), () => rollBackCommand(label))
  yield* undo(work.tree, inSubmodules, `Edits by ${label} in a submodule were undone`)

  const isMade = first.exitCode === 0 && seen.head !== work.head && edits.length === 0
  const { finished, status } =
    isMade && seen.staged.length > 0 ? yield* dropStagedByHooks(seen.staged) : { finished: first, status: seen }
  if (isMade && finished.exitCode === 0 && status.staged.length === 0) return yield* committed(status.head, { leftOut })
  yield* undoCommits(status)
  yield* saveContent({ leftOut, ...rewritten(work, yield* capture(work.tree, edits)) })
  if (edits.length === 0) return yield* rejection(finished)
  yield* noticeRewrite(pathsOf(edits), label)
  return { _tag: "Rewritten", paths: pathsOf(edits) } satisfies CommitOutcome
})

export const commit = Effect.fnUntraced(function* (request: CommitRequest) {
  const { work } = yield* recordedWork
  const [parent, merged] = request.parents ?? []
  if (parent !== undefined && merged === undefined && (yield* treeOf(parent)) === work.tree) {
    return yield* runInWorktree("the commit", buildOn([parent]), () => committed(parent))
  }
  // Hooks run what set-up installs, and set-up may be what installs the hooks.
  if (work.setUpFor === null || (yield* hasHooks)) yield* setUpWorktree
  if ((yield* recordedWork).work.tree !== work.tree) return yield* workChanged()
  return yield* runInWorktree("the commit", commitWithHooks(request), keepIfExact)
})
