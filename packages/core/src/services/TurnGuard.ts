import { Context, type Effect } from "effect"
import type { Failure } from "../failures.ts"
import type { ToolCall } from "./Agent.ts"
import type { Workspace } from "./Workspace.ts"

/**
 * Fails if the turn changed the main clone. `calls` is `null` for an agent that reports none. A change that no call
 * explains gets a notice, which says that it came `during` a turn unless told otherwise.
 */
export type MainCloneCheck = (calls: ReadonlyArray<ToolCall> | null, during?: string) => Effect.Effect<void, Failure>

/** The guards around a turn. */
export class TurnGuard extends Context.Service<
  TurnGuard,
  {
    /** A turn that is interrupted, or fails with a `Retryable` or a `Resumable`, is rolled back. Others keep their edits. */
    readonly write: Workspace["Service"]["writing"]
    readonly read: Workspace["Service"]["reading"]
    /** Whether a reading copy that a killed process left behind is there, and unchanged. */
    readonly isReadingCopyUnchanged: Effect.Effect<boolean>
    /** Takes a snapshot of the main clone, and gives the check to run after the turn. */
    readonly watchMainClone: Effect.Effect<MainCloneCheck, Failure>
  }
>()("specship/core/TurnGuard") {}
