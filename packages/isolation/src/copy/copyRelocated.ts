import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs"
import { basename, dirname, join, relative, resolve } from "node:path"
import { commandLine, isWithin } from "@specship/core/internal"
import { realPathOf, smallText } from "../files.ts"
import { editableFile } from "../python/installs.ts"
import { isInstalled, type Relocation } from "../Relocation.ts"

/** A folder that is being copied: where it really is, and where it goes. */
interface Folder {
  readonly from: string
  readonly to: string
}

/** Installers write absolute paths into these. */
const namesPaths = (file: string): boolean =>
  editableFile.test(basename(file)) ||
  file.endsWith(".dist-info/direct_url.json") ||
  basename(dirname(file)) === ".bin" ||
  (basename(dirname(file)) === "bin" && existsSync(join(file, "..", "..", "pyvenv.cfg")))

/** A first line cannot name a program whose path has a space. These lines do, and are only a string to Python. */
const withPortableShebang = (script: string): string =>
  script.replace(
    /^#!(\/.* .*\/bin\/python[\d.]*)\n/,
    (_, python: string) => `#!/bin/sh\n'''exec' ${commandLine(python)} "$0" "$@"\n' '''\n`,
  )

/** Where the copy of a link should lead, or `null` if what it leads to must be copied in its place. */
const linkTarget = (link: string, folders: ReadonlyArray<Folder>, { locate }: Relocation): string | null => {
  const written = resolve(dirname(link), readlinkSync(link))
  const target = realPathOf(link) ?? written
  const folder = folders.find(({ from }) => isWithin(from, target))
  if (folder !== undefined) return join(folder.to, relative(folder.from, target))
  const moved = locate(target)
  // Among installed packages, a link to what set-up will build must not become a copy of the old build.
  const staysLink = !existsSync(target) || (folders.length > 0 && isInstalled({ root: "/", from: dirname(link) }))
  if (moved === null) return staysLink ? target : null
  return staysLink || existsSync(moved.to) ? moved.to : null
}

/** Copies what is missing at `to`. Links and installers' scripts that lead to another checkout lead to this one. */
export const copyRelocated = (
  from: string,
  to: string,
  relocation: Relocation,
  folders: ReadonlyArray<Folder> = [],
): void => {
  // Linters and task runners keep results here.
  if (folders.length > 0 && from.endsWith("/node_modules/.cache")) return
  const existing = lstatSync(to, { throwIfNoEntry: false })
  if (existing !== undefined && !existing.isDirectory()) return
  if (folders.length === 0) mkdirSync(dirname(to), { recursive: true })

  const own = lstatSync(from)
  const target = own.isSymbolicLink() && existing === undefined ? linkTarget(from, folders, relocation) : null
  if (target !== null) return symlinkSync(target, to)

  const stats = own.isSymbolicLink() ? statSync(from, { throwIfNoEntry: false }) : own
  if (stats?.isDirectory()) {
    const real = own.isSymbolicLink() || folders.length === 0 ? realPathOf(from) : null
    const inner = real === null ? folders : [...folders, { from: real, to }]
    mkdirSync(to, { recursive: true })
    for (const name of readdirSync(from)) copyRelocated(join(real ?? from, name), join(to, name), relocation, inner)
  } else if (stats?.isFile() && existing === undefined) {
    const text = namesPaths(from) ? smallText(from) : ""
    const rewritten = text === "" ? text : withPortableShebang(relocation.rewrite(text))
    if (rewritten === text) copyFileSync(from, to, constants.COPYFILE_FICLONE)
    else writeFileSync(to, rewritten, { mode: stats.mode })
    // With a new time, an old build would look up to date.
    utimesSync(to, stats.atime, stats.mtime)
  }
}
