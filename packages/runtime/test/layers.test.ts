import { execFileSync } from "node:child_process"
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "@effect/vitest"
import * as core from "@specship/core"
import { scriptedAgent, tempRepository } from "@specship/testkit"
import { Context, Effect, Layer, Record } from "effect"
import { run } from "../src/index.ts"

const greeting = { write: { "greet.txt": "hello\n" } }
const approved = { approved: true, findings: "" }
const checkOf = (command) => [{ name: "test", run: command, after: [], exclusive: false }]

/** One run in a new repository, whose check writes a line to `$LOG` each time. */
const runWith = Effect.fnUntraced(function* (layer, { workflow, settings, script, request } = {}) {
  const repository = yield* tempRepository({ "spec.md": "# Greet\n\n## Acceptance criteria\n\n- Says hello\n" })
  repository.git("clone", "--quiet", "--bare", ".", "../origin.git")
  repository.git("remote", "add", "origin", join(repository.scratch, "origin.git"))
  const LOG = join(repository.scratch, "log")
  writeFileSync(LOG, "")
  const agent = scriptedAgent({
    implement: greeting,
    scope: "AC-1: MET - greet.txt\nSCOPE_DECISION: COMPLETE",
    ...script,
  })
  const custom = {
    workflow,
    layer: Layer.provideMerge(layer, agent.layer),
    settings: { ...core.Settings.defaults, checks: checkOf("echo ran >> $LOG"), ...settings },
  }
  const result = yield* run({ cwd: repository.dir, spec: "spec.md", ...request }, custom).pipe(
    Effect.provideService(core.Environment, { ...repository.env, LOG }),
  )
  return { ...repository, result, agent, checkRuns: readFileSync(LOG, "utf8").split("\n").length - 1 }
})

/** Wraps every member of a service, and notes each use with its arguments. */
const spyOn = (service, calls) =>
  Layer.effect(
    service,
    service.useSync((standard) =>
      Record.map(standard, (member, name) => {
        if (Effect.isEffect(member)) return Effect.suspend(() => (calls.push([name]), member))
        return typeof member === "function" ? (...args) => (calls.push([name, ...args]), member(...args)) : member
      }),
    ),
  )

const forge = Layer.mock(core.Forge, {
  check: Effect.succeed({ defaultBranch: "main" }),
  pullRequestTemplate: () => Effect.succeed(null),
  openPullRequest: () => Effect.succeed("https://example.invalid/pull/1"),
})

it.live("a standard run uses the replacement of every service and phase", () =>
  Effect.gen(function* () {
    const expected = {
      Agent: ["check", "run"],
      Checkouts: ["prepareAhead", "withTree"],
      Committer: ["commit"],
      Deliver: ["ship"],
      Forge: ["check", "openPullRequest"],
      Implement: ["start"],
      Journal: ["amend", "emit", "save"],
      Locks: ["holding"],
      Plan: ["settle"],
      Preflight: ["baseline", "prove"],
      Processes: ["run"],
      Prompts: ["implement", "plan", "review", "scope", "triage"],
      Report: ["write"],
      Reporter: ["pullRequestText", "write"],
      Repository: ["diff", "git", "savePatch"],
      Review: ["quality", "scope"],
      RunStore: ["append", "read", "write"],
      Secrets: ["redact"],
      Triage: ["rate"],
      TurnGuard: ["read", "watchMainClone", "write"],
      Upstream: ["fetch", "push"],
      Verifier: ["baseline", "inspect", "runChecks"],
      Verify: ["judge"],
      Workspace: ["reading", "writing"],
      Worktrees: ["current", "prepare", "setUp"],
    }
    const calls = Record.map(expected, () => [])
    const spies = Layer.mergeAll(
      ...Object.entries(core).flatMap(([name, service]) => (name in calls ? [spyOn(service, calls[name])] : [])),
    )
    const settings = { setup: { install: "echo set-up", update: "echo set-up" } }
    const { result } = yield* runWith(Layer.provide(spies, forge), { settings, request: { openPr: true } })

    expect(result).toMatchObject({ status: "succeeded", pullRequest: "https://example.invalid/pull/1" })
    expect(Record.map(calls, (list) => list.map(([member]) => member))).toEqual(
      Record.map(expected, (members) => expect.arrayContaining(members)),
    )
    // The standard services, which were built before the replacements, use them too.
    const started = calls.Processes.map(([, { argv = [] }]) => argv.join(" ")).join("\n")
    for (const child of ["echo set-up", "echo ran", " status ", " commit ", " push "]) expect(started).toContain(child)
    expect(calls.RunStore.map(([, name]) => name)).toEqual(
      expect.arrayContaining(["workflow-checkpoint.json", "report.md"]),
    )
    expect(calls.Secrets.map(([, text]) => text).join()).toContain("Says hello")
    expect(calls.Locks.map(([, name]) => name.split(" ")[0])).toEqual(expect.arrayContaining(["baseline", "worktrees"]))
  }),
)

