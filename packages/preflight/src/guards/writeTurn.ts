import { join } from "node:path"
import {
  changeSince,
  currentRevision,
  diagnostic,
  Journal,
  listSome,
  recordedWork,
  recordWriterFinished,
  Settings,
  type WorkingDirectory,
  withPurpose,
} from "@specship/core/internal"
import { type Change, pathsOf, stampOf, type Status } from "@specship/host"
import { agentEnvironment, environmentOf } from "@specship/isolation"
import { isProtected } from "@specship/policy/internal"
import { Cause, Effect, Exit, Option } from "effect"
import { capture, edited, readStatus, saveContent, worktreeGit } from "../work/tracking.ts"
import { saveEarlierWork, setAside, undo, undoCommits } from "../work/undo.ts"
import { takeUserEdits } from "../work/userEdits.ts"
import { inFlight, rollBack, statusAfterWriter } from "../work/writer.ts"
import { type BeforeTurn, readBeforeTurn, restoreGuarded, saveBeforeTurn } from "./beforeTurn.ts"
import { isUnder } from "./isUnder.ts"

/** Files that an earlier turn added and this one has ignored, which is how an agent takes a `.env` back. */
const newlyIgnored = Effect.fnUntraced(function* (changes: ReadonlyArray<Change>) {
  if (!changes.some(({ path }) => path.endsWith(".gitignore"))) return []
  const { files } = yield* changeSince()
  const ignored = new Set(
    (yield* worktreeGit(["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"])).split("\0"),
  )
  return pathsOf(files.filter(({ status, path }) => status === "added" && ignored.has(path)))
})

/** Sorts the changes into the agent's edits, what was there before the turn, and output of checks that it ran. */
const sortChanges = Effect.fnUntraced(function* (changes: ReadonlyArray<Change>, before: BeforeTurn) {
  const { worktree, work } = yield* recordedWork
  const leftOut = new Set(work.leftOut)
  const checkOutputs = new Set((yield* currentRevision).baseline?.created)
  const [wasIgnored, isFromTurn] = [isUnder(before.ignored), isUnder(work.ignoredByTurns)]
  const isOld = ({ path, kind }: Change): boolean => {
    if (worktree.userFiles.includes(path)) return true
    if (leftOut.has(path))
      return !Object.hasOwn(before.stamps, path) || before.stamps[path] === stampOf(join(worktree.path, path))
    // A copied file or an installed package does not become the agent's work by being unignored.
    return kind === "untracked" && wasIgnored(path) && !isFromTurn(path)
  }
  const {
    edits = [],
    old = [],
    outputs = [],
  } = Object.groupBy(changes, (change) =>
    isOld(change) ? "old" : change.kind === "untracked" && checkOutputs.has(change.path) ? "outputs" : "edits",
  )
  return { edits, old: pathsOf(old), outputs: pathsOf(outputs) }
})

/** A scaffolder may run "git init". Its files are the agent's work, and only its .git cannot be committed. */
const flattenNewRepositories = Effect.fnUntraced(function* (first: Status) {
  const leftOut = new Set((yield* recordedWork).work.leftOut)
  for (let status = first; ; status = yield* readStatus) {
    const nested = status.changes.filter(
      ({ kind, path, submodule }) => kind === "repository" && !submodule && !leftOut.has(path),
    )
    if (nested.length === 0) return status
    yield* setAside(
      nested.map(({ path }) => `${path}/.git`),
      "The git folders of nested repositories",
    )
  }
})

/** Those of the paths that this turn or an earlier one created. A folder ends in a slash. */
const createdByTurns = Effect.fnUntraced(function* (ignored: ReadonlyArray<string>, before: BeforeTurn) {
  const { worktree, work } = yield* recordedWork
  const [wasIgnored, isFromTurn] = [isUnder(before.ignored), isUnder(work.ignoredByTurns)]
  return ignored
    .filter((path) => !wasIgnored(path) || isFromTurn(path))
    .map((path) => (stampOf(join(worktree.path, path)) === "folder" ? `${path}/` : path))
})

