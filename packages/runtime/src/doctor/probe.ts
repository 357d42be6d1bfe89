import { type Diagnosis, failed, type Finding } from "@specship/core/internal"
import { Effect } from "effect"

export type Diagnoses<R = never, E = never> = Effect.Effect<ReadonlyArray<Diagnosis>, E, R>

const deadlineSeconds = 60

/** Bounds a probe that gives several findings. */
export const withDeadline = <R>(name: string, probes: Diagnoses<R>): Diagnoses<R> =>
  Effect.timeoutOrElse(probes, {
    duration: deadlineSeconds * 1000,
    orElse: () =>
      Effect.succeed([
        {
          name,
          ...failed(`No answer within ${deadlineSeconds} s.`, "Check the network and any proxy, and try again."),
        },
      ]),
  })

/** One named finding, in time. If the probe fails, the finding has the failure's message and this remedy. */
export const probe = <R>(
  name: string,
  finding: Effect.Effect<Finding, { readonly message: string }, R>,
  remedy: string,
): Diagnoses<R> =>
  withDeadline(
    name,
    Effect.match(finding, {
      onSuccess: (found) => [{ name, ...found }],
      onFailure: ({ message }) => [{ name, ...failed(message, remedy) }],
    }),
  )
