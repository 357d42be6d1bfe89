import { rmSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "@effect/vitest"
import { tempRepository, testServices } from "@specship/testkit"
import { Effect } from "effect"
import * as fc from "fast-check"
import { statusOf } from "../src/git/status.ts"

const name = fc.string({ unit: fc.constantFrom(...Array.from("ab1?!# \t\n\"'\\*-é仕😀")), minLength: 1, maxLength: 6 })

it.live("git's status is read rightly for any file name", () =>
  Effect.gen(function* () {
    const sample = yield* Effect.promise(async () => fc.sample(name, { seed: 11, numRuns: 200 }))
    const names = [...new Set(sample)]
    const kinds = ["modified", "deleted", "untracked"]
    const expected = names.map((path, index) => ({ path, kind: kinds[index % 3] }))
    const files = (kind, text) =>
      Object.fromEntries(expected.filter((each) => each.kind !== kind).map(({ path }) => [path, text]))

    const repository = yield* tempRepository(files("untracked", "before"))
    repository.write(files("deleted", "after"))
    for (const { path, kind } of expected) if (kind === "deleted") rmSync(join(repository.dir, path))

    const status = yield* Effect.provide(statusOf(repository.dir), testServices(repository))
    expect(status).toMatchObject({ branch: "main", head: repository.git("rev-parse", "HEAD"), staged: [] })
    expect(new Set(status.changes)).toEqual(new Set(expected))
  }),
)
