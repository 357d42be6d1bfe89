import { type Diff, type Failure, type FileChange, Repository } from "@specship/core/internal"
import { Effect } from "effect"
import { sidesOf } from "../hunks.ts"
import type { TestName } from "../results/TestResult.ts"
import { type DeclaredTest, declaredTests, significantText } from "./declaredTests.ts"
import { type FileKind, isTestKind, kindOf } from "./fileKinds.ts"
import { findHelpers } from "./findHelpers.ts"

/** One version of a changed file. */
export interface Version {
  readonly path: string
  readonly kind: FileKind
  /** The whole of a test file, or the inline tests of a Rust file. */
  readonly testSource: string
  /** What is left of a Rust file without its inline tests. `null` for other files. */
  readonly rustCode: string | null
  readonly tests: ReadonlyArray<DeclaredTest>
}

export interface ChangedFile extends FileChange {
  readonly before: Version | null
  readonly after: Version | null
}

/** A change, sorted into tests and other code. */
export interface Change extends Diff {
  readonly files: ReadonlyArray<ChangedFile>
  /** Whether code other than tests differs in more than comments. */
  readonly changesCode: boolean
  /** The tests that are new or have another body, by their file. One that only moved or was renamed is not among them. */
  readonly written: ReadonlyMap<string, ReadonlyArray<DeclaredTest>>
  /** The new title of each test that was only renamed, by its old one. */
  readonly renamed: ReadonlyMap<string, string>
  /** The titles that the changed files had on the base. */
  readonly oldTitles: ReadonlySet<string>
}

/** Comments and blank lines aside. Quotes and brackets matter in code. */
const codeLines = (text: string): string =>
  text
    .split("\n")
    .filter((line) => significantText(line) !== "" || /^\s*[(){}"'`]/.test(line))
    .map((line) => line.replace(/(?:  #|(?<=[;{,]) \/\/) [^"'`]{0,200}$/, ""))
    .join("\n")

const changesCode = ({ before, after, patch, binary, status }: ChangedFile): boolean => {
  if (before?.kind !== "code" && after?.kind !== "code") return false
  if (status !== "modified" || binary || !patch.includes("\n@@")) return true
  const sides = before?.rustCode == null ? sidesOf(patch) : { before: before.rustCode, after: after?.rustCode ?? "" }
  return codeLines(sides.before) !== codeLines(sides.after)
}

const compareTests = (files: ReadonlyArray<ChangedFile>): Pick<Change, "written" | "renamed" | "oldTitles"> => {
  const old = files.flatMap(({ before }) => before?.tests ?? [])
  const titles = new Set(files.flatMap(({ after }) => after?.tests.map(({ title }) => title) ?? []))
  const oldTests = new Set(old.map(({ title, body }) => `${title}\0${body}`))
  const withLostTitle = Map.groupBy(
    old.filter(({ title }) => !titles.has(title)),
    ({ body }) => body,
  )
  const renamed = new Map<string, string>()
  const isWritten = ({ title, body }: DeclaredTest): boolean => {
    if (oldTests.has(`${title}\0${body}`)) return false
    const former = withLostTitle.get(body)?.shift()
    if (former !== undefined) renamed.set(former.title, title)
    return former === undefined
  }
  return {
    written: new Map(files.map(({ path, after }) => [path, after?.tests.filter(isWritten) ?? []])),
    renamed,
    oldTitles: new Set(old.map(({ title }) => title)),
  }
}

/** A file that one of the `results` is from is a test file, whatever its name. */
export const readChange = Effect.fnUntraced(function* (
  diff: Diff,
  results: ReadonlyArray<TestName>,
): Effect.fn.Return<Change, Failure, Repository> {
  const testFiles = new Set(results.map(({ file }) => file))
  const helpers = yield* findHelpers(diff)
  // pytest also reports the examples in a module's documentation, and that module is no test file.
  const kindAt = (path: string): FileKind =>
    testFiles.has(path) && !path.endsWith(".py") ? "test" : helpers.has(path) ? "test support" : kindOf(path)
  const isRust = (path: string): boolean => path.endsWith(".rs") && kindAt(path) === "code"
  const sides = diff.files.flatMap((file) =>
    file.binary
      ? []
      : ([
          [file.oldPath, file.oldBlob],
          [file.path, file.newBlob],
        ] as const),
  )
  const blobs = sides.flatMap(([path, blob]) =>
    blob !== null && (isTestKind(kindAt(path)) || isRust(path)) ? [blob] : [],
  )
  const read = blobs.length === 0 ? [] : yield* (yield* Repository).readBlobs(blobs)
  const texts = new Map<string | null, string | null | undefined>(blobs.map((blob, i) => [blob, read[i]]))
  const rust = sides.some(([path]) => isRust(path)) ? yield* Effect.promise(() => import("./rustTests.ts")) : null

  const versionOf = (path: string, blob: string | null): Version => {
    const [kind, text] = [kindAt(path), texts.get(blob) ?? ""]
    const parts = isRust(path) && texts.has(blob) ? rust?.splitRust(text) : undefined
    const testSource = parts?.tests ?? (isTestKind(kind) ? text : "")
    const isData = /(?:^|\/)(?:_*fixtures_*|testdata)\//.test(path)
    return {
      path,
      kind,
      testSource,
      rustCode: parts?.code ?? null,
      tests: isData ? [] : declaredTests(path, testSource),
    }
  }
  const files = diff.files.map((file) => ({
    ...file,
    before: file.status === "added" ? null : versionOf(file.oldPath, file.oldBlob),
    after: file.status === "deleted" ? null : versionOf(file.path, file.newBlob),
  }))
  return { ...diff, files, changesCode: files.some(changesCode), ...compareTests(files) }
})
