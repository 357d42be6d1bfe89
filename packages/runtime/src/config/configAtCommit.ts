import { createHash } from "node:crypto"
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs"
import { dirname, join, posix } from "node:path"
import { type Failure, gitEntries, onDisk, Repository, restate } from "@specship/core/internal"
import { temporaryFolder } from "@specship/host"
import { Effect } from "effect"
import { namesIn } from "./detect/files.ts"
import { inputFolders, lockfile, useOf } from "./detect/inputs.ts"
import { loadConfig } from "./loadSettings.ts"
import type { Project } from "./Project.ts"

/** The files in a commit that a project's config depends on. Paths are relative to the root. */
export type ConfigInputs = ReadonlyArray<{ readonly path: string; readonly blob: string; readonly isLink: boolean }>

const isRead = (path: string): boolean => useOf(path) === "text"

export const configInputsAt = Effect.fnUntraced(function* (
  project: Project,
  commit: string,
): Effect.fn.Return<ConfigInputs, Failure, Repository> {
  const folders = inputFolders(project)
  const args = ["ls-tree", "-z", "-t", commit, "--", ...folders.map((folder) => `./${folder}/`)]
  const listed = yield* (yield* Repository).git(args)
  return [...listed.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g)].flatMap(([, mode, blob = "", path = ""]) =>
    useOf(path) === null ? [] : { path, blob, isLink: mode === "120000" },
  )
})

const holdsBlob = (file: string, blob: string): boolean => {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false
  const bytes = readFileSync(file)
  const hash = createHash(blob.length === 40 ? "sha1" : "sha256")
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest("hex") === blob
}

const inputsIn = (project: Project): ReadonlyArray<string> =>
  inputFolders(project)
    .flatMap((folder) => namesIn({ ...project, folder }).map((name) => posix.join(folder, name)))
    .filter((path) => useOf(path) !== null)

/** Whether the checkout has these very files, and so the same config. It starts no process. */
export const hasInputs = (project: Project, inputs: ConfigInputs): boolean =>
  inputsIn(project).length === inputs.length &&
  inputs.every(({ path, blob }) =>
    isRead(path) ? holdsBlob(join(project.checkout, path), blob) : existsSync(join(project.checkout, path)),
  )

/** Blobs are read as UTF-8, which turns UTF-16 into two unreadable characters and ASCII with zero bytes between. */
const withoutUtf16 = (text: string): string =>
  text.startsWith("\uFFFD\uFFFD") ? text.slice(2).replaceAll("\0", "") : text

/** The config that a commit has. The files go into a temporary folder, since detection reads from the disk. */
export const configAtCommit = Effect.fnUntraced(function* (project: Project, commit: string, inputs: ConfigInputs) {
  const { checkout, readBlobs } = yield* Repository
  const copy = yield* temporaryFolder("config")
  const read = inputs.filter(({ path }) => isRead(path))
  const texts = yield* readBlobs(read.map(({ blob }) => blob))
  // A lockfile that git ignores is in no commit, and still tells which package manager is in use.
  const lockfiles = (yield* onDisk(checkout, () => inputsIn(project))).filter((path) =>
    lockfile.test(posix.basename(path)),
  )
  const listIgnored = ["--literal-pathspecs", "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--"]
  const listed = lockfiles.length === 0 ? [] : yield* gitEntries([...listIgnored, ...lockfiles])
  const ignored = listed.filter((path) => lockfiles.includes(path))
  yield* onDisk(copy, () => {
    const write = (path: string, content: string | Buffer): void => {
      mkdirSync(dirname(join(copy, path)), { recursive: true })
      writeFileSync(join(copy, path), content)
    }
    mkdirSync(join(copy, project.folder), { recursive: true })
    for (const [index, { path, isLink }] of read.entries()) {
      const own = join(checkout, path)
      if (!isLink) write(path, withoutUtf16(texts[index] ?? ""))
      else if (existsSync(own)) write(path, readFileSync(own))
    }
    for (const path of [...ignored, ...inputs.map((input) => input.path)])
      if (!isRead(path) && !existsSync(join(copy, path))) write(path, "")
  })
  return yield* Effect.mapError(loadConfig({ ...project, checkout: copy }), (failure) =>
    restate(failure, { message: failure.message.replaceAll(`${copy}/`, `${commit.slice(0, 8)}:`) }),
  )
}, Effect.scoped)
