import { existsSync, lstatSync, mkdirSync, writeFileSync } from "node:fs"
import { dirname, join, posix } from "node:path"
import { uninstalledIn } from "@specship/checkouts"
import { type Diagnostic, onDisk } from "@specship/core/internal"
import { Effect } from "effect"
import { configFileName } from "../config/ConfigFile.ts"
import { detectChecks, detectSetup } from "../config/detect/detect.ts"
import { loadConfig, noChecks } from "../config/loadSettings.ts"
import { pathIn, type Project, projectAt } from "../config/Project.ts"
import { configText } from "./configText.ts"
import { skillPath, skillText } from "./skillText.ts"

/** Paths are relative to the checkout. */
export interface Initialised {
  readonly written: ReadonlyArray<string>
  /** Files that were already there, and were left as they are. */
  readonly kept: ReadonlyArray<string>
  /** What the user still has to do or know, a sentence or two each. */
  readonly notes: ReadonlyArray<string>
}

const installedSchema = "./node_modules/specship/specship.schema.json"

const detectedConfig = Effect.fnUntraced(function* (
  project: Project,
  agent: string | undefined,
): Effect.fn.Return<string, Diagnostic> {
  return configText({
    agent,
    setup: yield* detectSetup(project),
    checks: yield* detectChecks(project),
    schema: existsSync(pathIn(project, installedSchema)) ? installedSchema : null,
  })
})

/** Loads the config as a run would, so that the notes say what a run will do. */
const notesOn = Effect.fnUntraced(function* (project: Project) {
  const loaded = yield* Effect.result(loadConfig(project))
  if (loaded._tag === "Failure") return [loaded.failure.message]
  const { settings, hasChecks } = loaded.success
  const { setup, checks } = settings
  const { uncoveredCommands } = yield* Effect.promise(() => import("./uncoveredCommands.ts"))
  const uncovered = yield* uncoveredCommands(project, settings)
  return [
    ...(setup === null ? [] : [`Set-up: ${setup.install}`]),
    ...checks.map(({ name, run }) => `Check ${name}: ${run}`),
    ...(hasChecks ? [] : [noChecks(pathIn(project, configFileName)).message]),
    ...[uninstalledIn(pathIn(project), setup) ?? []].flat(),
    ...(uncovered.length === 0
      ? []
      : [['CI also runs these. Add those that must pass under "checks":', ...uncovered].join("\n  ")]),
  ]
})

/**
 * Writes a commented specship.json from what is detected, at the root unless one at or above `dir` applies, and if asked a
 * skill for Cursor. It overwrites nothing.
 */
export const initProject = Effect.fnUntraced(function* <E = never, R = never>(
  dir: string,
  options: {
    readonly skill: boolean
    /** Gives an agent's name. It runs only if the config is written. */
    readonly chooseAgent?: Effect.Effect<string | undefined, E, R> | undefined
  },
): Effect.fn.Return<Initialised, Diagnostic | E, R> {
  const project = yield* projectAt(dir)
  const config = Effect.flatMap(options.chooseAgent ?? Effect.undefined, (agent) => detectedConfig(project, agent))
  const files = new Map([[posix.join(project.folder, configFileName), config]])
  if (options.skill) files.set(skillPath, Effect.succeed(skillText))
  const written: Array<string> = []
  const kept: Array<string> = []

  for (const [name, content] of files) {
    const file = join(project.checkout, name)
    if (yield* onDisk(file, () => lstatSync(file, { throwIfNoEntry: false }))) {
      kept.push(name)
      continue
    }
    const text = yield* content
    yield* onDisk(file, () => {
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, text, { flag: "wx" })
    })
    written.push(name)
  }
  return { written, kept, notes: yield* notesOn(project) }
})
