import { spawn } from "node:child_process"
import { rmSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, onTestFinished, test } from "vitest"
import { hang, isRunning, spec, world, writeGreeting, unconfined } from "./world.ts"

const pausesOnce = { implement: ["exit 69", writeGreeting] }
const checkpointOf = (w, { runDir }) => w.read(runDir, "workflow-checkpoint.json")

describe("an unfinished turn", () => {
  test("is retried from a clean tree, then pauses", async () => {
    const messy =
      "[ ! -e mess.txt ] || exit 1; echo mess > mess.txt; echo x >> old.txt; git add -A; git commit -qm x; exit 75"
    const w = world({ agent: { implement: [messy, messy, writeGreeting] }, config: { limits: { retries: 1 } } })
    const paused = await w.run()
    expect(paused).toMatchObject({ code: 75, failure: { reason: "RetriesExhausted", phase: "implement" } })
    expect(paused.stderr).toContain(`--resume-from ${paused.runDir}`)
    expect(w.saved(paused, "rolled-back")).toContain("+mess")
    const run = await w.resume(paused)
    expect([run.code, w.changedBy(run), w.calls("plan")]).toEqual([0, ["greet.txt"], 1])
  })

  test.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
    ["SIGHUP", 129],
    ["SIGKILL", null],
  ] as const)("is rolled back after %s", async (signal, code) => {
    const escapes = "mkdir cache; echo x > cache/x; setsid sleep 300 & echo $! > $SCRATCH/daemon.pid"
    const w = world({
      files: { ".gitignore": "cache/\n" },
      agent: { implement: [`${escapes}; ${hang}`, writeGreeting] },
    })
    const { child, ended } = w.startRun()
    const pids = [await w.pid(), await w.pid("daemon")]
    child.kill(signal)
    expect((await ended).code).toBe(code)
    const run = await w.resume(w.runDirs()[0])
    expect([run.code, w.changedBy(run), pids.some(isRunning)]).toEqual([0, ["greet.txt"], false])
    expect(w.saved(run, "rolled-back")).toContain("+unfinished")
    expect(w.prompt("review")).toContain("cache/")
  })

  test("that times out keeps its edits", async () => {
    const w = world({ agent: { implement: hang }, config: { limits: { turnTimeoutSeconds: 3 } } })
    const run = await w.run("--complexity", "light")
    expect(run).toMatchObject({ code: 1, failure: { reason: "TurnTimedOut" } })
    expect([w.has(run.worktree, "draft.txt"), isRunning(await w.pid())]).toEqual([true, false])
  })

  test("is paused by the time budget", async () => {
    const w = world({ agent: { implement: hang }, config: { limits: { runSeconds: 2 } } })
    expect(await w.run()).toMatchObject({ code: 75, failure: { reason: "BudgetReached" } })
  })
})

describe("after kill -9", () => {
  test("a stranger that has a leftover's id is left alone, and a person's commit is kept", async () => {
    const w = world({ agent: { implement: [hang, writeGreeting] } })
    const { child, ended } = w.startRun()
    await w.pid()
    child.kill("SIGKILL")
    await ended
    const [runDir] = w.runDirs()
    const stranger = spawn("sleep", ["300"], { detached: true })
    onTestFinished(() => void stranger.kill())
    w.write({ [join(runDir, "processes.log")]: `${w.read(runDir, "processes.log")}${stranger.pid} 12345\n` })
    const { path } = JSON.parse(checkpointOf(w, { runDir })).worktree
    w.write({ [join(path, "mine.txt")]: "mine\n" })
    w.git("-C", path, "add", "mine.txt")
    w.git("-C", path, "commit", "-m", "Mine")

    const run = await w.resume(runDir)
    expect([run.code, isRunning(stranger.pid), w.changedBy(run)]).toEqual([0, true, ["greet.txt", "mine.txt"]])
    expect(w.git("log", "--format=%s", `${w.base}..${run.commit}`)).toBe("Greet by name\nMine")
  })

  test("in a commit hook, there is one commit and no turn is repeated", async () => {
    const w = world()
    w.write({
      ".git/hooks/post-commit":
        "#!/bin/sh\n[ -e $SCRATCH/hook.pid ] && exit 0; echo $$ > $SCRATCH/hook.pid; sleep 300\n",
    })
    const { child, ended } = w.startRun()
    const hook = await w.pid("hook")
    child.kill("SIGKILL")
    await ended
    const run = await w.resume(w.runDirs()[0])
    expect([run.code, isRunning(hook), w.calls("review")]).toEqual([0, false, 1])
    expect(w.git("rev-list", "--count", `${w.base}..${run.branch}`)).toBe("1")
  })
})

