// `follow --once` on a pull request with many comments, and on one whose CI failed with a long log.
import assert from "node:assert/strict"
import { Effect, Exit, Scope } from "effect"
import { bothWays, type Call, printGrowth, type Work } from "./support/growth.ts"
import { openPullRequest } from "./support/pullRequest.ts"
import { answerEach, reviewComment } from "./support/review.ts"
import { linesBeside } from "./support/sample.ts"

const scope = Scope.makeUnsafe()
type Opened = Awaited<ReturnType<typeof openPullRequest>>

const following = (setUp: (opened: Opened) => void, confirmMore: (opened: Opened) => void): ReturnType<Work> =>
  bothWays("follow", async (): Promise<Call> => {
    const opened = await openPullRequest({ eachTurn: answerEach }, scope)
    const { cwd, hub, pull, commit } = opened
    setUp(opened)
    const confirm = (stdout: string): void => {
      const result = JSON.parse(stdout)
      assert.deepEqual([result.status, result.commit], ["succeeded", hub.tipOf(pull.head.ref)])
      assert.notEqual(result.commit, commit)
      confirmMore(opened)
    }
    return { cwd, env: hub.env, args: ["latest", "--once"], request: { run: "latest", once: true }, confirm }
  })

/** GitHub asks for a second between writes, so this takes a second for each comment. */
const comments: Work = (count) =>
  following(
    ({ hub }) => Array.from({ length: count }, (_, n) => hub.comment(reviewComment(n))),
    ({ hub }) => {
      const replies = hub.reviewComments.slice(count)
      const numbers = replies.map(({ body }) => Number(/for number (\d+)/.exec(String(body))?.[1]))
      assert.deepEqual(
        numbers,
        hub.reviewComments.slice(0, count).map(({ id }) => id),
      )
      assert.deepEqual(
        numbers,
        replies.map((reply) => reply.in_reply_to_id),
      )
    },
  )

/** The test that fails is a tenth of the way in, and the agent has to hear of it. */
const log: Work = (megabytes) => {
  const at = "2026-01-02T03:04:05.0000000Z"
  const line = `${at} \u001B[32m✔\u001B[39m a line of output, about as long as a test runner makes them\n`
  const tenth = line.repeat((megabytes * 100_000) / Buffer.byteLength(line))
  const text = `${at} ##[group]Run npm test\n${tenth}${at} ✖ subtracts a negative number\n${tenth.repeat(9)}${at} ##[error]Exit code 1.\n`
  return following(
    ({ hub, commit }) => {
      hub.checkRuns[commit] = [{ id: 1, name: "test", status: "completed", conclusion: "failure" }]
      hub.logs[1] = text
    },
    ({ cwd, hub }) => {
      assert.equal(hub.comments.length, 1)

      assert.ok(linesBeside(cwd, "prompt").includes("✖ subtracts a negative number"), "the failure was left out")
    },
  )
}

await printGrowth({
  comments: { work: comments, usual: 50, unit: "comments" },
  log: { work: log, usual: 10, unit: "MB of CI log" },
})
await Effect.runPromise(Scope.close(scope, Exit.void))
