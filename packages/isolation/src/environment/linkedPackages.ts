import { mkdirSync, rmSync, symlinkSync } from "node:fs"
import { delimiter, dirname, join } from "node:path"
import { type Failure, onDisk, Processes, type Variables } from "@specship/core/internal"
import { Effect } from "effect"
import { entriesOf, realPathOf, searchPath, type AddedVariables } from "../files.ts"
import type { Relocation } from "../Relocation.ts"

const packagesIn = (folder: string): ReadonlyArray<string> =>
  entriesOf(folder).flatMap(({ name }) =>
    name.startsWith("@") ? entriesOf(join(folder, name)).map((scoped) => `${name}/${scoped.name}`) : name,
  )

/** Makes `copy` a folder of links to the packages in `folder`, with the repository's own taken from this checkout. */
const mirror = (folder: string, copy: string, { locate }: Relocation): void => {
  for (const name of packagesIn(folder)) {
    const original = join(folder, name)
    mkdirSync(dirname(join(copy, name)), { recursive: true })
    rmSync(join(copy, name), { recursive: true, force: true })
    symlinkSync(locate(original)?.to ?? original, join(copy, name))
  }
}

/** NODE_PATH, where a folder in it holds a link to another checkout, as the global one does after `npm link`. */
export const nodePathWithoutLinks = (
  inherited: Variables,
  relocation: Relocation,
  privateDir: string,
): AddedVariables => {
  const folders = searchPath(inherited.NODE_PATH)
  const replaced = folders.map((folder, index) => {
    const leadsBack = (name: string): boolean => relocation.locate(realPathOf(join(folder, name)) ?? "") !== null
    if (relocation.locate(folder) !== null || !packagesIn(folder).some(leadsBack)) return folder
    const copy = join(privateDir, "node-path", String(index))
    mirror(folder, copy, relocation)
    return copy
  })
  return replaced.every((folder, index) => folder === folders[index]) ? {} : { NODE_PATH: replaced.join(delimiter) }
}

/** Gives commands that run `npm link` a global folder of their own, so that the user's links stay. `null` if none does. */
export const privateNpmPrefix = Effect.fnUntraced(function* (
  commands: string,
  relocation: Relocation,
  privateDir: string,
): Effect.fn.Return<string | null, Failure, Processes> {
  if (!/\bnpm\s+(link|ln)\b/.test(commands)) return null
  const asked = yield* (yield* Processes).run({
    argv: ["npm", "root", "--global"],
    cwd: relocation.cwd,
    timeoutSeconds: 60,
  })
  const prefix = join(privateDir, "npm")
  const globalFolder = asked.output.split("\n").find((line) => line.startsWith("/"))
  yield* onDisk(prefix, () => {
    mkdirSync(join(prefix, "lib"), { recursive: true })
    if (globalFolder !== undefined) mirror(globalFolder, join(prefix, "lib", "node_modules"), relocation)
  })
  return prefix
})
