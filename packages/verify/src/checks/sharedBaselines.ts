import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { type Diagnostic, fingerprint, Locks, onDisk, RunState, RunStore, Settings } from "@specship/core/internal"
import { writeSharedFile } from "@specship/host"
import { Effect, Option, Schema } from "effect"
import { Digest, digestVersion } from "../failures/Digest.ts"
import { TestResult } from "../results/TestResult.ts"

/** A baseline as the runs of one repository share it. A check that passed has no `digest`. */
const SharedBaseline = Schema.Struct({
  checks: Schema.Array(
    Schema.Struct({
      name: Schema.String,
      command: Schema.String,
      excerpt: Schema.String,
      digest: Schema.NullOr(Digest),
      tests: Schema.NullOr(Schema.Array(TestResult)),
    }),
  ),
  rewritten: Schema.Array(Schema.String),
  created: Schema.Array(Schema.String),
})
export type SharedBaseline = typeof SharedBaseline.Type

/** `endedAt` is in milliseconds since the epoch. */
const Stored = Schema.fromJsonString(Schema.Struct({ ...SharedBaseline.fields, endedAt: Schema.Finite }))

const read = (file: string): Effect.Effect<Option.Option<typeof Stored.Type>, Diagnostic> =>
  onDisk(file, () =>
    existsSync(file) ? Schema.decodeUnknownOption(Stored)(readFileSync(file, "utf8")) : Option.none(),
  )

/** By then, few runs start from the same tree. */
const keptMs = 7 * 24 * 60 * 60 * 1000

const write = (file: string, baseline: SharedBaseline): Effect.Effect<void, Diagnostic> =>
  onDisk(file, () => writeSharedFile(file, JSON.stringify({ ...baseline, endedAt: Date.now() }), keptMs))

const fileFor = Effect.fnUntraced(function* (tree: string) {
  const { checks, setup, copy, folder } = yield* Settings
  const key = fingerprint(JSON.stringify([digestVersion, tree, setup?.install, copy, checks, folder]))
  return join((yield* RunStore).sharedDir, "baselines", `${key}.json`)
})

/** A tree that has passed is the next base once it lands, or another spec builds on it. */
export const shareBaseline = Effect.fnUntraced(function* (tree: string, passed: SharedBaseline) {
  yield* write(yield* fileFor(tree), passed)
})

/**
 * Measures the baseline, unless a run has done so for the same tree and commands. A failure may be an outage that is
 * over by now, so it is shared only with the runs that were already going when it was measured.
 */
export const sharingBaseline = Effect.fnUntraced(function* <E, R>(
  tree: string,
  measure: Effect.Effect<SharedBaseline, E, R>,
) {
  const { heldSince } = yield* RunState
  const file = yield* fileFor(tree)
  return yield* Effect.gen(function* () {
    const usable = Option.filter(
      yield* read(file),
      (earlier) => earlier.endedAt >= heldSince || earlier.checks.every(({ digest }) => digest === null),
    )
    return Option.isSome(usable) ? usable.value : yield* Effect.tap(measure, (measured) => write(file, measured))
  }).pipe((yield* Locks).holding(`baseline ${file}`))
})
