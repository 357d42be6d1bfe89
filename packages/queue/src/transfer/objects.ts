import { readFileSync, statSync } from "node:fs"
import { join } from "node:path"
import {
  type Checkpoint,
  diagnostic,
  encodeCheckpoint,
  type Failure,
  gitLine,
  onDisk,
  Repository,
} from "@specship/core/internal"
import { temporaryFolder } from "@specship/host"
import { Effect } from "effect"

const maxPackMb = 100

/** Every hash in a checkpoint. Steps may hold trees too, as a loop does for its earlier verdicts, so no list of fields would do. */
export const hashesIn = (checkpoint: Checkpoint): ReadonlyArray<string> => [
  ...new Set(encodeCheckpoint(checkpoint).match(/(?<=")(?:[\da-f]{40}|[\da-f]{64})(?=")/g)),
]

/** Those of the hashes that are commits or trees of this clone. */
export const commitsAndTrees = Effect.fnUntraced(function* (hashes: ReadonlyArray<string>) {
  if (hashes.length === 0) return []
  const input = hashes.map((hash) => `${hash}\n`).join("")
  const listed = yield* (yield* Repository).git(["cat-file", "--batch-check"], { input })
  return Array.from(listed.matchAll(/^(\w+) (?:commit|tree) /gm), ([, hash = ""]) => hash)
})

/** A pack of all that `tips` hold and `known` do not, or `null` if that is nothing. */
export const pack = Effect.fnUntraced(function* (tips: ReadonlyArray<string>, known: ReadonlyArray<string>) {
  const { commonDir } = yield* Repository
  // In the git folder, because git moves the finished pack there from its own.
  const dir = yield* temporaryFolder("pack", commonDir)
  // Git leaves out what a known commit holds only when it comes to that commit, so its tree is named too.
  const input = [...tips, ...known.flatMap((id) => [`^${id}`, `^${id}^{tree}`])].map((line) => `${line}\n`).join("")
  const options = ["-c", "pack.packSizeLimit=0", "pack-objects", "--revs", "--quiet", "--non-empty"]
  const name = yield* gitLine([...options, join(dir, "work")], { input })
  if (name === "") return null
  const file = join(dir, `work-${name}.pack`)
  if ((yield* onDisk(file, () => statSync(file).size)) <= maxPackMb * 1024 * 1024) {
    return yield* onDisk(file, () => readFileSync(file))
  }
  return yield* diagnostic(
    { _tag: "Refused" },
    `One step added over ${maxPackMb} MB to the work, which is too much to go through the queue. Have git ignore what was generated, or run this spec with "specship run".`,
  )
}, Effect.scoped)

export const unpack = (packs: ReadonlyArray<Buffer>): Effect.Effect<void, Failure, Repository> =>
  Repository.use(({ git }) =>
    Effect.forEach(packs, (input) => git(["unpack-objects", "-q"], { input }), { discard: true }),
  )
