// An hour of following an idle pull request, on a clock that skips the waits.
import assert from "node:assert/strict"
import { Clock, Duration, Effect } from "effect"
import { Environment } from "../packages/core/dist/index.js"
import { by } from "../packages/github/test/githubServer.ts"
import { follow } from "../packages/runtime/dist/index.js"
import { printHead, printRow } from "./support/measure.ts"
import { openPullRequest } from "./support/pullRequest.ts"
import { env, linesBeside, logTurn } from "./support/sample.ts"

const hourMs = 3_600_000
const longestWaitMs = 60_000

const measure = Effect.gen(function* () {
  const scope = yield* Effect.scope
  const { cwd, hub, pull, commit } = yield* Effect.promise(() => openPullRequest({ eachTurn: logTurn }, scope))
  const turnsBefore = linesBeside(cwd, "turns").length

  // It has been reviewed, a stranger has had a say, and CI is green.
  hub.resolved.add(hub.comment({ body: "Is this right?", path: "sub.js", line: 1 }).id)
  hub.comment({ body: "When is this released?", ...by("stranger") })
  hub.checkRuns[commit] = [{ id: 1, name: "test", status: "completed", conclusion: "success" }]

  const real = yield* Clock.clockWith(Effect.succeed)
  let skippedMs = 0
  const skip = (ms: number): void => {
    if ((skippedMs += ms) >= hourMs) Object.assign(pull, { state: "closed", merged: true })
  }
  const fast: Clock.Clock = Object.create(real, {
    currentTimeMillis: { value: Effect.sync(() => Date.now() + skippedMs) },
    // Longer ones are the deadlines of processes.
    sleep: {
      value: (wait: Duration.Duration) =>
        Duration.toMillis(wait) > longestWaitMs ? real.sleep(wait) : Effect.sync(() => skip(Duration.toMillis(wait))),
    },
  })
  const result = yield* follow({ cwd, run: "latest" }).pipe(
    Effect.provideService(Environment, { ...env, ...hub.env }),
    Effect.provideService(Clock.Clock, fast),
  )
  assert.deepEqual([result.failure, result.follow.state], [null, "merged"])

  const turns = linesBeside(cwd, "turns").length - turnsBefore
  printHead("an hour of following an idle pull request", "measured", "goal")
  printRow("turns", String(turns), "none")
  printRow("requests that count against the rate limit", `${hub.counted()} of ${hub.requests.length}`, "under 100")
  if (turns > 0 || hub.counted() >= 100) process.exitCode = 1
})

await Effect.runPromise(Effect.scoped(measure))
