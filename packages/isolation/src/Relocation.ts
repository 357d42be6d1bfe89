import { existsSync } from "node:fs"
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path"
import { type Failure, Repository, isWithin } from "@specship/core/internal"
import { Effect } from "effect"
import { entriesOf, realPathOf, startOf } from "./files.ts"

/** A path in another checkout of the repository, and the same place in this one. */
export interface Relocated {
  readonly root: string
  readonly from: string
  readonly to: string
}

/** Points paths in the repository's other checkouts at `cwd`. */
export interface Relocation {
  readonly cwd: string
  /** `null` for a path that is in no other checkout, with or without following its links. */
  readonly locate: (path: string) => Relocated | null
  /** Rewrites the absolute paths in a script or a config file: all of them, or those that `only` accepts. */
  readonly rewrite: (text: string, only?: (path: Relocated) => boolean) => string
}

const linkedWorktrees = (commonDir: string): ReadonlyArray<string> =>
  entriesOf(join(commonDir, "worktrees")).flatMap(({ parentPath, name }) => {
    const gitFile = startOf(join(parentPath, name, "gitdir"), 4096).trimEnd()
    return gitFile === "" ? [] : dirname(resolve(parentPath, name, gitFile))
  })

/** Follows the links in as much of the path as exists. */
const followed = (path: string): string =>
  realPathOf(path) ?? (path === dirname(path) ? path : join(followed(dirname(path)), basename(path)))

/** A path may hold spaces if it is a line of its own, or stands in quotes or between colons. Any other ends at one. */
const absolutePath = /^\/.+$|(?<=['":])\/(?!\/)[^'"\n:]+(?=['":])|(?<=[\s=:!'"]|file:\/\/)\/(?!\/)[^\s:;'"]+/gm

export const relocationTo = Effect.fnUntraced(function* (cwd: string): Effect.fn.Return<Relocation, never, Repository> {
  const { checkout, mainClone, commonDir } = yield* Repository
  // A worktree may be inside another checkout, so the innermost decides.
  const roots = [cwd, checkout, mainClone, ...linkedWorktrees(commonDir)].toSorted((a, b) => b.length - a.length)
  const rootOf = (path: string): string | undefined => roots.find((root) => isWithin(root, path))

  const locate = (path: string): Relocated | null => {
    if (!isAbsolute(path)) return null
    const from = rootOf(resolve(path)) === undefined ? followed(resolve(path)) : resolve(path)
    const root = rootOf(from)
    if (root === undefined || root === cwd || isWithin(commonDir, from)) return null
    return { root, from, to: join(cwd, relative(root, from)) }
  }
  const rewrite: Relocation["rewrite"] = (text, only = () => true) =>
    text.replaceAll(absolutePath, (written) => {
      const path = locate(written)
      return path !== null && only(path) ? path.to : written
    })
  return { cwd, locate, rewrite }
})

/** Which of these are source, which git tracks or the checkout has, and not something installed or built there. */
export const sourcesAmong = Effect.fnUntraced(function* (
  paths: ReadonlyArray<Relocated>,
): Effect.fn.Return<ReadonlySet<string>, Failure, Repository> {
  const { git } = yield* Repository
  const [present, absent] = [true, false].map((exists) => paths.filter(({ to }) => existsSync(to) === exists))
  const sources = new Set(present?.map(({ from }) => from))
  // What the change deleted is absent too, and must not be found in the other checkout.
  for (const [root, unknown] of Map.groupBy(absent ?? [], (path) => path.root)) {
    if (!existsSync(root)) continue
    const pathspecs = new Set(unknown.map(({ from }) => `:(literal)${relative(root, from)}`))
    const listed = yield* git(["ls-files", "-z", "--", ...pathspecs], { cwd: root })
    const tracked = listed.split("\0").flatMap((file) => (file === "" ? [] : join(root, file)))
    for (const { from } of unknown) if (tracked.some((file) => isWithin(from, file))) sources.add(from)
  }
  return sources
})

/** Whether a path is in a virtual environment, a conda environment or `node_modules`, which hold installed packages. */
export const isInstalled = ({ root, from }: Pick<Relocated, "root" | "from">): boolean =>
  from !== root &&
  (basename(from) === "node_modules" ||
    ["pyvenv.cfg", "conda-meta"].some((name) => existsSync(join(from, name))) ||
    isInstalled({ root, from: dirname(from) }))

/** Whether a path is where builds usually put what they make from the source. */
export const isBuilt = (path: Relocated): boolean =>
  /(^|\/)(target|dist|_?build|out)(\/|$)/.test(relative(path.root, path.from)) && !isInstalled(path)
