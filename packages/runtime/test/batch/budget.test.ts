import { it } from "@effect/vitest"
import { BatchListener, Environment, Settings } from "@specship/core/internal"
import { scriptedAgent, tempRepository } from "@specship/testkit"
import { Effect } from "effect"
import { describe, expect } from "vitest"
import { hasPostgres, temporaryDatabase } from "../../../queue/test/postgres.ts"
import { batch, resumeBatch } from "../../src/batch/index.ts"
import { worker } from "../../src/queue/index.ts"

const settings = { ...Settings.defaults, checks: [{ name: "test", run: "true", after: [], exclusive: false }] }
const usage = {
  inputTokens: 60,
  outputTokens: 0,
  cacheReadTokens: 0,
  cacheWriteTokens: 0,
  totalTokens: 60,
  costUsd: 0.7,
}

/** No run is over the budget alone. The second is stopped in the middle of a turn that would never end. */
const spendsTheBudget = Effect.fnUntraced(function* (budget: object, queue?: string) {
  const { dir: cwd, env } = yield* tempRepository({ "a.md": "# A\n", "b.md": "# B\n", "c.md": "# C\n" })
  const work = { write: { "made.txt": "made\n" }, tokens: 60, costUsd: 0.1 }
  const endless = ({ report }) =>
    Effect.andThen(
      Effect.sync(() => report({ _tag: "Usage", usage })),
      Effect.never,
    )
  const agent = scriptedAgent({ implement: [work, endless, { ...work, tokens: 45 }] })
  const custom = { settings, layer: agent.layer }
  const here = Effect.provideService(Environment, env)
  if (queue !== undefined) yield* Effect.forkScoped(here(worker({ cwd, queue }, custom)))

  const paused = yield* here(
    batch({ cwd, queue, specs: ["."], concurrency: 1, ...budget, complexity: "light" }, custom),
  )
  expect(paused.outcomes.map(({ result }) => [result.status, result.usage?.totalTokens])).toEqual([
    ["succeeded", 60],
    ["paused", 60],
    ["paused", undefined],
  ])
  expect(paused.failure).toMatchObject({ kind: "resumable", reason: "BudgetReached" })

  const resumed = yield* here(resumeBatch({ cwd, queue, batch: "latest" }, custom))
  expect(resumed.outcomes.map(({ result }) => result.status)).toEqual(["succeeded", "succeeded", "succeeded"])
  expect([resumed.failure, agent.turns("implement").length]).toEqual([null, 4])
})

const budgets = [{ maxTokens: 100 }, { maxCostUsd: 0.8 }]

it.live.each(budgets)("the budget %j pauses a batch, and a resume gets it again", (budget) => spendsTheBudget(budget))

/** The first turn spends the budget, and its reply comes at once. */
const startsNoFurtherTurn = Effect.fnUntraced(function* (queue?: string) {
  const { dir: cwd, env } = yield* tempRepository({ "a.md": "# A\n" })
  const agent = scriptedAgent({ implement: [{ write: { "made.txt": "made\n" }, tokens: 100 }] })
  const custom = { settings, layer: agent.layer }
  const here = Effect.provideService(Environment, env)
  if (queue !== undefined) yield* Effect.forkScoped(here(worker({ cwd, queue }, custom)))

  const paused = yield* here(batch({ cwd, queue, specs: ["."], maxTokens: 100, complexity: "light" }, custom))
  expect([paused.failure?.reason, agent.turns("review").length]).toEqual(["BudgetReached", 0])
  const resumed = yield* here(resumeBatch({ cwd, queue, batch: "latest" }, custom))
  expect([resumed.outcomes[0]?.result.status, agent.turns("implement").length]).toEqual(["succeeded", 1])
})

it.live("no turn starts once the budget is reached", () => startsNoFurtherTurn())

it.live("a batch with a budget says once that turns are not counted", () =>
  Effect.gen(function* () {
    const { dir: cwd, env } = yield* tempRepository({ "a.md": "# A\n" })
    const { layer } = scriptedAgent({ implement: [{ write: { "made.txt": "made\n" } }] })
    const notices: Array<string> = []
    yield* batch({ cwd, specs: ["."], maxTokens: 100, maxCostUsd: 1, complexity: "light" }, { settings, layer }).pipe(
      Effect.provideService(Environment, env),
      Effect.provideService(BatchListener, (event) => {
        if (event._tag === "Notice") notices.push(event.text)
      }),
    )
    expect(notices).toEqual([expect.stringContaining("no usage"), expect.stringContaining("no cost")])
  }),
)

describe.skipIf(!hasPostgres("the test of a budget on a queue"))("a queue's workers", () => {
  it.live("start no turn once the budget is reached", () => Effect.flatMap(temporaryDatabase, startsNoFurtherTurn))

  it.live.each(budgets)("share the budget %j", (budget) =>
    Effect.flatMap(temporaryDatabase, (queue) => spendsTheBudget(budget, queue)),
  )
})
