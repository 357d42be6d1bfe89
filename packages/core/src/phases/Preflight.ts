import { Array, Context, Effect, Layer } from "effect"
import { retrying } from "../primitives/retrying.ts"
import { modelFor } from "../primitives/turn.ts"
import { recordedWork } from "../record/current.ts"
import type { BaselineResult } from "../record/Verification.ts"
import { Agent } from "../services/Agent.ts"
import { withPurpose } from "../services/Sandbox.ts"
import { standardRoles } from "../services/Settings.ts"
import { Verifier } from "../services/Verifier.ts"
import { Workspace } from "../services/Workspace.ts"
import { Worktrees } from "../services/Worktrees.ts"
import type { PhaseEffect } from "./PhaseEffect.ts"

const prove = Effect.gen(function* () {
  const { worktree } = yield* recordedWork
  const models = Array.dedupe(yield* Effect.forEach(standardRoles, modelFor))
  const agent = yield* Agent
  const checkIn = (cwd: string): PhaseEffect => retrying(agent.check(cwd, models)).pipe(withPurpose("read", cwd))
  // In a large repository the worktree's files are still being written.
  yield* worktree.ready
    ? checkIn(worktree.path)
    : (yield* Workspace).reading(({ cwd }) => checkIn(cwd), { isConfined: true })
})

const baseline = Effect.gen(function* () {
  const { base } = yield* recordedWork
  const both = [(yield* Verifier).baseline(base.tree), (yield* Worktrees).setUp] as const
  return (yield* Effect.all(both, { concurrency: 2 }))[0]
})

export class Preflight extends Context.Service<
  Preflight,
  {
    /** Checks that the agent can start. Every run and every resume does this, before any turn. */
    readonly prove: PhaseEffect
    /** The checks on the base, beside the worktree's set-up. With no result, every failure of a check is a new one. */
    readonly baseline: PhaseEffect<BaselineResult | void>
  }
>()("specship/core/Preflight") {
  static readonly layer: Layer.Layer<Preflight> = Layer.succeed(Preflight, { prove, baseline })
}
