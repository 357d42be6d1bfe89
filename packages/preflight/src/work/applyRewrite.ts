import { diagnostic, Journal, listSome, recordedWork, type Rewrite, Settings } from "@specship/core/internal"
import { isProtected } from "@specship/policy/internal"
import { Effect } from "effect"
import { rewritten, saveContent, worktreeGit } from "./tracking.ts"
import { takeUserEdits } from "./userEdits.ts"
import { runInWorktree } from "./writer.ts"

/** Checks and hooks run the agent's code, so they may not change what the agent may not. */
export const refuseProtected = Effect.fnUntraced(function* (rewrittenPaths: ReadonlyArray<string>, label: string) {
  const paths = rewrittenPaths.filter(isProtected((yield* Settings).guard.protectedPaths))
  if (paths.length === 0) return
  return yield* diagnostic(
    { _tag: "ProtectedPathChanged", paths },
    `A protected path (${listSome(paths)}) was rewritten by ${label}, and that edit is not kept. If it is wanted, make it yourself in the worktree. Then resume.`,
  )
})

export const noticeRewrite = (paths: ReadonlyArray<string>, label: string): Effect.Effect<void, never, Journal> =>
  Journal.use(({ notice }) => notice(`Edits by ${label} are now part of the work, and are judged: ${listSome(paths)}`))

export const applyRewrite = Effect.fnUntraced(function* ({ from, to, paths }: Rewrite, label: string) {
  yield* refuseProtected(paths, label)
  yield* takeUserEdits
  const { work } = yield* recordedWork
  if (work.tree !== from) return false
  // The two-tree form touches only the paths that differ, and refuses to overwrite an edit.
  yield* runInWorktree(label, worktreeGit(["read-tree", "-m", "-u", from, to]), () => saveContent(rewritten(work, to)))
  yield* noticeRewrite(paths, label)
  return true
})
