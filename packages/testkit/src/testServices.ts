import { join } from "node:path"
import {
  Environment,
  firstCheckpoint,
  Journal,
  type Locks,
  type Processes,
  type Repository,
  RunState,
  RunStore,
  type Sandbox,
  Secrets,
  Settings,
  noOptions,
} from "@specship/core/internal"
import { holdRun, hostLayer, ProcessRegistry, makeRunFolder, newRunId, sandboxLayer } from "@specship/host"
import { Effect, Layer } from "effect"
import type { TempRepository } from "./TempRepository.ts"

export type TestServices = Settings | Repository | Processes | Locks | RunStore | Journal | RunState | Secrets | Sandbox

/** The real host services on a new run folder in `repository`, for testing one layer alone. Nothing is redacted. */
export const testServices = (
  repository: TempRepository,
  settings: Partial<Settings["Service"]> = {},
  env: Readonly<Record<string, string>> = {},
): Layer.Layer<TestServices> => {
  const id = newRunId()
  const { dir } = repository
  const checkpoint = firstCheckpoint({
    id,
    startedAt: Date.now(),
    title: "Test",
    source: { _tag: "Text", name: "test" },
    options: noOptions,
  })
  return Layer.merge(Journal.layer(checkpoint), sandboxLayer([])).pipe(
    Layer.provideMerge(Layer.effect(RunStore, Effect.flatMap(makeRunFolder(id), holdRun))),
    Layer.provideMerge(hostLayer({ checkout: dir, mainClone: dir, commonDir: join(dir, ".git") })),
    Layer.provideMerge(Layer.succeed(Environment, { ...repository.env, ...env })),
    Layer.merge(RunState.layer),
    Layer.provideMerge(Layer.succeed(Settings, { ...Settings.defaults, ...settings })),
    Layer.merge(
      Layer.succeed(Secrets, { redact: Effect.succeed, learn: () => Effect.void, known: Effect.succeed([]) }),
    ),
    Layer.provide(ProcessRegistry.unrecorded),
    Layer.orDie,
  )
}
