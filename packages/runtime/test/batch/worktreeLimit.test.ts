import { existsSync } from "node:fs"
import { join } from "node:path"
import { it } from "@effect/vitest"
import { Environment, Settings } from "@specship/core/internal"
import { scriptedAgent, tempRepository } from "@specship/testkit"
import { Effect } from "effect"
import { expect } from "vitest"
import { batch, resumeBatch } from "../../src/batch/index.ts"
import { land } from "../../src/index.ts"

// The file is sparse, so it counts as 150 MB and takes no time to write.
const install = "dd if=/dev/null of=installed bs=1000000 seek=150"
const settings = {
  ...Settings.defaults,
  setup: { install, update: install },
  checks: [{ name: "test", run: "true", after: [], exclusive: false }],
}

it.live("a batch removes the worktrees of delivered runs once they are too large, and the runs still land", () =>
  Effect.gen(function* () {
    const files = { ".gitignore": "installed\n", "a.md": "# A\n", "b.md": "# B\n", "c.md": "# C\n" }
    const { dir: cwd, env, git } = yield* tempRepository(files)
    const { layer } = scriptedAgent({ implement: [{ write: { "a.txt": "a" } }, { write: { "b.txt": "b" } }, {}] })
    const here = Effect.provideService(Environment, env)
    const custom = { settings, layer }

    const { outcomes } = yield* here(batch({ cwd, specs: ["."], concurrency: 1, complexity: "light" }, custom))
    const results = outcomes.map(({ result }) => result)
    expect(results.map(({ status, worktree }) => [status, worktree && existsSync(worktree)])).toEqual([
      ["succeeded", true],
      ["succeeded", null],
      ["failed", true],
    ])
    const resumed = yield* here(resumeBatch({ cwd, batch: "latest" }, custom))
    expect(resumed.outcomes.map(({ result }) => result.worktree)).toEqual(results.map(({ worktree }) => worktree))

    const { runs } = yield* here(land({ cwd, runs: results.slice(0, 2).map(({ runDir }) => runDir ?? "") }, custom))
    expect(runs.map(({ failure }) => failure)).toEqual([null, null])
    expect(existsSync(join(cwd, "b.txt"))).toBe(true)
    expect(git("worktree", "list").split("\n")).toHaveLength(3)
  }),
)
