import { readdirSync, utimesSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "@effect/vitest"
import { Effect } from "effect"
import { temporaryFolder, writeSharedFile } from "../src/index.ts"

it.live("writing a shared file deletes only the old ones beside it", () =>
  Effect.gen(function* () {
    const folder = yield* temporaryFolder("test")
    for (const name of ["old", "recent"]) writeSharedFile(join(folder, name), "", 60_000)
    utimesSync(join(folder, "old"), 0, 0)
    writeSharedFile(join(folder, "new"), "", 60_000)
    expect(readdirSync(folder).toSorted()).toEqual(["new", "recent"])
  }),
)
