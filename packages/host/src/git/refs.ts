import { type Failure, gitLines, Repository, RunStore } from "@specship/core/internal"
import { Effect } from "effect"

const prefix = "refs/specship/"

/** Keeps trees and commits that a resume may need from `git gc`. */
export const pinObjects = Effect.fnUntraced(function* (ids: ReadonlyArray<string>) {
  if (ids.length === 0) return
  const { id: run } = yield* RunStore
  const input = [...new Set(ids)].map((id) => `update ${prefix}${run}/${id} ${id}\n`).join("")
  yield* (yield* Repository).git(["update-ref", "--stdin"], { input })
})

/** Deletes the refs of the runs that match. */
export const unpinObjects = Effect.fnUntraced(function* (
  matches: (runId: string) => boolean,
): Effect.fn.Return<void, Failure, Repository> {
  const { git } = yield* Repository
  const refs = yield* gitLines(["for-each-ref", "--format=%(refname)", prefix])
  const input = refs.flatMap((ref) => (matches(ref.split("/")[2] ?? "") ? `delete ${ref}\n` : [])).join("")
  if (input !== "") yield* git(["update-ref", "--stdin"], { input })
})
