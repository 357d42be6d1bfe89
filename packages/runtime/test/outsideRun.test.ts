import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "@effect/vitest"
import { Environment, Forge, Processes, PullRequests, RunStore, Settings, Snapshot } from "@specship/core"
import { scriptedAgent, tempRepository } from "@specship/testkit"
import { Effect, Layer } from "effect"
import { batch } from "../src/batch/index.ts"
import { clean, discard, follow, land, resume, run } from "../src/index.ts"

const settings = { ...Settings.defaults, checks: [{ name: "test", run: "true", after: [], exclusive: false }] }
const url = "https://example.invalid/pull/1"

const tracker = Layer.mock(Forge, {
  check: Effect.succeed({ defaultBranch: "main" }),
  baseRemote: Effect.undefined,
  labelledIssues: () => Effect.succeed([7]),
  issue: (reference) => Effect.succeed({ number: 7, url, title: `Ticket ${reference}`, markdown: "# Greet\n" }),
  pullRequestContext: (reference) => Effect.succeed(`The context of ${reference}`),
  pullRequestTemplate: () => Effect.succeed(null),
  openPullRequest: () => Effect.succeed(url),
})

/** A repository with a remote, and a customisation that notes each child and each file written to a run folder. */
const setUp = Effect.fnUntraced(function* (extra = Layer.empty, variables = {}) {
  const repository = yield* tempRepository({ "spec.md": "# Greet\n" })
  repository.git("clone", "--quiet", "--bare", ".", "../origin.git")
  repository.git("remote", "add", "origin", join(repository.scratch, "origin.git"))
  const seen: Array<string> = []
  const processes = Processes.useSync((standard) => ({
    ...standard,
    run: (command) => (seen.push(command.argv.join(" ")), standard.run(command)),
    start: (launch) => (seen.push(launch.argv.join(" ")), standard.start(launch)),
  }))
  const store = RunStore.useSync((standard) => ({
    ...standard,
    write: (name, ...rest) => (seen.push(`write ${name}`), standard.write(name, ...rest)),
  }))
  const agent = scriptedAgent({ implement: { write: { "greet.txt": "hi" } }, fix: { write: { "greet.txt": "hello" } } })
  const spies = Layer.merge(Layer.effect(Processes, processes), Layer.effect(RunStore, store))
  return {
    ...repository,
    cwd: repository.dir,
    custom: { settings, layer: Layer.mergeAll(agent.layer, tracker, spies, extra) },
    inside: Effect.provideService(Environment, { ...repository.env, ...variables }),
    takeSeen: () => seen.splice(0).join("\n"),
  }
})

it.live("a replaced Forge gives the issue and the pull request's context, also to a resume and a batch", () =>
  Effect.gen(function* () {
    const { cwd, custom, inside, read } = yield* setUp()
    const { status, runDir } = yield* inside(run({ cwd, issue: "ABC-7", pr: "12" }, custom))
    const title = () => JSON.parse(read(runDir, "workflow-checkpoint.json")).title
    expect([status, title()]).toEqual(["succeeded", "Ticket ABC-7"])
    expect(read(runDir, "pull-request.snapshot.md")).toBe("The context of 12")

    yield* inside(resume({ run: runDir, from: "snapshot" }, custom))
    expect(title()).toBe("Ticket 7")

    const { outcomes } = yield* inside(batch({ cwd, label: "ready" }, custom))
    expect(outcomes.map(({ result }) => result.status)).toEqual(["succeeded"])
  }),
)

it.live("land, clean and discard use the wrapped services", () =>
  Effect.gen(function* () {
    const { cwd, custom, inside, takeSeen } = yield* setUp()
    const { commit } = yield* inside(run({ cwd, spec: "spec.md" }, custom))
    takeSeen()

    expect((yield* inside(land({ cwd, runs: ["latest"] }, custom))).runs).toMatchObject([{ commit }])
    expect(takeSeen()).toMatch(/for-each-ref[^]* merge --ff-only[^]* post-merge/)
    expect(yield* inside(clean({ cwd, dryRun: true }, custom))).toMatchObject([{ outcome: "removed" }])
    expect(takeSeen()).toContain("git ")
    expect(yield* inside(discard({ cwd, runs: ["latest"] }, custom))).toMatchObject([{ failure: null }])
    expect(takeSeen()).toMatch(/write workflow-checkpoint.json[^]* branch -D /)
  }),
)