const replacing = (service, members) =>
  Layer.effect(
    service,
    service.useSync((standard) => ({ ...standard, ...members })),
  )

it.live("a replaced baseline is the only one that runs", () =>
  Effect.gen(function* () {
    const { result, checkRuns } = yield* runWith(
      replacing(core.Preflight, { baseline: Effect.void, prove: Effect.void }),
    )
    expect([result.status, checkRuns]).toEqual(["succeeded", 1])
  }),
)

it.live.each([
  [true, "succeeded"],
  [false, "failed"],
])("the verdict of a replaced Verify is all that counts (approved: %s)", ([isApproved, status]) =>
  Effect.gen(function* () {
    const layer = Layer.succeed(core.Verify, { judge: Effect.succeed({ approved: isApproved, findings: "Mine" }) })
    const { result, checkRuns } = yield* runWith(layer, { script: { fix: "No." } })
    expect([result.status, result.commit !== null, checkRuns]).toEqual([status, isApproved, 1])
  }),
)

it.live("replaced phases only give their results, and the run records them", () =>
  Effect.gen(function* () {
    const write = ({ cwd }) => Effect.sync(() => writeFileSync(join(cwd, "mine.txt"), "mine\n"))
    const commit = core.Worktrees.use(({ current }) =>
      Effect.flatMap(Effect.all([current, core.Environment]), ([{ worktree }, env]) =>
        Effect.sync(() => execFileSync("git", ["commit", "-m", "By my own phase"], { cwd: worktree.path, env })),
      ),
    )
    const evidence = [{ id: "AC-1", verdict: "met", evidence: "my-own-evidence in mine.txt" }]
    const { result, agent, read, git } = yield* runWith(
      Layer.mergeAll(
        Layer.succeed(core.Triage, { rate: Effect.succeed("thorough") }),
        Layer.succeed(core.Plan, { settle: (complexity) => Effect.succeed(`A ${complexity} plan`) }),
        replacing(core.Implement, { start: () => core.Workspace.use(({ writing }) => writing("mine", write)) }),
        Layer.succeed(core.Review, {
          scope: () => Effect.succeed({ ...approved, evidence }),
          quality: () => Effect.succeed(approved),
        }),
        Layer.succeed(core.Deliver, { ship: commit }),
      ),
    )
    expect([result.status, git("log", "-1", "--format=%s", result.commit)]).toEqual(["succeeded", "By my own phase"])
    expect(["triage", "plan", "implement", "scope", "review"].flatMap(agent.turns)).toEqual([])
    expect(read(result.runDir, "plan.md")).toBe("A thorough plan")
    expect(read(result.runDir, "report.md")).toContain("my-own-evidence")
  }),
)

it.live("replaced settings choose the checks and the agent", () =>
  Effect.gen(function* () {
    const repository = yield* tempRepository({ "spec.md": "# Greet\n" })
    const script =
      "echo hi > $([ $SPECSHIP_ACCESS = write ] && echo greet.txt || echo /dev/null); echo SCOPE_DECISION: COMPLETE; echo REVIEW_DECISION: APPROVE"
    const layer = replacing(core.Settings, {
      checks: checkOf("true"),
      agent: { type: "command", command: ["sh", "-c", script] },
    })
    const result = yield* run(
      { cwd: repository.dir, spec: "spec.md", complexity: "light" },
      { layer, settings: core.Settings.defaults },
    ).pipe(Effect.provideService(core.Environment, repository.env))
    expect(result).toMatchObject({ status: "succeeded", checks: [{ name: "test", result: "passed" }] })
  }),
)

it.live("a workflow uses a service of its own, and keeps what a command rewrites in a clean checkout", () =>
  Effect.gen(function* () {
    class Formatter extends Context.Service()("Formatter") {}
    const workflow = Effect.gen(function* () {
      const { script } = yield* Formatter
      yield* (yield* core.Implement).start(null)
      const processes = yield* core.Processes
      const { changed } = yield* (yield* core.Workspace).commanding("the formatter", (cwd, env) =>
        processes.run({ argv: ["sh", "-c", script], cwd, env }),
      )
      expect(changed).toEqual(["greet.txt"])
      yield* (yield* core.Deliver).ship
    })
    const layer = Layer.succeed(Formatter, { script: "echo HELLO > greet.txt; touch scratch" })
    const { result, git } = yield* runWith(layer, { workflow })
    expect([git("show", "--format=", "--name-only", result.commit), git("show", `${result.commit}:greet.txt`)]).toEqual(
      ["greet.txt", "HELLO"],
    )
  }),
)

it.live("a workflow without the test review gate leaves a concern standing", () =>
  Effect.gen(function* () {
    const workflow = Effect.gen(function* () {
      yield* (yield* core.Implement).start(null)
      yield* (yield* core.Deliver).ship
    })
    const script = { implement: { write: { "greet.ts": "// @ts-nocheck\n" } } }
    const { result, agent } = yield* runWith(Layer.empty, { workflow, script })
    expect([result.status, agent.turns("test-review").length]).toEqual(["unverified", 0])
  }),
)
