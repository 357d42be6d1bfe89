import { existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs"
import { basename, dirname, join } from "node:path"
import { commandLine } from "@specship/core/internal"
import { entriesOf, realPathOf, smallText, startOf, writeLauncher, writeText } from "../files.ts"
import { isInstalled, type Relocation } from "../Relocation.ts"
import type { Installs } from "./installs.ts"
import type { Interpreter } from "./Interpreter.ts"

/** Whether a script names this Python in its first line, or in its second, as installers do with a long path. */
const runsWith = (script: string, { executable }: Interpreter): boolean => {
  const start = startOf(script, 1024)
  if (/^#!\/bin\/sh\n'''exec' .*python/.test(start)) return true
  const named = /^#!\s*(\/.*?\/(?:python|pypy)[\d.]*)(?:\s|$)/.exec(start)?.[1]
  return named !== undefined && realPathOf(named) === realPathOf(executable)
}

const writeScripts = (dir: string, scripts: ReadonlyArray<string>, { rewrite }: Relocation): void => {
  for (const script of scripts) {
    const launcher = join(dir, "bin", basename(script))
    if (existsSync(launcher)) continue
    // `setup.py develop` writes scripts that name the source.
    const body = smallText(script).replace(/^.*/, "")
    const rewritten = rewrite(body, (path) => !isInstalled(path))
    const copy = join(dir, "scripts", basename(script))
    if (rewritten !== body) writeText(copy, rewritten)
    writeLauncher(launcher, [join(dir, "bin", "python"), rewritten === body ? script : copy])
  }
}

export interface Overlay {
  readonly interpreter: Interpreter
  readonly installs: ReadonlyArray<Installs>
  /** Whether a script of the user's environment is one that commands would find. */
  readonly isOnPath: (script: string) => boolean
}

/**
 * Writes a virtual environment that can import all that the user's has, with the repository's own packages taken from
 * this checkout. pip and uv install into it, and leave the packages outside it alone.
 */
export const writeOverlay = (
  dir: string,
  { interpreter, installs, isOnPath }: Overlay,
  relocation: Relocation,
): void => {
  const { baseExecutable, version, sites } = interpreter
  rmSync(dir, { recursive: true, force: true })

  const bin = join(dir, "bin")
  mkdirSync(bin, { recursive: true })
  for (const name of ["python", "python3", `python${version.split(".", 2).join(".")}`]) {
    symlinkSync(baseExecutable, join(bin, name))
  }
  writeText(join(bin, "activate"), `export VIRTUAL_ENV=${commandLine(dir)} PATH=${commandLine(bin)}:"$PATH"\n`)

  // Python reads path files in the order of their names, and does not read those in the folders that they add.
  const packages = join(dir, interpreter.packagesPath)
  writeText(join(packages, "0-specship.pth"), `${[...installs.flatMap(({ copied }) => copied), ...sites].join("\n")}\n`)
  for (const { files, links } of installs.toReversed()) {
    for (const { name, text } of files) writeText(join(packages, name), text)
    for (const { name, to } of links) {
      rmSync(join(packages, name), { force: true })
      symlinkSync(to, join(packages, name))
    }
  }

  const scripts = [...new Set(interpreter.scriptFolders)]
    .flatMap((folder) => entriesOf(folder).map(({ name }) => join(folder, name)))
    .filter((script) => runsWith(script, interpreter) && isOnPath(script))
  writeScripts(dir, scripts, relocation)
  // This comes last, since it marks the environment as complete.
  writeText(
    join(dir, "pyvenv.cfg"),
    `home = ${dirname(baseExecutable)}\ninclude-system-site-packages = false\nversion = ${version}\n`,
  )
}