/** The guards after a turn that has ended. What passes them becomes the work. */
export const guardTurn = Effect.gen(function* () {
  const { guard } = yield* Settings
  const { worktree, work } = yield* recordedWork
  const isListed = isProtected(guard.protectedPaths)
  // A link in the place of a folder redirects all that is under it.
  const protects = (path: string): boolean =>
    isListed(path) || guard.protectedPaths.some((listed) => listed.startsWith(`${path}/`))

  const first = yield* statusAfterWriter
  const before = yield* readBeforeTurn(first.ignored)
  const restored = yield* restoreGuarded(before, first.ignored)
  const status = yield* flattenNewRepositories(restored.length === 0 ? first : yield* readStatus)
  if (status.head !== work.head) {
    yield* (yield* Journal).notice("The agent's commits were undone. Their content counts as its edit.")
  }
  yield* undoCommits(status)

  const withdrawn = yield* newlyIgnored(status.changes)
  const { edits, old, outputs } = yield* sortChanges(status.changes, before)
  const files = edits.filter(({ kind, path }) => kind !== "repository" && !withdrawn.includes(path))
  const isForbidden = ({ path, submodule }: Change): boolean => submodule !== undefined || protects(path)
  const kept = files.filter((change) => !isForbidden(change))
  const forbidden = files.filter(isForbidden)

  const tree = yield* capture(work.tree, [...kept, ...withdrawn.map((path): Change => ({ path, kind: "deleted" }))])
  if (tree !== work.tree) yield* saveEarlierWork
  yield* undo(tree, forbidden, "The agent's change to a protected path was undone")
  yield* setAside(pathsOf(edits.filter(({ kind }) => kind === "repository")), "Nested repositories")
  yield* saveContent({
    ...edited(work, tree),
    leftOut: [...old, ...outputs],
    ignoredByTurns: yield* createdByTurns([...status.ignored, ...withdrawn, ...outputs], before),
  })

  const paths = [...pathsOf(forbidden), ...restored.filter(isListed)]
  if (paths.length === 0) return
  return yield* diagnostic(
    { _tag: "ProtectedPathChanged", paths },
    `The agent changed a protected path or a submodule (${listSome(paths)}). That change is undone and saved in the run folder; its other edits are in ${worktree.path}. If the change is wanted, make it yourself. Then resume.`,
  )
})

export const rollBackTurn = Effect.fnUntraced(function* (label: string) {
  const { ignored } = yield* rollBack(label)
  const before = yield* readBeforeTurn(ignored)
  yield* restoreGuarded(before, ignored)
  yield* saveContent({ ignoredByTurns: yield* createdByTurns(ignored, before) })
})

/** A failure that the user must look at keeps its edits. Any other unfinished turn starts again from the recorded tree. */
const keepsEdits = (exit: Exit.Exit<unknown, { readonly _tag: string }>): boolean =>
  Exit.isSuccess(exit) || Option.exists(Cause.findErrorOption(exit.cause), ({ _tag }) => _tag === "Diagnostic")

export const writeTurn = Effect.fnUntraced(function* <A, E extends { readonly _tag: string }, R>(
  label: string,
  use: (directory: WorkingDirectory) => Effect.Effect<A, E, R>,
) {
  const journal = yield* Journal
  yield* saveBeforeTurn((yield* takeUserEdits).ignored)
  const cwd = (yield* recordedWork).worktree.path
  const directory = { cwd, env: yield* agentEnvironment({ cwd, env: yield* environmentOf(cwd) }) }
  return yield* inFlight(
    "turn",
    label,
    Effect.suspend(() => use(directory)).pipe(withPurpose("write", cwd)),
    Effect.fnUntraced(function* (exit) {
      const isFinished = (yield* journal.checkpoint).inFlight?.finished === true || keepsEdits(exit)
      yield* isFinished ? Effect.andThen(recordWriterFinished, guardTurn) : rollBackTurn(label)
      return yield* exit
    }),
  )
})
