import { type Failure, Repository } from "@specship/core/internal"
import { Effect } from "effect"
import { isTestKind } from "../change/fileKinds.ts"
import { fieldsIn, toolFields } from "../change/manifest.ts"
import type { Change, ChangedFile, Version } from "../change/readChange.ts"

const quoted = (path: string): string => `"${path.replaceAll(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`

/** The change's tree with some files as on the base, and others with the given text. */
const mix = Effect.fnUntraced(function* (
  { from, to }: Change,
  fromBase: ReadonlyArray<string>,
  texts: ReadonlyArray<readonly [path: string, text: string]>,
): Effect.fn.Return<string, Failure, Repository> {
  const { git } = yield* Repository
  const wanted = new Set(fromBase)
  // Each path comes after `:<old mode> <new mode> <old id> <new id> <status>`.
  const raw = yield* git(["diff-tree", "-r", "-z", "--no-renames", from, to])
  const entries = [...raw.matchAll(/:(\d+) \d+ (\w+) \w+ (\w+)\0([^\0]*)\0/g)]
    .map(([, mode, id, status, path = ""]) => ({ mode, id, isAdded: status === "A", path }))
    .filter(({ path }) => wanted.has(path))
  // Unlike an index, fast-import reads only the folders that change. The reset keeps it from writing the ref.
  const commands = [
    "commit refs/specship/mixed\ncommitter specship <> 0 +0000\ndata 0",
    `M 040000 ${to} ""`,
    ...entries.flatMap(({ isAdded, path }) => (isAdded ? `D ${quoted(path)}` : [])),
    ...entries.flatMap(({ isAdded, mode, id, path }) => (isAdded ? [] : `M ${mode} ${id} ${quoted(path)}`)),
    ...texts.map(([path, text]) => `M 100644 inline ${quoted(path)}\ndata ${Buffer.byteLength(text)}\n${text}`),
    'ls ""',
    "reset refs/specship/mixed\n",
  ]
  const listed = yield* git(["-c", "core.ignoreCase=false", "fast-import", "--quiet"], { input: commands.join("\n") })
  return listed.split(/\s/)[2] ?? ""
})

const pathsOf = (files: ReadonlyArray<ChangedFile>, isWanted: (version: Version) => boolean): ReadonlyArray<string> =>
  files.flatMap(({ before, after }) =>
    [before, after].flatMap((version) => (version && isWanted(version) ? [version.path] : [])),
  )

/** The code of one version of each Rust file with the inline tests of the other. */
const rustTexts = (
  files: ReadonlyArray<ChangedFile>,
  code: "before" | "after",
  tests: "before" | "after",
): ReadonlyArray<readonly [string, string]> =>
  files.flatMap((file) => {
    const [own, other] = [file[code], file[tests]]
    if (own?.rustCode == null || other === null || own.testSource === other.testSource) return []
    return [[own.path, `${own.rustCode}\n${other.testSource}`] as const]
  })

/** The change's tests on the base's code. Manifests and config stay the change's, since new tests may need them. */
export const treeWithoutChange = (change: Change): Effect.Effect<string, Failure, Repository> =>
  mix(
    change,
    pathsOf(change.files, ({ kind }) => kind === "code" || kind === "docs"),
    rustTexts(change.files, "before", "after"),
  )

/** Whether a new file can change what old tests do. A new test can if it shares their process. */
const canAffectOthers = ({ kind, path, testSource }: Version): boolean =>
  kind === "check config" ||
  (isTestKind(kind) &&
    /\.(?:[cm]?[jt]sx?|py|go|rb)$/.test(path) &&
    !(kind === "test" && /["'](?:node:test|vitest|@jest\/globals)["']/.test(testSource)))

/** The files whose change may alter what the base's tests do, or whether they run. */
export const affectingOldTests = ({ files }: Change, scripts: ReadonlyArray<string>): ReadonlyArray<ChangedFile> =>
  files.filter(({ before, after, oldPath, oldBlob, newBlob }) => {
    if (scripts.includes(oldPath)) return true
    if (before === null) return after !== null && canAffectOthers(after)
    if (before.rustCode !== null) return before.testSource !== "" && before.testSource !== after?.testSource
    const isOnlyMoved = oldBlob === newBlob && before.kind === "test" && after?.kind === "test"
    return isTestKind(before.kind) && !isOnlyMoved
  })

/** The base's tests, helpers, snapshots, check config and `scripts` on the change's code. */
export const treeWithOldTests = Effect.fnUntraced(function* (
  change: Change,
  scripts: ReadonlyArray<string>,
): Effect.fn.Return<string, Failure, Repository> {
  // A manifest keeps the change's dependencies. Only in a package.json can the rest be put back.
  const manifests = change.files.filter(({ path, status }) => status === "modified" && path.endsWith("package.json"))
  const blobs = manifests.flatMap(({ oldBlob, newBlob }) => [oldBlob ?? "", newBlob ?? ""])
  const texts = blobs.length === 0 ? [] : yield* (yield* Repository).readBlobs(blobs)
  const restored = manifests.map(({ path }, i) => {
    const [old, now] = [fieldsIn(texts[2 * i] ?? ""), fieldsIn(texts[2 * i + 1] ?? "")]
    const config = Object.fromEntries(toolFields.map((field) => [field, old[field]]))
    const merged = { ...now, ...config, scripts: Object.assign({}, now["scripts"], old["scripts"]) }
    return [path, JSON.stringify(merged, null, 2)] as const
  })
  const isRestored = ({ kind, path }: Version): boolean =>
    isTestKind(kind) ||
    (scripts.includes(path) && !/\.(?:toml|cfg)$|package\.json$/.test(kind === "manifest" ? path : ""))
  return yield* mix(change, pathsOf(change.files, isRestored), [
    ...restored,
    ...rustTexts(change.files, "after", "before"),
  ])
})