describe("a resume", () => {
  test("is refused without touching the checkpoint", async () => {
    const w = world({ agent: pausesOnce })
    const paused = await w.run()
    const before = checkpointOf(w, paused)
    const refused = async (message, ...args) => {
      const run = await w.resume(paused, ...args)
      expect([run.code, checkpointOf(w, paused)]).toEqual([2, before])
      expect(run.failure.message).toMatch(message)
    }
    await refused(/names no phase/, "--from", "lunch")
    await refused(/--model cannot go/, "--model", "x")
    w.git("-C", paused.worktree, "switch", "-c", "other")
    await refused(/on other/)
    w.write({ "spec.md": `${spec}- More\n` })
    await refused(/--from snapshot/)

    w.write({ [join(paused.runDir, "workflow-checkpoint.json")]: '{"version":99}' })
    expect((await w.resume(paused)).failure.message).toMatch(/newer/)
  })

  test("is refused while the run is held", async () => {
    const w = world({ agent: { implement: hang } })
    w.startRun()
    const agent = await w.pid()
    expect((await w.resume(w.runDirs()[0])).failure.message).toMatch(/held by another process/)
    expect(isRunning(agent)).toBe(true)
  })

  test("takes a new spec with --from snapshot, from any folder", async () => {
    const w = world({ agent: pausesOnce })
    const paused = await w.run()
    w.write({ "spec.md": `${spec}- Waves too\n` })
    const args = ["run", "--resume-from", paused.runDir, "--from", "snapshot", "--json"]
    expect(await w.cli(args, { cwd: w.env.HOME })).toMatchObject({ code: 0 })
    expect(w.prompt("plan", 2)).toContain("Waves too")
    expect(w.read(paused.runDir, "spec.snapshot.md")).toContain("Waves too")
  })

  test("is refused after an edit to the snapshot, until --from snapshot takes it", async () => {
    const w = world({ agent: { implement: ["exit 69", "exit 69", writeGreeting] } })
    const paused = await w.cli(["run", "Greet by name", "--json"])
    w.write({ [join(paused.runDir, "spec.snapshot.md")]: "Wave by name\n" })
    const { failure } = await w.resume(paused)
    expect(failure).toMatchObject({ reason: "ResumeRefused", message: expect.stringContaining("was edited") })
    expect(await w.resume(paused, "--from", "snapshot")).toMatchObject({ status: "paused" })
    expect(w.prompt("plan", 2)).toContain("Wave by name")
    expect((await w.resume(paused)).commit).toEqual(expect.any(String))
  })

  test("repeats a finished run's result, and --from redoes only the later phases, in one commit", async () => {
    const w = world({ agent: { implement: [writeGreeting, "echo more > more.txt"] } })
    const first = await w.run()
    expect((await w.resume(first)).json).toEqual(first.json)
    expect(await w.resume(first, "--from", "verify")).toMatchObject({ code: 0, commit: first.commit })
    expect([w.calls("review"), w.has(first.runDir, "verify-attempt-2.md")]).toEqual([1, true])

    const again = await w.resume(first, "--from", "implement", "--message", "Greet twice")
    expect([w.changedBy(again), w.calls("plan"), w.calls("review")]).toEqual([["greet.txt", "more.txt"], 1, 2])
    expect(w.git("log", "--format=%s", `${w.base}..${again.branch}`)).toBe("Greet twice")
  })

  test("judges a fix made by hand, and delivers the user's own commit", async () => {
    const w = world({
      config: { checks: { test: "[ ! -e greet.txt ] || grep mine greet.txt" }, limits: { verifyFixes: 0 } },
    })
    const failed = await w.run()
    w.write({ [join(failed.worktree, "greet.txt")]: "mine\n" })
    w.git("-C", failed.worktree, "commit", "-am", "By hand")
    expect(await w.resume(failed)).toMatchObject({ code: 0, commit: w.git("rev-parse", failed.branch) })
    expect([w.git("log", "--format=%s", `${w.base}..${failed.branch}`), w.calls("review")]).toEqual(["By hand", 2])
  })

  test("gives a changed check a baseline of its own, and judges a paused round again", async () => {
    const w = world({ agent: { fix: "exit 69" }, config: { checks: { test: "[ ! -e greet.txt ]" } } })
    const paused = await w.run()
    w.configure({ checks: { test: "[ ! -e greet.txt ] || touch $SCRATCH/saw-the-work; echo broken long ago; exit 1" } })
    const run = await w.resume(paused)
    expect(run).toMatchObject({ code: 3, checks: [{ result: "preexisting" }] })
    expect([w.changedBy(run), w.calls("fix"), w.has("../saw-the-work")]).toEqual([["greet.txt"], 1, true])
  })

  test("is refused in the middle of the user's merge", async () => {
    const w = world({ agent: pausesOnce })
    const paused = await w.run()
    w.git("-C", paused.worktree, "merge", "--no-ff", "--no-commit", w.commit({ "later.txt": "" }))
    expect(await w.resume(paused)).toMatchObject({ code: 2, failure: { message: expect.stringContaining("merge") } })
  })

  test("asks again after replies that were no good", async () => {
    const w = world({ agent: { review: ["echo hm", "echo hm", "echo REVIEW_DECISION: APPROVE"] } })
    expect(await w.resume(await w.run())).toMatchObject({ code: 0 })
    expect([w.calls("implement"), w.calls("review")]).toEqual([1, 3])
  })

  test("makes a deleted worktree again when asked to", async () => {
    const w = world({ agent: { review: ["exit 69", "echo REVIEW_DECISION: APPROVE"] } })
    const paused = await w.run()
    rmSync(paused.worktree, { recursive: true })
    expect((await w.resume(paused)).failure.message).toContain("--from preflight")
    const run = await w.resume(paused, "--from", "preflight")
    expect([run.code, w.changedBy(run), w.calls("implement")]).toEqual([0, ["greet.txt"], 1])
  })
})

