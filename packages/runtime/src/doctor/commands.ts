import { join } from "node:path"
import { uninstalledIn } from "@specship/checkouts"
import {
  type Argv,
  failed,
  type Finding,
  ok,
  onDisk,
  Processes,
  Repository,
  Settings,
  skipped,
  warning,
} from "@specship/core/internal"
import { simpleCommands } from "@specship/policy"
import { Effect } from "effect"
import { readRules } from "../config/detect/makeRules.ts"
import { type Diagnoses, probe } from "./probe.ts"

type Probe = Diagnoses<Processes | Repository | Settings>

/** The shell is asked, since it knows its own built-ins. The names reach it as arguments, and nothing is run. */
const printMissing = 'for name; do command -v -- "$name" >/dev/null || printf "%s\\n" "$name"; done'

const commandFolder = Effect.zipWith(Repository, Settings, ({ checkout }, { folder }) => join(checkout, folder))

/** For a tool that its program may lack, as in `python3 -m pytest`: its name, and a command that fails if it is missing. */
const toolOf = ([program = "", first = "", second = ""]: ReadonlyArray<string>): readonly [string, Argv] | null => {
  if (program === "cargo" && ["clippy", "fmt"].includes(first)) return [`cargo ${first}`, [program, first, "--version"]]
  const findModule = "import importlib.util, sys; sys.exit(importlib.util.find_spec(sys.argv[1]) is None)"
  return /^python[\d.]*$/.test(program) && first === "-m" && /^\w+$/.test(second)
    ? [`the Python module ${second}`, [program, "-B", "-c", findModule, second]]
    : null
}

const notFound = (script: string, missing: ReadonlyArray<string>, mayAppearLater: boolean): Finding => {
  const detail = `${script} (not found: ${missing.join(", ")})`
  return mayAppearLater
    ? warning(detail, "Install that, unless set-up or an earlier command provides it.")
    : failed(detail, `Install ${missing[0]}, or change the command in specship.json.`)
}

const checkTool = Effect.fnUntraced(function* (script: string, afterOthers: boolean) {
  const tool = toolOf(simpleCommands(script)[0] ?? [])
  if (tool === null) return ok(script)
  const [name, argv] = tool
  const { exitCode } = yield* (yield* Processes).run({ argv, cwd: yield* commandFolder })
  return exitCode === 0 ? ok(script) : notFound(script, [name], afterOthers && argv[0] !== "cargo")
})

const programsIn = (script: string): ReadonlyArray<string> => simpleCommands(script).map(([program = ""]) => program)

const missingAmong = Effect.fnUntraced(function* (programs: ReadonlyArray<string>) {
  // What a word with an expansion names is known only when it runs.
  const literal = [...new Set(programs)].filter((program) => !/[$`~*?]/.test(program))
  const cwd = yield* commandFolder
  const { output } = yield* (yield* Processes).run({ argv: ["sh", "-c", printMissing, "sh", ...literal], cwd })
  return output.split("\n").filter((line) => literal.includes(line))
})

/** Only a warning, since make may skip the line. A program with a path is usually one that the recipe builds. */
const checkRecipe = Effect.fnUntraced(function* (script: string, target: string) {
  const { commandsOf } = yield* readRules({ checkout: (yield* Repository).checkout, folder: (yield* Settings).folder })
  const programs = commandsOf(target).flatMap(programsIn)
  const missing = yield* missingAmong(programs.filter((program) => !program.includes("/")))
  return missing.length === 0
    ? ok(script)
    : warning(
        `${script} (not found: ${missing.join(", ")})`,
        'Install that, unless set-up provides it. To leave the check out, run "specship init" and remove it from "checks".',
      )
})

const checkPrograms = Effect.fnUntraced(function* (script: string, afterOthers: boolean) {
  const programs = programsIn(script)
  const missing = yield* missingAmong(programs)
  const [first] = missing
  if (first === undefined) {
    const target = /^make (\w[\w-]*)/.exec(script)?.[1]
    return yield* target === undefined ? checkTool(script, afterOthers) : checkRecipe(script, target)
  }

  const mayAppearLater = first !== programs[0] || /\bPATH=/.test(script) || (afterOthers && first.includes("/"))
  return notFound(script, missing, mayAppearLater)
})

const probeScript = (name: string, script: string, afterOthers: boolean): Probe =>
  probe(name, checkPrograms(script, afterOthers), "Fix the command in specship.json.")

const noSetup = Effect.gen(function* () {
  const folder = yield* commandFolder
  const uninstalled = yield* onDisk(folder, () => uninstalledIn(folder, null))
  return uninstalled === null ? skipped("None is configured or detected.") : warning("There is none.", uninstalled)
})

const noChecks = warning("There are none, so every run ends unverified.", 'Name one under "checks" in specship.json.')

/** Says which commands a run would start, and whether their programs exist. */
export const commandProbes = ({ setup, checks }: Settings["Service"]): ReadonlyArray<Probe> => [
  setup === null
    ? probe("Set-up", noSetup, "Check that package.json can be read.")
    : probeScript("Set-up", setup.install, false),
  ...(checks.length === 0 ? [Effect.succeed([{ name: "Checks", ...noChecks }])] : []),
  ...checks.map(({ name, run, after }) => probeScript(`Check ${name}`, run, setup !== null || after.length > 0)),
]
