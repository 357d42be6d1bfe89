import {
  caveatsOf,
  type Checkpoint,
  hasDelivered,
  readBranchTips,
  type RunResult,
  unverifiedIfMoved,
} from "@specship/core/internal"
import { gitLayer, layoutOfRun, readCheckpoint } from "@specship/host"
import { Effect } from "effect"

/** The checkpoint of the run in `dir`, judged by where its branch is now. Outside its repository it stays as it is. */
export const withBranchState = (checkpoint: Checkpoint, dir: string): Effect.Effect<Checkpoint> =>
  hasDelivered(checkpoint)
    ? Effect.match(
        Effect.flatMap(layoutOfRun(dir, checkpoint.checkout), (layout) =>
          Effect.provide(readBranchTips, gitLayer(layout)),
        ),
        {
          onSuccess: (tips) => unverifiedIfMoved(checkpoint, tips),
          onFailure: () => checkpoint,
        },
      )
    : Effect.succeed(checkpoint)

/** Why a run is `unverified`. Any other has none to show. */
export const caveatsOfRun = ({ status, runDir }: RunResult): Effect.Effect<ReadonlyArray<string>> =>
  status === "unverified" && runDir !== null
    ? readCheckpoint(runDir).pipe(
        Effect.flatMap((checkpoint) => withBranchState(checkpoint, runDir)),
        Effect.match({ onSuccess: caveatsOf, onFailure: () => [] }),
      )
    : Effect.succeed([])
