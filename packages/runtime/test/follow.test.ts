import { assert, it } from "@effect/vitest"
import { Environment, Settings } from "@specship/core"
import { tempRepository } from "@specship/testkit"
import { Clock, Duration, Effect } from "effect"
import { githubServer, refusal } from "../../github/test/githubServer.ts"
import { logExcerpt } from "../src/follow/logExcerpt.ts"
import { follow } from "../src/index.ts"

it.live("waits out a long rate limit, and then waits longer and longer for CI that never comes", () =>
  Effect.gen(function* () {
    const hub = yield* githubServer
    const repository = yield* tempRepository()
    const pull = hub.addPull({ head: { ref: "work", label: "owner:work", sha: "abc" }, mergeable: true })
    hub.fail("GET /pulls/{pull_number}", refusal(429, "Too many requests", { "retry-after": "3000" }))

    const real = yield* Clock.clockWith(Effect.succeed)
    const waits: Array<number> = []
    const sleep = (wait: Duration.Duration) => {
      // That is the deadline of a git command.
      if (Duration.toSeconds(wait) === Settings.defaults.limits.checkTimeoutSeconds) return real.sleep(wait)
      if (waits.push(Duration.toSeconds(wait)) === 8) pull.state = "closed"
      return Effect.void
    }
    const result = yield* follow({ cwd: repository.dir, pr: "100" }, { settings: Settings.defaults }).pipe(
      Effect.provideService(Environment, { ...repository.env, ...hub.env }),
      Effect.provideService(Clock.Clock, Object.create(real, { sleep: { value: sleep } })),
    )
    assert.deepInclude(result, { failure: null, runDir: null, follow: { state: "closed", revisions: 0, replies: 0 } })
    assert.deepStrictEqual(waits, [3000, 2, 4, 8, 16, 32, 60, 60])
  }),
)

it("keeps the failing step's command, its first failure and its end", () => {
  const noise = "ok\n".repeat(500)
  const log = `##[group]Run npm ci\nError: harmless\n${noise}##[group]Run npm test\n${noise}not ok 7\n  expected 2\n${noise}##[error]Exit 1`
  const excerpt = logExcerpt(log)
  assert.match(excerpt, /^\[…\]\n##\[group\]Run npm test\n[^]*not ok 7\n {2}expected 2\n[^]*Exit 1$/)
  assert.isBelow(excerpt.length, 500)
})
