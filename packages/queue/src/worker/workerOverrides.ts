import { Checkpoint, type Diagnostic, type Failure, Forge, runFiles, RunStore, Upstream } from "@specship/core/internal"
import { Effect, Layer, Schema } from "effect"
import { queueFailed } from "../database/Database.ts"

const decode = Schema.decodeUnknownSync(Schema.fromJsonString(Checkpoint))

/** A write turn that has just finished has its edits in the worktree alone, so no other machine may skip it. */
export const isPortable = ({ inFlight }: Checkpoint): boolean => inFlight?.finished !== true

/** A step counts as done only once the database has it. */
const uploadingStore =
  (upload: (checkpoint: Checkpoint) => Effect.Effect<void, Failure>) =>
  (store: RunStore["Service"]): RunStore["Service"] => ({
    ...store,
    write: Effect.fnUntraced(function* (name, content, options) {
      const checkpoint = name === runFiles.checkpoint ? decode(content) : null
      // The checkpoint of a run's end waits for its reports and its result.
      if (checkpoint?.status === "running" && isPortable(checkpoint)) {
        yield* Effect.catchTag(upload(checkpoint), "Resumable", ({ message }) => Effect.fail(queueFailed(message)))
      }
      yield* store.write(name, content, options)
    }),
  })

/**
 * Checks the lease before publishing: another worker may have taken this job over. A worker that freezes just after
 * the check can only push the commit that the database already has, which is the one that its successor pushes.
 */
const leaseCheckedDelivery = (
  checkLease: Effect.Effect<void, Diagnostic>,
): Layer.Layer<Upstream | Forge, never, Upstream | Forge> =>
  Layer.merge(
    Layer.effect(
      Upstream,
      Upstream.useSync((upstream) =>
        Upstream.of({ ...upstream, push: (push) => Effect.andThen(checkLease, upstream.push(push)) }),
      ),
    ),
    Layer.effect(
      Forge,
      Forge.useSync((forge) =>
        Forge.of({ ...forge, openPullRequest: (pull) => Effect.andThen(checkLease, forge.openPullRequest(pull)) }),
      ),
    ),
  )

/** All that sets a worker's run apart from any other. */
export const workerOverrides = (
  upload: (checkpoint: Checkpoint) => Effect.Effect<void, Failure>,
  checkLease: Effect.Effect<void, Diagnostic>,
): Layer.Layer<Forge | RunStore | Upstream, never, Forge | RunStore | Upstream> =>
  Layer.merge(leaseCheckedDelivery(checkLease), Layer.effect(RunStore, RunStore.useSync(uploadingStore(upload))))
