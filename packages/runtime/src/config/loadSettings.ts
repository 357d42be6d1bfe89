import { existsSync } from "node:fs"
import {
  type AgentSettings,
  type Check,
  type Diagnostic,
  type ModelChoice,
  Settings,
  type Setup,
} from "@specship/core/internal"
import { Effect, Predicate, Record } from "effect"
import { agentSettingsOf } from "../agents/backEnds.ts"
import { badConfig } from "./badConfig.ts"
import { type ConfigFile, configFileName } from "./ConfigFile.ts"
import { checksOf, decodeConfig } from "./decodeConfig.ts"
import { detectCache, detectChecks, detectSetup } from "./detect/detect.ts"
import { globFromRoot, pathIn, type Project, projectAt } from "./Project.ts"
import { readText } from "./readText.ts"
import { allowLockfileUpdate } from "./allowLockfileUpdate.ts"

type Given<Key extends keyof ConfigFile> = Exclude<ConfigFile[Key], undefined>

const { defaults } = Settings

const modelOf = (model: NonNullable<Given<"models">["default"]>): ModelChoice =>
  Predicate.isString(model)
    ? { id: model, params: {} }
    : { id: model.id, params: Record.map(model.params ?? {}, String) }

const setupOf = (setup: Given<"setup">): Setup | null =>
  Predicate.isString(setup) ? { install: setup, update: allowLockfileUpdate(setup) } : setup || null

const added = (standard: ReadonlyArray<string>, own: ReadonlyArray<string> = []): ReadonlyArray<string> => [
  ...new Set([...standard, ...own]),
]

export const noChecks = (file: string): Diagnostic =>
  badConfig(
    file,
    `No check is configured, and none was detected from a package.json, a Makefile, or a Python, Go or Rust project beside it. Name one in ${file}, as in ` +
      '{ "checks": { "test": "make test" } }. With "checks": {} runs go ahead, and end unverified.',
  )

/** `init` writes down the detected checks, and they cover no more for that. */
const areDetected = (written: ReadonlyArray<Check>, project: Project): Effect.Effect<boolean> =>
  Effect.match(detectChecks(project), {
    onSuccess: (detected) => written.length > 0 && written.every(({ run }) => detected.some((it) => it.run === run)),
    onFailure: () => false,
  })

export interface LoadedConfig {
  readonly settings: Settings["Service"]
  /** False if none are written or detected. An empty `checks` is the user's choice, and counts. */
  readonly hasChecks: boolean
}

/** Reads a project's config. One without checks is refused if the run starts from HEAD, since another base may have some. */
export const loadConfig = Effect.fnUntraced(function* (
  project: Project,
  { startsFromHead = false } = {},
): Effect.fn.Return<LoadedConfig, Diagnostic> {
  const file = pathIn(project, configFileName)
  const text = yield* readText(file)
  if (text === null && existsSync(`${file}c`)) {
    return yield* badConfig(file, `${file}c is not read. Rename it to ${configFileName}, which may have comments too.`)
  }
  const config = text === null ? {} : yield* decodeConfig(text, file, project.folder)
  const checks = config.checks === undefined ? yield* detectChecks(project) : checksOf(config.checks)
  const hasChecks = config.checks !== undefined || checks.length > 0
  if (!hasChecks && startsFromHead) return yield* noChecks(file)

  const fromRoot = (glob: string): string => globFromRoot(project, glob)
  const protectedPaths = added(defaults.guard.protectedPaths, config.guard?.protectedPaths)
  const settings: Settings["Service"] = {
    agent: agentSettingsOf(config.agent ?? defaults.agent),
    agents: Record.map<string, Given<"agent">, AgentSettings>(config.agents ?? {}, agentSettingsOf),
    models: Object.fromEntries(Object.entries(config.models ?? {}).map(([role, model]) => [role, modelOf(model)])),
    instructions: config.instructions ?? defaults.instructions,
    setup: config.setup === undefined ? yield* detectSetup(project) : setupOf(config.setup),
    copy: config.copy?.map(fromRoot) ?? defaults.copy,
    cache: config.cache?.map(fromRoot) ?? detectCache(project),
    folder: project.folder,
    checks,
    checksAreDetected: config.checks === undefined || (yield* areDetected(checks, project)),
    signOff: config.signOff ?? defaults.signOff,
    guard: {
      denyCommands: added(defaults.guard.denyCommands, config.guard?.denyCommands),
      // A path such as ".github" may be meant from the root, so both readings are protected.
      protectedPaths: added(
        protectedPaths.filter((glob) => !glob.startsWith("../")),
        protectedPaths.map(fromRoot),
      ),
      passEnv: config.guard?.passEnv ?? defaults.guard.passEnv,
      mainClone: config.guard?.mainClone ?? defaults.guard.mainClone,
      sandbox: config.guard?.sandbox ?? "auto",
      allowRead: config.guard?.allowRead ?? [],
    },
    follow: { ...defaults.follow, ...config.follow },
    limits: { ...defaults.limits, ...config.limits },
  }
  return { settings, hasChecks }
})

/** The settings for a folder: the nearest specship.json at or above it, if there is one, with defaults and detected values filled in. */
export const loadSettings = (dir: string): Effect.Effect<Settings["Service"], Diagnostic> =>
  projectAt(dir).pipe(
    Effect.flatMap((project) => loadConfig(project, { startsFromHead: true })),
    Effect.map(({ settings }) => settings),
  )
