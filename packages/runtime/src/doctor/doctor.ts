import { existsSync } from "node:fs"
import { posix, resolve } from "node:path"
import {
  type AgentSettings,
  type Diagnosis,
  failed,
  type Failure,
  type Forge,
  ok,
  type Processes,
  type Repository,
  Secrets,
  Settings,
  skipped,
  unlessPaused,
} from "@specship/core/internal"
import { type Layout, ProcessRegistry, locate, processesLayer } from "@specship/host"
import { secretsLayer } from "@specship/verify"
import { Effect, Layer, Result } from "effect"
import { readAgentOption, withAgentOption } from "../agents/agentOption.ts"
import { checkRunBudget } from "../agents/requireCost.ts"
import { configFileName } from "../config/ConfigFile.ts"
import { loadConfig } from "../config/loadSettings.ts"
import { nearestProject, pathIn } from "../config/Project.ts"
import { servicesOutsideRun } from "../run/layers.ts"
import { commandProbes } from "./commands.ts"
import { probeGit, probeNode } from "./machine.ts"
import type { Diagnoses } from "./probe.ts"
import { probeQueue } from "./queue.ts"
import { repositoryProbes } from "./repository.ts"
import { probeSandbox } from "./sandbox.ts"
import { probeAgent, probeGitHub } from "./services.ts"

const concurrently = <R, E = never>(probes: ReadonlyArray<Diagnoses<R, E>>): Diagnoses<R, E> =>
  Effect.map(Effect.all(probes, { concurrency: "unbounded" }), (found) => found.flat())

const withoutConfig = ({ message }: Failure): ReadonlyArray<Diagnosis> => [
  { name: "Config", ...failed(message, `Fix ${configFileName}. "specship init" writes a first one.`) },
  { name: "Agent and checks", ...skipped("They need the config.") },
]

const withoutRepository = ({ message }: Failure): ReadonlyArray<Diagnosis> => [
  { name: "Repository", ...failed(message, "Run specship doctor inside a git checkout.") },
  { name: "Everything else", ...skipped("It needs the repository.") },
]

/** A finding may quote a command or an error. */
const redacted = Effect.fnUntraced(function* (findings: ReadonlyArray<Diagnosis>) {
  const { redact } = yield* Secrets
  return yield* Effect.forEach(findings, (finding) =>
    Effect.map(redact(finding.detail), (detail) => ({ ...finding, detail })),
  )
})

const probeCheckout = Effect.fnUntraced(function* (layout: Layout, cwd: string, agent: AgentSettings | undefined) {
  const project = yield* nearestProject(layout.checkout, cwd)
  const loaded = yield* Effect.result(
    Effect.map(loadConfig(project, { startsFromHead: true }), ({ settings }) => withAgentOption(settings, agent)).pipe(
      Effect.tap(checkRunBudget),
    ),
  )
  const settings = Result.getOrElse(loaded, () => Settings.defaults)
  const source = existsSync(pathIn(project, configFileName))
    ? `${posix.join(project.folder, configFileName)} is valid.`
    : `There is no ${configFileName}, so the defaults apply.`
  const configured =
    loaded._tag === "Failure"
      ? [Effect.succeed(withoutConfig(loaded.failure))]
      : [
          Effect.succeed([{ name: "Config", ...ok(source) }]),
          ...commandProbes(settings),
          probeSandbox,
          probeAgent(settings, layout.checkout),
        ]
  const withoutRetries = { ...settings, limits: { ...settings.limits, retries: 0 } }
  return yield* Effect.provide(
    concurrently<Forge | Processes | Repository | Settings>([...repositoryProbes, ...configured, probeGitHub]).pipe(
      Effect.flatMap(redacted),
    ),
    servicesOutsideRun(layout, { settings: withoutRetries }),
  )
})

/** Probes all that a run needs, side by side. It spends no tokens, and runs no check. It fails only on a wrong `agent` or a pause. */
export const doctor = (
  cwd = ".",
  options: { readonly agent?: string | AgentSettings | undefined } = {},
): Effect.Effect<ReadonlyArray<Diagnosis>, Failure> =>
  Effect.flatMap(readAgentOption(options.agent), (agent) =>
    unlessPaused(
      concurrently([
        probeNode,
        Effect.provide(probeGit(resolve(cwd)), Layer.provide(processesLayer, ProcessRegistry.unrecorded)),
        Effect.matchEffect(locate(resolve(cwd)), {
          onSuccess: (layout) => probeCheckout(layout, cwd, agent),
          onFailure: (failure) => Effect.succeed(withoutRepository(failure)),
        }),
        probeQueue,
      ]).pipe(Effect.flatMap((findings) => Effect.provide(redacted(findings), secretsLayer))),
    ),
  )
