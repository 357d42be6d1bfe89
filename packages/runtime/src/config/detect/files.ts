import { existsSync, readdirSync } from "node:fs"
import { Effect } from "effect"
import { pathIn, type Project, upwards } from "../Project.ts"
import { readText } from "../readText.ts"

export const has = (project: Project, ...names: ReadonlyArray<string>): boolean =>
  names.some((name) => existsSync(pathIn(project, name)))

/** The sorted names in a folder of the project. There are none if it is missing or is a file. */
export const namesIn = (project: Project, folder = ""): ReadonlyArray<string> =>
  existsSync(`${pathIn(project, folder)}/`) ? readdirSync(pathIn(project, folder)).toSorted() : []

export const textOrEmpty = (project: Project, name: string): Effect.Effect<string> =>
  Effect.match(readText(pathIn(project, name), { mayBeUtf16: true }), {
    onSuccess: (text) => text ?? "",
    onFailure: () => "",
  })

/** The nearest folder at or above the project that has one of the files, as a workspace has its members' lockfile. */
export const nearestWith = (project: Project, ...names: ReadonlyArray<string>): Project | undefined =>
  upwards(project).find((each) => has(each, ...names))

/** A new worktree lacks an ignored lockfile, and a frozen install fails without one. */
export const isIgnored = (project: Project, lockfile: string): Effect.Effect<boolean> =>
  Effect.map(
    Effect.forEach(upwards(project), (each) => textOrEmpty(each, ".gitignore")),
    (texts) =>
      texts.some((text, depth) =>
        text
          .split("\n")
          .some((line) => [lockfile, `**/${lockfile}`, ...(depth === 0 ? [`/${lockfile}`] : [])].includes(line.trim())),
      ),
  )
