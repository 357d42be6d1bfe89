import { existsSync } from "node:fs"
import { dirname, join, resolve } from "node:path"
import {
  badRepository,
  type Failure,
  type Repository,
  restate,
  Settings,
  type Variables,
} from "@specship/core/internal"
import { Effect } from "effect"
import { entriesOf } from "../files.ts"
import { isBuilt, type Relocation, sourcesAmong } from "../Relocation.ts"
import { type Installs, installsIn, leadsBack } from "./installs.ts"

/** The first turn may meet it before the baseline does. */
const refusal = (message: string): Failure => restate(badRepository(message), { phase: "preflight" })

/** The packages of a virtual or conda environment, found without starting its Python. */
export const installsUnder = (prefix: string, relocation: Relocation): ReadonlyArray<Installs> =>
  ["pyvenv.cfg", "conda-meta"].some((name) => existsSync(join(prefix, name)))
    ? entriesOf(join(prefix, "lib"))
        .filter(({ name }) => /^(python|pypy)\d/.test(name))
        .map(({ name }) => installsIn(join(prefix, "lib", name, "site-packages"), relocation))
    : []

const projectInstall = /\bpip[\d.]* install(?=[^&|;\n]*\s(?:-e|--editable|["']?\.))[^&|;\n]*/g

/** The environments that a command names by their path, or by their name in conda. */
const environmentsIn = (
  command: string,
  { HOME = "", CONDA_EXE, MAMBA_ROOT_PREFIX }: Variables,
): ReadonlyArray<string> => {
  const expanded = command.replaceAll(/(?:~|\$HOME|\$\{HOME\})(?=\/)/g, () => HOME)
  const paths = [...expanded.matchAll(/(?<![^\s"'=;&|(])(\/[^\s"':;&|]+)\/bin\//g)].flatMap(([, path]) => path ?? [])
  const roots = [join(HOME, ".conda"), MAMBA_ROOT_PREFIX ?? [], CONDA_EXE ? dirname(dirname(CONDA_EXE)) : []].flat()
  const names = expanded.matchAll(
    /\b(?:conda|mamba|micromamba) (?:activate|run\b[^&|;]*? (?:-n|--name|-p|--prefix))[ =]([\w./-]+)/g,
  )
  return [...paths, ...[...names].flatMap(([, name = ""]) => roots.map((root) => resolve(root, "envs", name)))]
}

/** A command that picks its Python environment by itself gets the user's, whatever PATH says. */
export const requireNoFixedEnvironment = Effect.fnUntraced(function* (
  commands: string,
  inherited: Variables,
  relocation: Relocation,
): Effect.fn.Return<void, Failure> {
  for (const command of commands.split("\n")) {
    const installs = command.match(projectInstall) ?? []
    const flag = /\s(--user|--system)(?=\s|$)/.exec(installs.join(" "))?.[1]
    if (flag !== undefined) {
      return yield* refusal(
        `With ${flag}, pip would point your own Python environment at a temporary checkout. Remove ${flag} from the command in specship.json: each checkout has an environment of its own.`,
      )
    }
    const shared = environmentsIn(command, inherited).find((prefix) =>
      installsUnder(prefix, relocation).some((found) => installs.length > 0 || leadsBack(found)),
    )
    if (shared !== undefined) {
      return yield* refusal(
        `A command names the Python environment ${shared}, which can hold this project for only one checkout. In specship.json, call its programs by name alone, as in "pytest", and activate it before you start specship.`,
      )
    }
  }
})

/** An editable install may lead to what was built in the other checkout, as with meson-python. Only set-up can make that. */
export const requireSourceInstalls = Effect.fnUntraced(function* (
  installs: ReadonlyArray<Installs>,
): Effect.fn.Return<void, Failure, Repository | Settings> {
  if ((yield* Settings).setup !== null) return
  const built = installs.flatMap(({ targets }) => targets).filter((path) => isBuilt(path) && existsSync(path.from))
  const sources = yield* sourcesAmong(built)
  const missing = built.find(({ from }) => !sources.has(from))
  if (missing === undefined) return
  return yield* refusal(
    `Python imports this project from ${missing.from}, which a build made and a clean checkout lacks. Set "setup" in specship.json to the command that installs it, such as "pip install -e .". Your own environment stays as it is.`,
  )
})
