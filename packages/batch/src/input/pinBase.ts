import { basename, join } from "node:path"
import { fetchTarget, Forge, listSome, placeOf, Repository } from "@specship/core/internal"
import { resolveBase } from "@specship/host"
import { Effect } from "effect"
import { emitNotice } from "../events.ts"
import type { BatchEntry } from "../record/Batch.ts"

const warnOfUncommittedChanges = Effect.fnUntraced(function* (entries: ReadonlyArray<BatchEntry>) {
  const { git, checkout } = yield* Repository
  const inputs = new Set(entries.map(({ source }) => placeOf(source)))
  const status = yield* git(["--no-optional-locks", "status", "--porcelain", "-z", "--no-renames", "-uall"])
  const paths = status.split("\0").flatMap((line) => (line === "" ? [] : line.slice(3)))
  const behind = paths.filter((path) => basename(path) !== "specship.json" && !inputs.has(join(checkout, path)))
  if (behind.length === 0) return
  yield* emitNotice(`The batch starts from HEAD, so uncommitted changes stay behind: ${listSome(behind)}`)
})

/** One commit for the whole batch, however the branch moves while it runs. */
export const pinBase = Effect.fnUntraced(function* (
  { base, openPr }: { readonly base?: string | undefined; readonly openPr?: boolean | undefined },
  entries: ReadonlyArray<BatchEntry>,
) {
  if (openPr) {
    const { defaultBranch } = yield* (yield* Forge).check
    const { branch, commit, fromFork } = yield* fetchTarget(base ?? defaultBranch)
    if (fromFork && entries.some(({ needs }) => needs.length > 0)) {
      yield* emitNotice(
        `A pull request cannot target a fork's branch. Each targets ${branch}, and shows its dependencies' commits until those are merged.`,
      )
    }
    return { base: commit, targetBranch: branch, ...(fromFork && { fromFork }) }
  }
  const resolved = yield* resolveBase(base ?? "HEAD", (yield* Repository).checkout)
  if (base === undefined) yield* warnOfUncommittedChanges(entries)
  return { base: resolved.commit, targetBranch: null }
})
