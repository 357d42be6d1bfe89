import { statSync } from "node:fs"
import { resolve } from "node:path"
import type { Failure } from "@specship/core/internal"
import { findRunFolder, type Layout, listRunFolders, locate, readCheckpoint, runFolderAt } from "@specship/host"
import { Effect } from "effect"

/** A batch fixes its ids beforehand, so only the checkpoints tell which run started last. */
const findLatest = Effect.fnUntraced(function* (layout: Layout) {
  const dirs = yield* listRunFolders(layout)
  const times = yield* Effect.forEach(dirs, (dir) =>
    Effect.match(readCheckpoint(dir), {
      onSuccess: ({ startedAt }) => startedAt,
      onFailure: () => statSync(dir).mtimeMs,
    }),
  )
  return dirs[times.indexOf(Math.max(...times))] ?? (yield* findRunFolder(layout, undefined))
})

/** Finds a run by its folder from anywhere, or by its id from inside its repository. `latest`, or no name, started last. */
export const findRun = Effect.fnUntraced(function* (
  from: string | undefined,
  reference = "latest",
): Effect.fn.Return<string, Failure> {
  const cwd = resolve(from ?? ".")
  if (reference === "latest") return yield* findLatest(yield* locate(cwd))
  return runFolderAt(cwd, reference) ?? (yield* findRunFolder(yield* locate(cwd), reference))
})
