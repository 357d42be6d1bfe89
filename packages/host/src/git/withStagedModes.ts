import { lstatSync, type Stats } from "node:fs"
import { join } from "node:path"
import { gitLine, Repository } from "@specship/core/internal"
import { Effect } from "effect"
import { orElse } from "../orElse.ts"
import { configValue } from "./configValue.ts"
import type { Change, Status } from "./status.ts"

const ignoresModes = Effect.fnUntraced(function* (cwd: string) {
  const setting = (yield* configValue(yield* Repository, "core.filemode")) ?? "true"
  return setting !== "true" && (yield* gitLine(["config", "--type=bool", "core.fileMode"], { cwd })) === "false"
})

/** Whether each regular file in an index is executable. */
const modesIn = Effect.fnUntraced(function* (where: { readonly cwd: string; readonly index?: string }) {
  const listed = yield* (yield* Repository).git(["ls-files", "--stage", "-z"], where)
  const entries = listed.matchAll(/(?<=^|\0)100(\d+) \w+ 0\t([^\0]+)/g)
  return new Map(entries.map(([, mode, path = ""]) => [path, mode === "755"]))
})

/**
 * With `core.fileMode` off, git takes a file's mode from the index alone. So this adds the modes that were staged in the
 * checkout's own index to a status against a private one. A new file that is executable on disk counts too.
 * `added` gives the new files that the private index already holds.
 */
export const withStagedModes = Effect.fnUntraced(function* <E, R>(
  cwd: string,
  index: string,
  status: Status,
  added: Effect.Effect<ReadonlyArray<string>, E, R>,
) {
  if (!(yield* ignoresModes(cwd))) return status
  const [staged, recorded] = yield* Effect.all([modesIn({ cwd }), modesIn({ cwd, index })], { concurrency: 2 })
  const statOf = (path: string): Stats | null => orElse(null, () => lstatSync(join(cwd, path)))
  const hasBit = (path: string): boolean => ((statOf(path)?.mode ?? 0) & 0o100) !== 0
  // Some file systems show every file as executable, even git's own.
  const hasModes = !hasBit(".git")

  const changes = new Map(status.changes.map((change) => [change.path, change]))
  const setMode = (change: Change, isExecutable: boolean): void => {
    if (change.kind !== "deleted" && statOf(change.path)?.isFile())
      changes.set(change.path, { ...change, isExecutable })
  }
  for (const change of status.changes) {
    const { path, kind } = change
    if (kind === "untracked" && (staged.get(path) || (hasModes && hasBit(path)))) setMode(change, true)
  }
  for (const path of hasModes ? yield* added : []) if (staged.has(path) && hasBit(path)) staged.set(path, true)
  for (const [path, isExecutable] of staged) {
    if (recorded.get(path) === !isExecutable) setMode(changes.get(path) ?? { path, kind: "modified" }, isExecutable)
  }
  return { ...status, changes: [...changes.values()] }
})
