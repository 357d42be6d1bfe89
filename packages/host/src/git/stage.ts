import { diagnostic, gitLine, Repository, type Variables } from "@specship/core/internal"
import { Effect } from "effect"
import { type Change, nulSeparated, pathsOf } from "./status.ts"

/** Stages changes in an index, and gives the tree that it then holds. */
export const stage = Effect.fnUntraced(function* (
  where: { readonly cwd: string; readonly index: string; readonly env?: Variables },
  changes: ReadonlyArray<Change>,
) {
  const { git } = yield* Repository
  const unreadable = changes.find(({ path }) => path.includes("\uFFFD"))
  if (unreadable !== undefined) {
    return yield* diagnostic(
      { _tag: "FileSystemFailed", path: unreadable.path },
      `The name of the file ${unreadable.path} is not UTF-8, so it cannot be committed. Rename it, and resume.`,
    )
  }
  const deleted = nulSeparated(pathsOf(changes.filter(({ kind }) => kind === "deleted")))
  const written = nulSeparated(pathsOf(changes.filter(({ kind }) => kind !== "deleted")))
  if (deleted !== "") yield* git(["update-index", "--force-remove", "-z", "--stdin"], { ...where, input: deleted })
  if (written !== "") {
    yield* git(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { ...where, input: written })
  }
  for (const mode of [true, false]) {
    const input = nulSeparated(pathsOf(changes.filter(({ isExecutable }) => isExecutable === mode)))
    if (input !== "") yield* git(["update-index", `--chmod=${mode ? "+" : "-"}x`, "-z", "--stdin"], { ...where, input })
  }
  return yield* gitLine(["write-tree"], where)
})
