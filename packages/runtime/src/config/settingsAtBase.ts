import { posix } from "node:path"
import { type Failure, gitLine, Journal, onDisk, Repository, RunStore, type Settings } from "@specship/core/internal"
import { Effect, Equal, Result } from "effect"
import { badConfig } from "./badConfig.ts"
import { configAtCommit, configInputsAt, hasInputs } from "./configAtCommit.ts"
import { configFileName } from "./ConfigFile.ts"
import { type LoadedConfig, noChecks } from "./loadSettings.ts"
import { pathIn } from "./Project.ts"

/** In the run's folder: the checkout's HEAD when the run started, if its config was not the base's. */
const startFile = "config-head"

const hasUncommittedEdits = Effect.fnUntraced(function* (pathspec: string) {
  const status = ["--no-optional-locks", "status", "--porcelain", "--ignored", "--untracked-files=all"]
  return (yield* gitLine([...status, "--", pathspec])) !== ""
})

/** Someone who was told to edit the file and resume may well commit the edit first. */
const wasEditedSinceStart = Effect.fnUntraced(function* (base: string, pathspec: string) {
  const { startedAt } = yield* (yield* Journal).checkpoint
  const start = (yield* (yield* RunStore).read(startFile)) ?? base
  const since = `--max-age=${Math.floor(startedAt / 1000)}`
  const args = ["rev-list", "-1", "--ignore-missing", since, "HEAD", "--not", base, start, "--", pathspec]
  return (yield* gitLine(args)) !== ""
})

const recordStart = Effect.gen(function* () {
  const head = yield* gitLine(["rev-list", "-1", "--ignore-missing", "HEAD"])
  if (head !== "") yield* (yield* RunStore).write(startFile, head)
})

/** The settings for a run on `base`: the checkout's, with the base's set-up and checks unless the user edited the file. */
export const settingsAtBase = Effect.fnUntraced(function* (
  { settings, hasChecks }: LoadedConfig,
  base: string,
  isResume: boolean,
): Effect.fn.Return<Settings["Service"], Failure, Journal | Repository | RunStore> {
  const { checkout } = yield* Repository
  const { notice } = yield* Journal
  const project = { checkout, folder: settings.folder }
  const file = pathIn(project, configFileName)
  const name = posix.join(settings.folder, configFileName)
  const howToOverride = `To use this checkout's, make any edit in its ${name} and leave it uncommitted.`
  const own = hasChecks ? Effect.succeed(settings) : noChecks(file)
  const inputs = yield* configInputsAt(project, base)
  if (yield* onDisk(checkout, () => hasInputs(project, inputs))) return yield* own

  if (!isResume) yield* recordStart
  const pathspec = `:(literal)${name}`
  const isEdited = (yield* hasUncommittedEdits(pathspec)) || (isResume && (yield* wasEditedSinceStart(base, pathspec)))
  const loaded = yield* Effect.result(configAtCommit(project, base, inputs))
  if (Result.isFailure(loaded)) {
    if (loaded.failure.reason._tag !== "BadConfig") return yield* loaded.failure
    if (isEdited) return yield* own
    return yield* badConfig(file, `The base's config cannot be used. ${howToOverride}\n${loaded.failure.message}`)
  }
  if (!loaded.success.hasChecks) return yield* own

  const { setup, checks, checksAreDetected } = loaded.success.settings
  if (hasChecks && Equal.equals([setup, new Set(checks)], [settings.setup, new Set(settings.checks)])) return settings
  if (isEdited && !hasChecks) {
    yield* notice("This checkout has no checks, so those of the base are used.")
    return { ...settings, checks, checksAreDetected, setup: settings.setup ?? setup }
  }
  const difference = `The set-up or checks of the base (${base.slice(0, 8)}) differ from this checkout's.`
  if (isEdited) {
    yield* notice(`${difference} This checkout's are used, since you edited its ${name}.`)
    return settings
  }
  yield* notice(`${difference} The base's are used. ${hasChecks ? howToOverride : ""}`.trimEnd())
  return { ...settings, setup, checks, checksAreDetected }
})
