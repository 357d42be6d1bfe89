import { checkoutsLayer, ReadingCopy, removeOwnCheckouts } from "@specship/checkouts"
import {
  type Agent,
  bindServices,
  Checkouts,
  Committer,
  type Journal,
  type Locks,
  type Processes,
  recordedWork,
  type Repository,
  type RunStore,
  type Sandbox,
  type Secrets,
  Settings,
  TurnGuard,
  withPurpose,
  type WorkingDirectory,
  type Workspace,
  workspaceLayer,
  Worktrees,
} from "@specship/core/internal"
import {
  agentEnvironment,
  checkMainClone,
  type CloneSnapshot,
  environmentOf,
  snapshotMainClone,
} from "@specship/isolation"
import { Effect, Layer } from "effect"
import { commit } from "./commit/commit.ts"
import { writeTurn } from "./guards/writeTurn.ts"
import { applyRewrite } from "./work/applyRewrite.ts"
import { moveOnto, resetToBranch } from "./work/moveOnto.ts"
import { takeUserEdits } from "./work/userEdits.ts"
import { WorktreeLock } from "./work/WorktreeLock.ts"
import { abandon, prepare } from "./worktree/prepare.ts"
import { reopen } from "./worktree/reopen.ts"
import { setUpWorktree } from "./worktree/setUpWorktree.ts"

type Needs = Agent | Journal | Locks | Processes | Repository | RunStore | Sandbox | Secrets | Settings

const worktreesLayer = Layer.effect(
  Worktrees,
  Effect.gen(function* () {
    const bind = yield* bindServices<Needs | ReadingCopy | WorktreeLock>()
    const { exclusively } = yield* WorktreeLock
    return Worktrees.of({
      reopen: Effect.fn("Worktrees.reopen")(reopen, exclusively, bind),
      prepare: Effect.fn("Worktrees.prepare")(prepare, exclusively, bind),
      abandon: bind(exclusively(abandon)),
      current: bind(exclusively(Effect.andThen(takeUserEdits, recordedWork))),
      setUp: bind(exclusively(setUpWorktree)),
      environment: bind(Effect.flatMap(recordedWork, ({ worktree }) => environmentOf(worktree.path))),
      resetToBranch: resetToBranch.pipe(exclusively, bind, Effect.withSpan("Worktrees.resetToBranch")),
      moveOnto: Effect.fn("Worktrees.moveOnto")(moveOnto, exclusively, bind),
      applyRewrite: Effect.fn("Worktrees.applyRewrite")(applyRewrite, exclusively, bind),
    })
  }),
)

const committerLayer = Layer.effect(
  Committer,
  Effect.gen(function* () {
    const bind = yield* bindServices<Needs>()
    return Committer.of({ commit: Effect.fn("Committer.commit")(commit, (yield* WorktreeLock).exclusively, bind) })
  }),
)

const readersContent = Effect.map(recordedWork, ({ base, work }) => ({ base: base.commit, tree: work.tree }))

const readIn = Effect.fnUntraced(function* <A, E, R>(
  copy: WorkingDirectory,
  use: (directory: WorkingDirectory) => Effect.Effect<A, E, R>,
) {
  return yield* withPurpose("read", copy.cwd)(use({ ...copy, env: yield* agentEnvironment(copy) }))
})

const prepareCheckout = Effect.gen(function* () {
  if ((yield* Settings).checks.length > 0) yield* (yield* Checkouts).prepareAhead((yield* recordedWork).work.tree)
})

const turnGuardLayer = Layer.effect(
  TurnGuard,
  Effect.gen(function* () {
    const bind = yield* bindServices<Needs | Checkouts>()
    const { exclusively } = yield* WorktreeLock
    const copy = yield* ReadingCopy
    let snapshot: CloneSnapshot | null = null

    return TurnGuard.of({
      write: (label, use) =>
        bind(
          // The checkout is cleaned while the turn runs, so that afterwards only the turn's edits are left to write.
          exclusively(writeTurn(label, (directory) => Effect.andThen(prepareCheckout, use(directory)))).pipe(
            Effect.tap(Effect.andThen(Effect.flatMap(readersContent, copy.prepareAhead), prepareCheckout)),
            Effect.withSpan("TurnGuard.write"),
          ),
        ),
      read: (use, options) =>
        bind(
          readersContent.pipe(
            Effect.flatMap((content) =>
              copy.use(content, (directory) => readIn(directory, use), options?.isConfined ?? false),
            ),
            Effect.withSpan("TurnGuard.read"),
          ),
        ),
      isReadingCopyUnchanged: bind(Effect.map(copy.changes, (changed) => changed.length === 0)),
      watchMainClone: bind(
        Effect.gen(function* () {
          const before = (snapshot = yield* snapshotMainClone(snapshot))
          return (calls, during) => bind(checkMainClone(before, calls, during))
        }),
      ),
    })
  }),
)

/** The worktree, the guards around turns, clean checkouts and committing. */
export const preflightLayer: Layer.Layer<Checkouts | Committer | TurnGuard | Workspace | Worktrees, never, Needs> =
  workspaceLayer.pipe(
    Layer.provideMerge([worktreesLayer, committerLayer, turnGuardLayer]),
    Layer.provideMerge(checkoutsLayer),
    Layer.provide([WorktreeLock.layer, ReadingCopy.layer]),
    Layer.provide(Layer.effectDiscard(Effect.addFinalizer(() => removeOwnCheckouts))),
  )
