import { execFileSync } from "node:child_process"
import { readdirSync } from "node:fs"
import { basename, join } from "node:path"
import { describe, expect, test } from "vitest"
import { batchWorld } from "./batchWorld.ts"
import { hang, world, writeGreeting } from "./world.ts"

const light = ["--complexity", "light"]
const approve = "echo REVIEW_DECISION: APPROVE"
const object = "echo Too quiet.; echo REVIEW_DECISION: REVISE"
const shell = (w, cwd, script) => execFileSync("sh", ["-ec", script], { cwd, env: w.env, stdio: "pipe" }).toString()
const revise = (w, run, ...args) => w.cli(["revise", run.runDir ?? run, "--json", ...args])
const subjects = (w, range) => w.git("log", "--format=%s", range).split("\n")

describe("revise", () => {
  test("costs a fix and the gates, replaces the commit, and every later role sees all feedback", async () => {
    const w = world()
    await w.run()
    await w.cli(["clean"])
    w.write({ "../notes.md": "\uFEFFSecond wish\r\n" })
    await revise(w, "latest", "First wish")
    const run = await revise(w, "latest", "--file", "../notes.md")
    expect([run.code, subjects(w, `${w.base}..${run.branch}`)]).toEqual([0, ["Greet by name"]])
    expect(["plan", "implement", "fix", "scope", "review"].map(w.calls)).toEqual([1, 1, 2, 3, 3])
    expect(w.prompt("review", 3)).toMatch(/First wish[^]*Second wish\n/)
    expect(w.read(run.runDir, "report.md")).toMatch(/Revisions[^]*First wish[^]*Second wish/)
  })

  test("before any edit goes to the plan", async () => {
    const w = world({ agent: { implement: ["exit 69", writeGreeting] } })
    const run = await revise(w, await w.run(...light), "Whisper")
    expect([run.code, w.calls("fix"), w.prompt("plan").includes("Whisper")]).toEqual([0, 0, true])
  })

  test("that changes nothing says so, and a resume has the work judged", async () => {
    const w = world({ agent: { fix: "echo It already does" } })
    const failed = await revise(w, await w.run(...light), "Greet")
    expect(failed.failure).toMatchObject({ reason: "NoChange", message: expect.stringContaining("It already does") })
    expect([(await w.resume(failed)).code, w.calls("fix"), w.calls("review")]).toEqual([0, 1, 2])
  })

  test("goes on after kill -9, with the branch at the verified commit meanwhile", async () => {
    const w = world({ agent: { fix: [hang, "echo louder >> greet.txt"] } })
    const first = await w.run(...light)
    const { child, ended } = w.start(["revise", "latest", "Louder"])
    await w.pid()
    child.kill("SIGKILL")
    await ended
    expect(w.git("rev-parse", first.branch)).toBe(first.commit)
    const run = await w.resume("latest")
    expect([run.code, w.git("show", `${run.commit}:greet.txt`), w.changedBy(run)]).toEqual([
      0,
      "hello\nlouder",
      ["greet.txt"],
    ])
  })

  test.each([
    ["pushed", "git commit -m Theirs"],
    ["force-pushed", "git commit --amend -m Theirs"],
  ])("adds a commit after what others have %s", async (_, commit) => {
    const w = batchWorld({}, { before: { implement: "task=mine", fix: "task=mine" } })
    w.addOrigin()
    await w.addGitHub()
    const first = await w.run("--open-pr", ...light)
    shell(
      w,
      w.scratch,
      `git clone -b ${first.branch} ${w.origin} other; cd other; echo x > theirs.txt; git add -A; ${commit}; git push -f`,
    )
    const theirs = w.git("-C", w.origin, "rev-parse", first.branch)
    const run = await revise(w, first, "More")
    expect([run.code, w.git("rev-parse", `${run.commit}^`), w.git("-C", w.origin, "rev-parse", run.branch)]).toEqual([
      0,
      theirs,
      run.commit,
    ])
    expect(w.changedBy(run)).toEqual(["mine.txt", "theirs.txt"])
  })

  test("--accept overrules a reviewer for one tree, and never a check", async () => {
    const w = world({
      agent: { review: [object, object, approve], fix: ["echo It is loud enough", "echo more >> greet.txt"] },
    })
    const failed = await w.run(...light)
    expect([failed.failure.reason, w.prompt("review", 2).includes("It is loud enough")]).toEqual(["NoProgress", true])
    expect((await revise(w, failed, "--accept", "verify")).code).toBe(2)
    const accepted = await revise(w, failed, "--accept", "review")
    expect([accepted.code, accepted.stderr.includes("overruled the review gate"), w.calls("review")]).toEqual([
      3,
      true,
      2,
    ])
    expect([(await revise(w, failed, "More")).code, w.calls("review")]).toEqual([0, 3])
  })

  test.each([[[]], [[" "]], [["text", "--file", "spec.md"]], [["--file", "absent.md"]]])("refuses %j", async (args) => {
    expect(await revise(world(), "latest", ...args)).toMatchObject({
      code: 2,
      failure: { reason: "BadFlags", message: expect.stringMatching(/feedback|--file/) },
    })
  })
})