it.live("the post-merge hook does not get the configured agent's key", () =>
  Effect.gen(function* () {
    const { cwd, custom, inside } = yield* setUp(Layer.empty, { ANTHROPIC_API_KEY: "key" })
    yield* inside(run({ cwd, spec: "spec.md" }, custom))
    writeFileSync(join(cwd, ".git/hooks/post-merge"), 'echo "${ANTHROPIC_API_KEY-withheld}"', { mode: 0o755 })
    writeFileSync(join(cwd, "specship.json"), '{ "agent": "claude" }')
    expect((yield* inside(land({ cwd, runs: ["latest"] }))).runs).toMatchObject([{ hookOutput: "withheld" }])
  }),
)

it.live("nor does it get the key of the run's --agent", () =>
  Effect.gen(function* () {
    const { cwd, custom, inside } = yield* setUp(Layer.empty, { ANTHROPIC_API_KEY: "key" })
    yield* inside(run({ cwd, spec: "spec.md", agent: "claude" }, custom))
    writeFileSync(join(cwd, ".git/hooks/post-merge"), 'echo "${ANTHROPIC_API_KEY-withheld}"', { mode: 0o755 })
    expect((yield* inside(land({ cwd, runs: ["latest"] }, custom))).runs).toMatchObject([{ hookOutput: "withheld" }])
  }),
)

it.live("follow reads and replies through a replaced PullRequests", () =>
  Effect.gen(function* () {
    const replies = []
    const key = "comment:1"
    let pull
    const pullRequests = Layer.mock(PullRequests, {
      read: () => Effect.succeed(pull),
      checks: () => Effect.succeed({ failed: [], notices: [] }),
      reply: (_, reply) => Effect.sync(() => void replies.push(reply.text)),
      conversation: () =>
        Effect.succeed({
          requests: [{ key, heading: "A comment", text: "Say hello." }],
          answered: new Set(),
          places: new Map([[key, { url, thread: 1 }]]),
          notices: [],
        }),
    })
    const { cwd, custom, inside, git } = yield* setUp(pullRequests)
    const { branch, commit } = yield* inside(run({ cwd, spec: "spec.md", openPr: true }, custom))
    const base = { branch: "main", commit: git("rev-parse", "main") }
    pull = { number: 1, url, state: "open", mergeable: true, head: { branch, commit }, base }

    const followed = yield* inside(follow({ cwd, run: "latest", once: true }, custom))
    expect(git("show", `${followed.commit}:greet.txt`)).toBe("hello")
    expect(replies).toEqual([expect.stringContaining(`pushed ${followed.commit}`)])
  }),
)

it.live(
  "a layer that matters only in a run is built once for a spec file, and is not held between a batch's runs",
  () =>
    Effect.gen(function* () {
      const { cwd, inside } = yield* setUp()
      const log: Array<string> = []
      const holding = Effect.acquireRelease(
        Snapshot.useSync(({ title }) => log.push(`open ${title}`)),
        () => Effect.sync(() => log.push("close")),
      )
      const agent = scriptedAgent({ implement: { write: { "greet.txt": "hi" } } })
      const custom = { settings, layer: Layer.merge(agent.layer, Layer.effectDiscard(holding)) }

      yield* inside(run({ cwd, spec: "spec.md" }, custom))
      expect(log.splice(0)).toEqual(["open Greet", "close"])
      yield* inside(batch({ cwd, specs: ["spec.md"] }, custom))
      expect(log).toEqual(["open ", "close", "open Greet", "close"])
    }),
)
