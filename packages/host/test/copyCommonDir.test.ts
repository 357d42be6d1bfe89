import { spawn } from "node:child_process"
import { once } from "node:events"
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "@effect/vitest"
import { tempRepository } from "@specship/testkit"
import { Effect } from "effect"
import { copyCommonDir } from "../src/git/copyCommonDir.ts"

// As git does when it updates a ref: write a merged table, replace the list, and delete the old table.
const keepMerging = `n=0; while :; do
  : > $((n + 1)).ref; printf '%s\\n' large.ref $((n + 1)).ref > tables.list.lock
  mv tables.list.lock tables.list; rm $n.ref; n=$((n + 1))
done`

it.live("a reftable that is being written is copied with every table that it lists", () =>
  Effect.gen(function* () {
    const { dir, scratch, write } = yield* tempRepository({})
    const [commonDir, copy] = [join(dir, ".git"), join(scratch, "copy")]
    write({
      ".git/reftable/tables.list": "large.ref\n0.ref\n",
      ".git/reftable/large.ref": "x".repeat(2_000_000),
      ".git/reftable/0.ref": "",
    })
    yield* Effect.acquireRelease(
      Effect.sync(() => spawn("sh", ["-c", keepMerging], { cwd: join(commonDir, "reftable"), detached: true })),
      (writer) => Effect.promise(() => (process.kill(-writer.pid!, "SIGKILL"), once(writer, "close"))),
    )
    for (const seen = new Set(); seen.size < 50;) {
      copyCommonDir(copy, commonDir, commonDir)
      const table = readFileSync(join(copy, "reftable", "tables.list"), "utf8").split("\n")[1]
      expect(existsSync(join(copy, "reftable", table)), table).toBe(true)
      seen.add(table)
    }
  }),
)