test("a reviewer who hears why nothing was changed may withdraw", async () => {
  const w = world({ agent: { review: [object, approve], fix: "echo The spec wants it quiet" } })
  expect([(await w.run(...light)).code, w.calls("fix"), w.calls("scope"), w.calls("review")]).toEqual([0, 1, 1, 2])
})

describe("land", () => {
  const land = (w, ...args) => w.cli(["land", "--json", ...args])

  test("rebases with no turn, keeps the user's commits and edits, and does nothing the second time", async () => {
    const w = world({ config: { checks: { test: "ls | xargs >> $SCRATCH/checked" } } })
    const first = await w.run(...light)
    shell(w, first.worktree, "echo x > mine.txt; git add -A; git commit -m 'By hand'")
    await w.resume(first)
    w.commit({ "theirs.txt": "" })
    w.write({ "old.txt": "uncommitted\n" })
    const landed = await land(w, "latest")
    expect([landed.code, subjects(w, "-3"), w.calls("review")]).toEqual([0, ["By hand", "Greet by name", "Start"], 2])
    expect([w.read("old.txt"), w.git("rev-parse", first.branch)]).toEqual(["uncommitted\n", w.git("rev-parse", "HEAD")])
    expect(w.read("../checked")).toMatch(/greet.txt mine.txt .*theirs.txt/)
    expect((await land(w, "latest")).json).toEqual(landed.json)
  })

  test.each(["greet.txt", "ignored/greet.txt"])("never overwrites the user's %s", async (path) => {
    const w = world({ agent: { implement: `mkdir -p ignored; echo hello > ${path}` } })
    await w.run(...light)
    w.write({ [path]: "mine\n", ".git/info/exclude": "ignored/\n" })
    expect([(await land(w, "latest")).code, w.read(path), w.git("rev-parse", "HEAD")]).toEqual([1, "mine\n", w.base])
  })

  test("has a conflict fixed and reviewed, and never lands its markers", async () => {
    const w = world({ agent: { fix: ["echo Done", "echo both > greet.txt"] } })
    await w.run(...light)
    const tip = w.commit({ "greet.txt": "theirs\n" })
    expect([(await land(w, "latest")).code, w.read("greet.txt"), w.git("rev-parse", "HEAD^")]).toEqual([
      0,
      "both\n",
      tip,
    ])
    expect([w.prompt("fix", 1), w.prompt("fix", 2)]).toEqual([
      expect.stringContaining("conflicts with them in: greet.txt"),
      expect.stringContaining("conflict markers"),
    ])
  })

  test("that fails leaves both branches alone, and can be tried again", async () => {
    const w = world({
      agent: { fix: ["exit 1", "rm theirs.txt"] },
      config: { checks: { test: "! ls greet.txt theirs.txt" } },
    })
    const run = await w.run(...light)
    const tip = w.commit({ "theirs.txt": "" })
    expect([(await land(w, "latest")).code, w.git("rev-parse", "HEAD", run.branch)]).toEqual([
      1,
      `${tip}\n${run.commit}`,
    ])
    expect([(await land(w, "latest")).code, w.has("greet.txt"), w.calls("review")]).toEqual([0, true, 2])
  })

  test.each([0, 1])("after a failed conflict, starts over on another branch with %i new commits", async (commits) => {
    const w = world({ agent: { fix: "echo tried > tried.txt; echo I tried" } })
    const run = await w.run(...light)
    w.commit({ "greet.txt": "theirs\n" })
    expect((await land(w, "latest")).code).toBe(1)
    const turns = ["fix", "review"].map(w.calls)
    w.git("switch", "--create", "other", w.base)
    if (commits > 0) w.commit({ "other.txt": "" })

    expect([(await land(w, "latest")).code, ["fix", "review"].map(w.calls)]).toEqual([0, turns])
    expect(w.git("diff", "HEAD^", "HEAD")).toBe(w.git("diff", w.base, run.commit))
    expect(w.git("log", "-1", "--format=%B")).not.toContain("I tried")
    expect(w.read(run.runDir, "rolled-back/1.patch")).toContain("+tried")
  })

  test("keeps a conflict's resolution by hand when the branch has gained commits since", async () => {
    const w = world({ agent: { fix: "echo Done" } })
    const run = await w.run(...light)
    w.commit({ "greet.txt": "theirs\n" })
    expect((await land(w, "latest")).code).toBe(1)
    w.write({ [join(run.worktree, "greet.txt")]: "both\n" })
    w.commit({ "later.txt": "" })
    expect([(await land(w, "latest")).code, w.read("greet.txt"), w.has("later.txt")]).toEqual([0, "both\n", true])
  })

  test("has edits that were made in the worktree after delivery reviewed", async () => {
    const w = world()
    const run = await w.run(...light)
    w.write({ [join(run.worktree, "extra.txt")]: "unreviewed\n" })
    w.commit({ "theirs.txt": "" })
    await land(w, "latest")
    expect(w.prompt("review", 2)).toContain("unreviewed")
  })

  test.each([
    ["has not moved", () => {}],
    ["has moved", (w) => w.commit({ "theirs.txt": "" })],
  ])("keeps the earlier commits of an adopted branch when the target %s", async (_, move) => {
    const w = world()
    w.git("worktree", "add", "-b", "mine", "../mine")
    shell(w, join(w.dir, "../mine"), "echo x > mine.txt; git add -A; git commit -m Mine")
    await w.run("--worktree", "../mine", ...light)
    move(w)
    expect([(await land(w, "latest")).code, subjects(w, "-2"), w.has("mine.txt")]).toEqual([
      0,
      ["Greet by name", "Mine"],
      true,
    ])
  })

  test("after a squash merge, lands what a later revision took back", async () => {
    const w = world({ agent: { implement: `${writeGreeting}; echo x > extra.txt`, fix: "rm extra.txt" } })
    const run = await w.run(...light)
    shell(w, w.dir, `git merge --squash ${run.branch}; git commit -m Squashed`)
    expect([(await land(w, "latest")).code, subjects(w, "-1")]).toEqual([0, ["Squashed"]])
    await revise(w, run, "Drop the extra file")
    expect([(await land(w, "latest")).code, w.has("extra.txt"), w.has("greet.txt")]).toEqual([0, false, true])
  })

  test("does not call a run landed whose branch was reset, or is the current one", async () => {
    const w = world()
    const run = await w.run(...light)
    w.git("-C", run.worktree, "reset", "--hard", "HEAD^")
    expect((await land(w, "latest")).runs[0].failure.message).toContain(`reset ${run.branch} to ${run.commit}`)
    w.git("-C", run.worktree, "reset", "--hard", run.commit)
    await w.cli(["clean"])
    w.git("switch", run.branch)
    expect((await land(w, "latest")).runs[0].failure.message).toContain("the run's own branch")
  })

  test("never lands a file that a conflict with a folder moved aside", async () => {
    const w = world({ agent: { implement: "mkdir d; echo x > d/a", fix: ["echo Done", "mv d~* theirs.txt"] } })
    await w.run(...light)
    w.commit({ d: "theirs\n" })
    expect([(await land(w, "latest")).code, w.read("theirs.txt")]).toEqual([0, "theirs\n"])
    expect(w.prompt("fix", 2)).toContain("A conflict left it under this name")
  })

  test("says to land again after Ctrl-C, and so does status", async () => {
    const wait = "[ ! -e new.txt ] || [ -e $SCRATCH/check.pid ] || { echo $$ > $SCRATCH/check.pid; exec sleep 300; }"
    const w = world({ config: { checks: { test: wait } } })
    const id = basename((await w.run(...light)).runDir)
    w.commit({ "new.txt": "new\n" })
    const { child, ended } = w.start(["land", "latest"])
    await w.pid("check")
    child.kill("SIGINT")
    expect(await ended).toMatchObject({ code: 130, stderr: expect.stringContaining(`again:\n  specship land ${id}\n`) })
    expect((await w.cli(["status", id])).stdout).toContain(`Land again:\n  specship land ${id}\n`)
    expect([(await land(w, id)).code, w.read("greet.txt")]).toEqual([0, "hello\n"])
  })

  test("runs the post-merge hook once, in the checkout, and shows its failure", async () => {
    const w = world()
    await w.run(...light)
    w.write({ ".git/hooks/post-merge": 'echo "$1 $(git diff --name-only ORIG_HEAD)" >> seen; echo Stale; exit 3' })
    shell(w, w.dir, "chmod +x .git/hooks/post-merge")
    const landed = await land(w, "latest")
    await land(w, "latest")
    expect([landed.code, w.read("seen")]).toEqual([0, "0 greet.txt\n"])
    expect(landed.stderr).toContain("Stale\n  The post-merge hook exited with 3.")
  })

  test("saves the worktree's ignored and left-out files that newer commits would overwrite", async () => {
    const w = world({ files: { ".gitignore": "*.local\n" }, config: { setup: "test -f lock || echo made > lock" } })
    const run = await w.run(...light)
    w.write({ [join(run.worktree, "a.local")]: "mine\n", "a.local": "theirs\n" })
    w.git("add", "--force", "a.local")
    w.commit({ lock: "theirs\n" })
    expect([(await land(w, "latest")).code, w.read("lock"), w.read("a.local")]).toEqual([0, "theirs\n", "theirs\n"])
    expect(["a.local", "lock"].map((name) => w.read(run.runDir, "set-aside/1", name))).toEqual(["mine\n", "made\n"])
  })

  test("refuses a branch with another history, and leaves the run as it was", async () => {
    const w = world()
    const run = await w.run(...light)
    shell(w, w.dir, "git checkout --orphan pages; git commit -m Pages")
    expect((await land(w, "latest")).runs[0].failure.message).toContain("shares no history")
    w.git("switch", "main")
    expect([(await land(w, "latest")).code, w.git("rev-parse", "HEAD")]).toEqual([0, run.commit])
  })

  test("takes an unverified run only when told to", async () => {
    const w = world({ config: { checks: {} } })
    await w.run(...light)
    expect((await land(w, "latest")).runs[0].failure.message).toContain("--unverified")
    w.commit({ "theirs.txt": "" })
    expect([w.has("greet.txt"), (await land(w, "latest", "--unverified")).code, w.has("greet.txt")]).toEqual([
      false,
      0,
      true,
    ])
  })

  test("takes a batch in order, and leaves out what builds on a run that did not land", async () => {
    const w = batchWorld({ a: [], b: ["a"], c: [], d: ["c"] })
    await w.batch("specs", ...light)
    const batch = readdirSync(join(w.dir, ".cursor/issue-workflow")).find((name) => name.startsWith("batch-"))
    w.commit({ "theirs.txt": "" })
    w.write({ "c.txt": "in the way\n" })
    const { code, runs } = await land(w, batch)
    expect([code, runs.map(({ commit }) => commit !== null)]).toEqual([1, [true, true, false, false]])
    expect(w.git("log", "--format=", "--name-only", "-2")).toBe("b.txt\na.txt")
  })
})

