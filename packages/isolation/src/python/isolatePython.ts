import { existsSync } from "node:fs"
import { basename, delimiter, dirname, isAbsolute, join } from "node:path"
import {
  type Failure,
  fingerprint,
  isWithin,
  onDisk,
  type Processes,
  type Repository,
  type Settings,
  type Variables,
} from "@specship/core/internal"
import { Effect } from "effect"
import { systemFolder } from "../environment/programs.ts"
import { entriesOf, realPathOf, searchPath, type AddedVariables, writeLauncher } from "../files.ts"
import type { Relocation } from "../Relocation.ts"
import { installsIn, leadsBack } from "./installs.ts"
import { askInterpreter, type Interpreter } from "./Interpreter.ts"
import { writeOverlay } from "./overlay.ts"
import { installsUnder, requireNoFixedEnvironment, requireSourceInstalls } from "./refusals.ts"

const pythonTool = /\b(python[\d.]*|pip[\d.]*|pytest|uv|poetry|pdm|hatch|pipenv|tox|nox|mypy|pyright)\b/

const hasProject = (folder: string): boolean =>
  ["pyproject.toml", "setup.py", "setup.cfg", "requirements.txt", "__init__.py"].some((name) =>
    existsSync(join(folder, name)),
  )

/** Other repositories are spared the start of a Python. */
const mayUsePython = (commands: string, folders: ReadonlyArray<string>, relocation: Relocation): boolean =>
  pythonTool.test(commands) ||
  hasProject(relocation.cwd) ||
  entriesOf(relocation.cwd).some((entry) => entry.isDirectory() && hasProject(join(relocation.cwd, entry.name))) ||
  folders.some((folder) => installsUnder(dirname(folder), relocation).some(leadsBack))

const overlayOf = Effect.fnUntraced(function* (
  interpreter: Interpreter,
  isOnPath: (script: string) => boolean,
  relocation: Relocation,
  privateDir: string,
) {
  const dir = join(privateDir, `python-${fingerprint(interpreter.executable).slice(0, 8)}`)
  // It holds what set-up installed, and the user's packages need not be read again.
  if (existsSync(join(dir, "pyvenv.cfg"))) return dir
  const installs = interpreter.sites.map((site) => installsIn(site, relocation))
  yield* requireSourceInstalls(installs)
  yield* onDisk(dir, () => writeOverlay(dir, { interpreter, installs, isOnPath }, relocation))
  return dir
})

/** pipx and `uv tool` link programs from environments of their own, in which this project may be installed. */
const redirectTools = Effect.fnUntraced(function* (
  folders: ReadonlyArray<string>,
  launchers: string,
  relocation: Relocation,
  privateDir: string,
) {
  const links = folders
    .filter((folder) => !systemFolder.test(folder))
    .flatMap((folder) => entriesOf(folder).filter((entry) => entry.isSymbolicLink()))
    .map(({ parentPath, name }) => ({ name, script: realPathOf(join(parentPath, name)) ?? "/" }))
  for (const [bin, tools] of Map.groupBy(links, ({ script }) => dirname(script))) {
    if (folders.includes(bin) || !installsUnder(dirname(bin), relocation).some(leadsBack)) continue
    const interpreter = yield* askInterpreter(join(bin, "python"), relocation.cwd, privateDir)
    if (interpreter === null) continue
    const overlay = yield* overlayOf(interpreter, () => true, relocation, privateDir)
    for (const { name, script } of tools) {
      const [launcher, program] = [join(launchers, name), join(overlay, "bin", basename(script))]
      if (existsSync(program) && !existsSync(launcher))
        yield* onDisk(launcher, () => writeLauncher(launcher, [program]))
    }
  }
})

/** The variables by which Python's tools choose where to write. */
const toolVariables = (inherited: Variables, { prefix }: Interpreter, overlay: string): AddedVariables => {
  const { VIRTUAL_ENV, CONDA_PREFIX, UV_PYTHON, UV_PROJECT_ENVIRONMENT: project = "" } = inherited
  return {
    ...(VIRTUAL_ENV || CONDA_PREFIX ? { VIRTUAL_ENV: overlay } : {}),
    ...(UV_PYTHON && isWithin(prefix, UV_PYTHON) ? { UV_PYTHON: join(overlay, "bin", "python") } : {}),
    ...(isAbsolute(project) ? { UV_PROJECT_ENVIRONMENT: project === prefix ? overlay : `${overlay}-uv` } : {}),
    ...(inherited.UV_SYSTEM_PYTHON ? { UV_SYSTEM_PYTHON: "false", VIRTUAL_ENV: overlay } : {}),
    PIP_USER: "0",
    // Poetry and Pipenv would keep an environment for each checkout's path, also after a reset.
    POETRY_VIRTUALENVS_PATH: `${overlay}-poetry`,
    WORKON_HOME: `${overlay}-pipenv`,
    // Python takes an edit of the same size in the same second for the file that it has compiled.
    ...(inherited.PYTHONPYCACHEPREFIX ? { PYTHONPYCACHEPREFIX: `${overlay}-bytecode` } : {}),
  }
}

/** Puts an environment that belongs to this checkout in front of the user's Python. */
export const isolatePython = Effect.fnUntraced(function* (
  commands: string,
  inherited: Variables,
  relocation: Relocation,
  privateDir: string,
): Effect.fn.Return<AddedVariables, Failure, Processes | Repository | Settings> {
  const path = searchPath(inherited.PATH)
  const folders = path.filter((folder) => isAbsolute(folder) && !isWithin(relocation.cwd, folder))
  if (!mayUsePython(commands, folders, relocation)) return {}
  yield* requireNoFixedEnvironment(commands, inherited, relocation)

  const folderOf = (name: string): string | undefined => folders.find((folder) => existsSync(join(folder, name)))
  const program = folders
    .flatMap((folder) => [join(folder, "python3"), join(folder, "python")])
    .find((file) => existsSync(file))
  const interpreter = program === undefined ? null : yield* askInterpreter(program, relocation.cwd, privateDir)
  if (program === undefined || interpreter === null) return {}

  // With pyenv and its like, PATH has a folder of shims in place of the environment's own.
  const own = new Set([dirname(program), ...interpreter.scriptFolders])
  const isOnPath = (script: string): boolean => own.has(folderOf(basename(script)) ?? dirname(script))
  const overlay = yield* overlayOf(interpreter, isOnPath, relocation, privateDir)
  const tools = join(privateDir, "python-tools")
  yield* redirectTools(folders, tools, relocation, privateDir)

  const position = path.findIndex((folder) => own.has(folder))
  const extended = [...(existsSync(tools) ? [tools] : []), ...path.toSpliced(position, 0, join(overlay, "bin"))]
  // Poetry installs into the user's environment if it is told to make none of its own.
  const poetry: AddedVariables = /\bpoetry run\b/.test(commands) ? { POETRY_VIRTUALENVS_CREATE: "true" } : {}
  return { ...toolVariables(inherited, interpreter, overlay), ...poetry, PATH: extended.join(delimiter) }
})
