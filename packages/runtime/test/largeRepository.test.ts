import { expect, it } from "@effect/vitest"
import { Environment, Settings, turn } from "@specship/core"
import { scriptedAgent, tempRepository } from "@specship/testkit"
import { Effect } from "effect"
import { clean, run } from "../src/index.ts"

// Long names make the index large with few files.
const folder = ["a", "b", "c"].map((letter) => letter.repeat(200)).join("/")
const manyFiles = Object.fromEntries(Array.from({ length: 900 }, (_, n) => [`${folder}/${n}.txt`, ""]))

it.live("a workflow that only reads still ends with a whole worktree", () =>
  Effect.gen(function* () {
    const {
      dir: cwd,
      env,
      git,
      read,
    } = yield* tempRepository({
      ...manyFiles,
      ".gitattributes": "spec.md filter=slow\n",
      "spec.md": "# Greet\n",
    })
    git("config", "filter.slow.smudge", "case $PWD in *-specship-greet-*) sleep 1 ;; esac; cat")
    const { layer } = scriptedAgent({})
    const custom = { settings: Settings.defaults, layer, workflow: Effect.asVoid(turn("review", "Read it.")) }
    const inside = Effect.provideService(Environment, env)

    const result = yield* inside(run({ cwd, spec: "spec.md" }, custom))
    // This removes the spare reading copy.
    yield* inside(clean({ cwd }))
    expect(result).toMatchObject({ status: "unverified", branch: expect.any(String) })
    expect(read(result.worktree, "spec.md")).toBe("# Greet\n")
  }),
)
