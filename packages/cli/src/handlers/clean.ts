import { join } from "node:path"
import { listSome, oneLine, plain } from "@specship/core/internal"
import { paintFor } from "@specship/reporting"
import { clean, type Cleaning } from "@specship/runtime"
import { Effect } from "effect"
import type { CleanFlags } from "../commands/clean.ts"
import { exitWith, print, refuse } from "../output.ts"

const describe = (
  { runDir, worktree, outcome, reason, saved = [], dropped = [] }: Cleaning,
  dryRun: boolean,
): string => {
  const paint = paintFor(process.stdout, process.env)
  const verb = {
    removed: paint("good", dryRun ? "Would remove" : "Removed"),
    kept: paint("warn", dryRun ? "Would keep" : "Kept"),
    failed: paint("bad", "Could not clean"),
  }[outcome]
  const notes = [
    reason,
    saved.length === 0 ? null : `Not committed, so kept in ${join(runDir, "left-out-*")}: ${listSome(saved)}`,
    dropped.length === 0 ? null : `Not committed, and not kept (a cache, or over 10 MB): ${listSome(dropped)}`,
  ].flatMap((note) => (note === null ? [] : `  ${oneLine(note)}\n`))
  return `${verb} ${plain(worktree ?? `what is left of ${runDir}`)}\n${notes.join("")}`
}

export const handleClean = Effect.fnUntraced(
  function* ({ dryRun }: CleanFlags) {
    const cleanings = yield* clean({ dryRun })
    const outcomes = new Set(cleanings.map(({ outcome }) => outcome))
    yield* print(cleanings.map((each) => describe(each, dryRun)).join("") || "No run has a worktree left.\n")
    if (outcomes.has("removed")) yield* print("\nBranches and run folders stay.\n")
    if (outcomes.has("failed")) yield* exitWith(1)
  },
  Effect.catch((failure) => refuse(failure, { json: false })),
)
