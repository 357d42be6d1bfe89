import { join } from "node:path"
import {
  Agent,
  bindServices,
  type ModelChoice,
  type Processes,
  RunStore,
  Settings,
  type TurnRequest,
} from "@specship/core/internal"
import { Effect, Layer } from "effect"
import { type HookContext, hookVariable } from "./hook/HookContext.ts"
import { apiKey } from "./parent/apiKey.ts"
import { runTurn } from "./parent/runTurn.ts"
import { sandboxFailure } from "./parent/failures.ts"
import { makeModelResolver } from "./parent/modelResolver.ts"
import { tempFolderIn, startChild } from "./parent/startChild.ts"
import { withSandboxNote } from "./parent/withSandboxNote.ts"
import { makeSharedOverlay } from "./project/sharedOverlay.ts"
import { ensureOwnFolder } from "./project/configOverlay.ts"
import { borrowedFiles, overlayFiles } from "./project/projectFiles.ts"
import type { CursorSettings } from "./protocol.ts"

/** Cursor's local agent, through its SDK. Each turn has a new process and a new conversation. */
export const cursorAgentLayer = (
  settings: CursorSettings,
): Layer.Layer<Agent, never, Processes | RunStore | Settings> =>
  Layer.effect(
    Agent,
    Effect.gen(function* () {
      const bind = yield* bindServices<Processes | RunStore | Settings>()
      const overlay = makeSharedOverlay(settings)
      const sandbox = settings.sandbox !== false

      const { resolve, checkAll } = makeModelResolver()

      const check = Effect.fn("Agent.check")(
        function* (cwd: string, models: ReadonlyArray<ModelChoice | null>) {
          const tempDir = yield* tempFolderIn((yield* RunStore).dir)
          const child = yield* startChild({ cwd, tempDir, apiKey: yield* apiKey })
          yield* checkAll(child, models)
          yield* ensureOwnFolder(cwd)
          yield* overlayFiles(settings, cwd)
          if (sandbox) yield* Effect.mapError(child.ask({ _tag: "WarmSandbox" }), sandboxFailure)
        },
        Effect.scoped,
        bind,
      )

      const run = Effect.fn("Agent.run")(
        function* (request: TurnRequest) {
          const { role, access, cwd, report } = request
          const { guard, limits } = yield* Settings
          const tempDir = yield* tempFolderIn((yield* RunStore).dir)
          const marker = join(tempDir, "hooks-loaded")
          const { denyCommands } = guard
          const protectedPaths = [...guard.protectedPaths, ...borrowedFiles(settings)]
          const hook: HookContext = { marker, rules: { root: cwd, access, denyCommands, protectedPaths } }
          const env = { ...request.env, [hookVariable]: JSON.stringify(hook) }
          const child = yield* startChild({ cwd, tempDir, apiKey: yield* apiKey, env, report })

          const model = yield* resolve(child, request.model)
          report({ _tag: "Details", details: { model } })
          const confinement = { sandbox, autoReview: settings.autoReview, marker }
          const text = yield* runTurn(child, {
            role,
            access,
            prompt: withSandboxNote(settings, request),
            model,
            reconnect: limits.retries > 0,
            ...confinement,
          })
          return { text, model }
        },
        Effect.scoped,
        (turn, { cwd }) => overlay.during(cwd, turn),
        bind,
      )

      const recover = Effect.fn("Agent.recover")((cwd: string) => overlay.recover(cwd), bind)

      return Agent.of({
        reportsToolCalls: true,
        borrowedFiles: borrowedFiles(settings),
        check,
        recover,
        run,
      })
    }),
  )
