import { existsSync, lstatSync, readFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { type Failure, onDisk, Repository } from "@specship/core/internal"
import { Effect } from "effect"
import { stampOf } from "../stampOf.ts"
import { temporaryFolder } from "../store/temporaryFolder.ts"

/** A path whose content is not what the index holds. */
export interface Change {
  readonly path: string
  /** `repository` is an untracked folder with a `.git` of its own, which no commit can hold. */
  readonly kind: "modified" | "deleted" | "untracked" | "repository"
  /** The submodule that the path is in, or is, with the commit that it should be at. */
  readonly submodule?: { readonly path: string; readonly commit: string }
  /** The mode to stage, where git would not take it from the file. */
  readonly isExecutable?: boolean
}

export interface Status {
  readonly head: string
  /** `(detached)` where there is none. */
  readonly branch: string
  readonly changes: ReadonlyArray<Change>
  /** Paths where the index differs from HEAD. */
  readonly staged: ReadonlyArray<string>
  /** An ignored folder is one entry. */
  readonly ignored: ReadonlyArray<string>
}

const statusArguments = [
  "status",
  "--porcelain=v2",
  "-z",
  "--branch",
  "--no-ahead-behind",
  "--no-renames",
  "--untracked-files=all",
  "--ignore-submodules=none",
  "--ignored=matching",
]

const withoutSlash = (path: string): string => (path.endsWith("/") ? path.slice(0, -1) : path)

const parseStatus = (output: string): Status => {
  const headers = new Map<string, string>()
  const changes: Array<Change> = []
  const staged: Array<string> = []
  const ignored: Array<string> = []
  for (const record of output.split("\0")) {
    const [type, ...fields] = record.split(" ")
    const rest = (skip: number): string => fields.slice(skip).join(" ")
    if (type === "#") headers.set(fields[0] ?? "", rest(1))
    else if (type === "!") ignored.push(withoutSlash(rest(0)))
    else if (type === "?")
      changes.push({ path: withoutSlash(rest(0)), kind: record.endsWith("/") ? "repository" : "untracked" })
    else if (type === "u") changes.push({ path: rest(9), kind: "modified" })
    else if (type === "1") {
      const [[inIndex, inFiles] = "", , , indexMode, , , commit = ""] = fields
      const path = rest(7)
      if (inIndex !== ".") staged.push(path)
      if (inFiles === ".") continue
      const submodule = indexMode === "160000" ? { submodule: { path, commit } } : {}
      changes.push({ path, kind: inFiles === "D" ? "deleted" : "modified", ...submodule })
    }
  }
  return { head: headers.get("branch.oid") ?? "", branch: headers.get("branch.head") ?? "", changes, staged, ignored }
}

/**
 * Git calls a file modified if it was committed before `.gitattributes` gave it other line endings or a filter. This
 * leaves out the files that are byte for byte what a checkout writes, since nobody has edited those.
 */
const withoutUntouched = Effect.fnUntraced(function* (cwd: string, index: string, changes: ReadonlyArray<Change>) {
  const isFile = (file: string): boolean => lstatSync(file, { throwIfNoEntry: false })?.isFile() === true
  const modified = pathsOf(changes.filter(({ kind, path }) => kind === "modified" && isFile(join(cwd, path))))
  if (modified.length === 0) return changes
  const fresh = yield* temporaryFolder("files", dirname(index))
  const checkOut = ["checkout-index", `--prefix=${fresh}/`, "-z", "--stdin"]
  yield* (yield* Repository).git(checkOut, { cwd, index, input: nulSeparated(modified) })
  const isSame = (one: string, other: string): boolean =>
    isFile(other) &&
    lstatSync(one).size === lstatSync(other).size &&
    ((lstatSync(one).mode ^ lstatSync(other).mode) & 0o100) === 0 &&
    readFileSync(one).equals(readFileSync(other))
  const untouched = yield* onDisk(
    cwd,
    () => new Set(modified.filter((path) => isSame(join(cwd, path), join(fresh, path)))),
  )
  return changes.filter(({ path }) => !untouched.has(path))
}, Effect.scoped)

/**
 * How the checkout in `cwd` differs from an index, file by file, in its submodules too. Without a private index
 * the checkout is somebody else's, so no lock is taken in it.
 */
export const statusOf = Effect.fnUntraced(function* (
  cwd: string,
  index?: string,
): Effect.fn.Return<Status, Failure, Repository> {
  const { git } = yield* Repository
  const status = parseStatus(
    yield* index === undefined
      ? git(["--no-optional-locks", ...statusArguments], { cwd })
      : git(statusArguments, { cwd, index }),
  )
  const inSubmodules: Array<Change> = []
  for (const change of status.changes) {
    const { submodule } = change
    if (submodule === undefined) continue
    if (!existsSync(join(cwd, submodule.path, ".git"))) {
      inSubmodules.push({ ...change, kind: "deleted" })
      continue
    }
    const inner = yield* statusOf(join(cwd, submodule.path))
    const files = [...inner.changes, ...inner.staged.map((path) => ({ path, kind: "modified" as const }))]
    if (inner.head !== submodule.commit) inSubmodules.push({ path: submodule.path, kind: "modified", submodule })
    for (const { path, kind } of files) inSubmodules.push({ path: `${submodule.path}/${path}`, kind, submodule })
  }
  const own = status.changes.filter((change) => !change.submodule)
  const edited = index === undefined ? own : yield* withoutUntouched(cwd, index, own)
  return { ...status, changes: [...edited, ...inSubmodules] }
})

export const pathsOf = (changes: ReadonlyArray<{ readonly path: string }>): ReadonlyArray<string> =>
  changes.map(({ path }) => path)

export const isNew = ({ kind }: Change): boolean => kind === "untracked" || kind === "repository"

export const nulSeparated = (lines: ReadonlyArray<string>): string => lines.map((line) => `${line}\0`).join("")

/** Tracked files that are there, and marked skip-worktree or assume-unchanged. `git status` leaves them out. */
export const overlookedFiles = Effect.fnUntraced(function* (where: { readonly cwd: string; readonly index?: string }) {
  const listed = yield* (yield* Repository).git(["ls-files", "-v", "-z"], where)
  const marked = listed.matchAll(/(?<=^|\0)[a-zS] ([^\0]+)/g).map(([, path = ""]) => path)
  return marked.filter((path) => stampOf(join(where.cwd, path)) !== null)
})
