import { Context, type Effect } from "effect"
import type { Failure } from "../failures.ts"
import type { RecordedWork } from "../record/current.ts"
import type { Rewrite } from "./Checkouts.ts"

export interface MoveRequest {
  readonly commit: string
  /** The work's change is what it has beyond this commit. */
  readonly from: string
  /** `commit` is a new base to rebase onto or to merge, or the branch's own newer tip. */
  readonly as: "rebase" | "merge" | "branch"
}

/** The life of the run's worktree. */
export class Worktrees extends Context.Service<
  Worktrees,
  {
    /**
     * For a resume: repairs the worktree if it was moved, and fails unless it is still this run's. With `recreate`,
     * one that is gone is left for `prepare` to create again. Says whether that is so.
     */
    readonly reopen: (options: { readonly recreate: boolean }) => Effect.Effect<boolean, Failure>
    /**
     * Creates the worktree on `ref` or adopts the user's. On a resume, it undoes what a crash left half done. A large
     * worktree's files are written in the background, and all that needs them waits.
     */
    readonly prepare: (ref: string) => Effect.Effect<void, Failure>
    /** Removes a worktree that `prepare` has just created, if nothing has happened in it. */
    readonly abandon: Effect.Effect<void, Failure>
    /** The worktree as it is now. The user's edits and commits become part of the work, and a rebase moves the base. */
    readonly current: Effect.Effect<RecordedWork, Failure>
    /** Runs set-up there, so that the agent can run tests, unless it has run for these manifests. */
    readonly setUp: Effect.Effect<void, Failure>
    /** The variables that keep commands there, such as hooks, from using the main clone's source. */
    readonly environment: Effect.Effect<Readonly<Record<string, string>>, Failure>
    /** Brings the work's files up to date with a commit, and records any conflicts. The branch moves at delivery. */
    readonly moveOnto: (request: MoveRequest) => Effect.Effect<void, Failure>
    /** Saves the work as a patch, and takes its files back to the branch's commit. */
    readonly resetToBranch: Effect.Effect<void, Failure>
    /** Makes a rewrite part of the work. Gives false, and does nothing, if the work is another tree by now. */
    readonly applyRewrite: (rewrite: Rewrite, label: string) => Effect.Effect<boolean, Failure>
  }
>()("specship/core/Worktrees") {}