describe("discard", () => {
  test("saves all that is in the worktree, and removes it with its branch and refs", async () => {
    const w = world({ files: { ".gitignore": "*.local\n" }, agent: { review: "exit 69" } })
    const paused = await w.run(...light)
    w.write({
      [join(paused.worktree, "notes.txt")]: "by hand\n",
      [join(paused.worktree, "key.local")]: "ignored by git\n",
    })
    const { code, runs } = await w.cli(["discard", "latest", "--json"])
    expect([code, w.has(paused.worktree), w.git("for-each-ref", "--format=%(refname)")]).toEqual([
      0,
      false,
      "refs/heads/main",
    ])
    w.git("apply", runs[0].patch)
    expect([w.read("greet.txt"), w.read("notes.txt"), w.saved(paused, ".")]).toEqual([
      "hello\n",
      "by hand\n",
      expect.stringContaining("ignored by git"),
    ])
    expect((await w.cli(["status", "--json"])).json[0].status).toBe("discarded")
    expect([(await w.resume(paused)).code, (await w.cli(["discard", "latest"])).code]).toEqual([2, 0])
  })

  test("finds a worktree that was moved", async () => {
    const w = world()
    const run = await w.run(...light)
    shell(w, w.dir, `mv ${run.worktree} ../moved; echo mine > ../moved/notes.txt`)
    const { runs } = await w.cli(["discard", "latest", "--json"])
    w.git("apply", runs[0].patch)
    expect([w.has("../moved"), w.read("notes.txt")]).toEqual([false, "mine\n"])
  })

  test.each([
    ["branch", {}, "git checkout --detach main"],
    ["recorded", { review: "exit 69" }, "git stash"],
  ])("also saves the %s work when the files lack it", async (name, agent, hide) => {
    const w = world({ agent })
    const run = await w.run(...light)
    shell(w, run.worktree, hide)
    await w.cli(["discard", "latest"])
    w.git("apply", join(run.runDir, `discarded-${name}.patch`))
    expect(w.read("greet.txt")).toBe("hello\n")
  })

  test("changes nothing while the worktree is on another branch, or the branch in another checkout", async () => {
    const w = world()
    const run = await w.run(...light)
    w.git("-C", run.worktree, "switch", "-c", "other", "main")
    expect((await w.cli(["discard", "latest"])).stdout).toContain("it is on other")
    w.git("worktree", "remove", run.worktree)
    w.git("switch", run.branch)
    expect((await w.cli(["discard", "latest"])).stdout).toContain("Switch to another branch there")
    expect((await revise(w, run, "More")).failure.message).toContain("Switch to another branch there")
    expect((await w.cli(["status", "--json"])).json[0].status).toBe("succeeded")
  })

  test("leaves a running run, and an adopted worktree, alone", async () => {
    const w = world({ agent: { implement: hang } })
    w.git("worktree", "add", "-b", "mine", "../mine")
    const { child, ended } = w.startRun("--worktree", "../mine", ...light)
    await w.pid()
    expect((await w.cli(["discard", "latest"])).stdout).toContain("held by another process")
    child.kill("SIGKILL")
    await ended
    expect([(await w.cli(["discard", "latest"])).code, w.has("../mine/draft.txt")]).toEqual([0, true])
  })
})
