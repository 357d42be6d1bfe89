import { fstatSync, lstatSync, readdirSync, readFileSync, realpathSync } from "node:fs"
import { tmpdir } from "node:os"
import { basename, join, relative, resolve, sep } from "node:path"
import {
  changedPaths,
  diagnostic,
  fingerprint,
  Journal,
  listSome,
  onDisk,
  Repository,
  Settings,
  type ToolCall,
  isWithin,
} from "@specship/core/internal"
import { overlookedFiles, pathsOf, stampOf, statusOf } from "@specship/host"
import { credentialKindOf, isEnvFile } from "@specship/policy/internal"
import { Effect } from "effect"
import { changedPrograms, type GitPrograms, readGitPrograms } from "./gitPrograms.ts"
import { notChangedBySetUp } from "./setUpChanges.ts"

/** A checkout's HEAD, each file that differs from it, its ignored credential files, and what makes git run programs. */
export interface CloneSnapshot {
  readonly head: string
  readonly branch: string
  readonly programs: GitPrograms
  readonly hidden: ReadonlyArray<string>
  readonly files: ReadonlyMap<string, { readonly stamp: string | null; readonly content: string | null }>
}

/** Larger files are told apart by their size and time, not their content. */
const largestHashed = 10 * 1024 * 1024

const inodeOf = (stat: { readonly dev: number; readonly ino: number } | undefined): string =>
  `${stat?.dev} ${stat?.ino}`

const readUncommitted = Effect.fnUntraced(function* (root: string) {
  const { head, branch, changes, staged, ignored } = yield* statusOf(root)
  const paths = yield* onDisk(root, () => {
    // TMPDIR may be inside the checkout, and every program writes there.
    const temporary = realpathSync(tmpdir())
    const isTemporary = (file: string): boolean => temporary.startsWith(root + sep) && isWithin(temporary, file)
    // `specship run > run.log` must not count as a change.
    const output = [1, 2].map((fd) => inodeOf(fstatSync(fd)))
    const isOutput = (file: string): boolean => stampOf(file) !== null && output.includes(inodeOf(lstatSync(file)))
    const all = new Set([...pathsOf(changes), ...staged])
    return [...all].filter((path) => !isTemporary(join(root, path)) && !isOutput(join(root, path)))
  })
  return { head, branch, paths, ignored }
})

export const uncommittedFiles = Effect.fnUntraced(function* (root: string) {
  return (yield* readUncommitted(root)).paths
})

const credentialName = /^(?:\.(?:npmrc|envrc|dev\.vars)|\.?secrets?(?:\.\w+)*)$/
const credentialFolder = /^\.?(?:secrets?|credentials|certs?|keys?|aws|kube|ssh)$/

/** Other ignored files change all the time, as a dev server or an editor runs. */
const credentialFilesAmong = (root: string, ignored: ReadonlyArray<string>): ReadonlyArray<string> =>
  ignored.flatMap((path) => {
    const name = basename(path)
    const isCredential = credentialName.test(name) || isEnvFile(path) || credentialKindOf(path, "") !== undefined
    if (!isCredential && !credentialFolder.test(name)) return []
    if (stampOf(join(root, path)) !== "folder") return [path]
    return credentialFolder.test(name) ? readdirSync(join(root, path)).map((file) => join(path, file)) : []
  })

/** A sparse checkout or `core.ignoreStat` may mark every file. */
const mostHidden = 1000

/** Users often mark the files that hold their local edits. */
const hiddenFiles = Repository.use(({ mainClone }) => overlookedFiles({ cwd: mainClone })).pipe(
  Effect.map((files) => files.take(mostHidden).toArray()),
)

/** A file is read again only if it has been written since the earlier snapshot. */
export const snapshotMainClone = Effect.fnUntraced(function* (earlier: CloneSnapshot | null) {
  const root = (yield* Repository).mainClone
  const [{ head, branch, paths, ignored }, hidden] = yield* Effect.all(
    [readUncommitted(root), earlier === null ? hiddenFiles : Effect.succeed(earlier.hidden)],
    { concurrency: 2 },
  )
  const credentials = yield* Effect.orElseSucceed(
    onDisk(root, () => credentialFilesAmong(root, ignored)),
    () => [],
  )
  const read = (path: string): string | null => {
    const stat = lstatSync(join(root, path))
    return stat.isFile() && stat.size <= largestHashed
      ? fingerprint(readFileSync(join(root, path)))
      : stampOf(join(root, path))
  }
  const files = new Map<string, { readonly stamp: string | null; readonly content: string | null }>()
  for (const path of [...paths, ...credentials, ...hidden]) {
    const stamp = stampOf(join(root, path))
    const known = earlier?.files.get(path)
    // The user's file may vanish, or be unreadable, just as it is read.
    const content = Effect.orElseSucceed(
      onDisk(path, () => read(path)),
      () => null,
    )
    files.set(path, known?.stamp === stamp ? known : { stamp, content: yield* content })
  }
  return { head, branch, files, hidden, programs: yield* readGitPrograms } satisfies CloneSnapshot
})

const changedBetween = Effect.fnUntraced(function* (before: CloneSnapshot, after: CloneSnapshot) {
  const root = (yield* Repository).mainClone
  const programs = yield* notChangedBySetUp(changedPrograms(before.programs, after.programs), after.programs)
  const files = [...before.files.keys(), ...after.files.keys()]
    .filter((path) => before.files.get(path)?.content !== after.files.get(path)?.content)
    .concat(programs.map((file) => (isWithin(root, file) ? relative(root, file) : file)))
  if (before.head === after.head && before.branch === after.branch) return [...new Set(files)]
  // An unborn branch has no commit to compare.
  const committed = yield* Effect.orElseSucceed(changedPaths(before.head, after.head), () => [])
  return [...new Set([".git/HEAD", ...files, ...committed])]
})

/** Fails if a turn changed the main clone. Nothing there is ever reverted. */
export const checkMainClone = Effect.fnUntraced(function* (
  before: CloneSnapshot,
  calls: ReadonlyArray<ToolCall> | null,
  during: string = "a turn",
) {
  const root = (yield* Repository).mainClone
  const changed = yield* changedBetween(before, yield* snapshotMainClone(before))
  if (changed.length === 0) return
  const named = (calls ?? [])
    .flatMap(({ kind, paths }) => (kind === "write" || kind === "shell" ? paths : []))
    .filter((target) => isWithin(root, target))
  const paths =
    calls === null ? changed : changed.filter((path) => named.some((target) => isWithin(target, resolve(root, path))))
  if (paths.length === 0 || (calls === null && (yield* Settings).guard.mainClone === "report")) {
    return yield* (yield* Journal).notice(
      `The main clone changed during ${during}, and was left alone: ${listSome(changed, 50)}`,
    )
  }
  const ifYours = calls === null ? ' If you work there during runs, set guard.mainClone to "report".' : ""
  return yield* diagnostic(
    { _tag: "MainCloneChanged", paths },
    `The main clone ${root} changed during a turn: ${listSome(paths, 50)}. Nothing there was reverted. Look at those changes, then resume.${ifYours}`,
  )
})