test("a run folder that cannot be written gives a clear error, and the last checkpoint resumes", async () => {
  // A folder in the place of the checkpoint's draft fails the write for root too, as a full disk would.
  const block = "mkdir -p $(echo $SCRATCH/repo/.cursor/issue-workflow/sdk-*)/workflow-checkpoint.json.tmp/full"
  const w = world({ agent: { implement: [`${writeGreeting}; ${block}`, writeGreeting] }, config: unconfined })
  const failed = await w.run()
  expect(failed).toMatchObject({ code: 1, failure: { reason: "FileSystemFailed" } })
  expect(failed.failure.message).toContain("workflow-checkpoint.json")
  rmSync(join(failed.runDir, "workflow-checkpoint.json.tmp"), { recursive: true })
  expect(await w.resume(failed)).toMatchObject({ code: 0 })
})

describe("the reviewers judge the same tree again on a new base", () => {
  // The branch takes the newer commit as its parent and keeps its files, so the change now deletes a colleague's file.
  const moveBase = ["merge", "--quiet", "--strategy=ours", "--no-edit", "main"]
  const colleague = { "theirs.txt": "theirs\n" }

  test("after a delivery", async () => {
    const w = world()
    const first = await w.run("--complexity", "light")
    w.commit(colleague)
    w.git("-C", first.worktree, ...moveBase)
    await w.resume(first)
    for (const role of ["scope", "review"]) expect(w.prompt(role, 2)).toContain("theirs.txt")
  })

  test("while they are judging it", async () => {
    const review = [
      "echo $$ > $SCRATCH/agent.pid; until [ -e $SCRATCH/go ]; do sleep 0.05; done; echo REVIEW_DECISION: APPROVE",
      "echo REVIEW_DECISION: APPROVE",
    ]
    const w = world({ agent: { review }, config: { guard: { sandbox: "off", mainClone: "report" } } })
    const running = w.startRun("--complexity", "light")
    await w.pid()
    const [{ worktree }] = (await w.cli(["status", "--json"])).json
    w.commit(colleague)
    w.git("-C", worktree, "add", "--all")
    w.git("-C", worktree, "commit", "--quiet", "--message", "Mine")
    w.git("-C", worktree, ...moveBase)
    w.write({ "../go": "" })
    await running.ended
    expect(w.prompt("review", 2)).toContain("theirs.txt")
  })
})
