import { execFileSync } from "node:child_process"
import { globSync, renameSync, rmSync } from "node:fs"
import { basename, join } from "node:path"
import { expect, it } from "vitest"
import { world, writeGreeting } from "../../cli/test/world.ts"

const install =
  "mkdir -p node_modules/a && stored=$(mktemp $SCRATCH/stored.XXXXXX) && ln $stored node_modules/a/index.js"

/** Set-up leaves dependencies in the worktree. There is a submodule too. */
const busyWorld = () => {
  const w = world({
    files: { ".gitignore": "node_modules\n*.log\n" },
    config: { setup: install, checks: { test: "echo ran > test.log; echo 1 > coverage.txt" } },
  })
  w.git("clone", "--quiet", w.dir, "../library")
  w.git("submodule", "--quiet", "add", join(w.scratch, "library"), "library")
  w.commit({})
  return w
}

it("removes a delivered worktree, and leaves the run and its branch", async () => {
  const w = busyWorld()
  const run = await w.run()
  expect(run.status).toBe("succeeded")
  // Looking around, saving a file unchanged and installing elsewhere from the same store change nothing.
  const harmless =
    "git status; git -C library status; touch greet.txt library/old.txt; ln node_modules/a/index.js ../link"
  execFileSync("sh", ["-c", harmless], { cwd: run.worktree, env: w.env })

  expect((await w.cli(["clean"], { cwd: run.worktree })).stdout).toContain("you are in it")
  expect((await w.cli(["clean", "--dry-run"])).stdout).toContain(`Would remove ${run.worktree}`)
  expect(w.has(run.worktree)).toBe(true)
  expect(await w.cli(["clean"])).toMatchObject({ code: 0, stdout: expect.stringContaining(`Removed ${run.worktree}`) })
  expect(w.has(run.worktree)).toBe(false)
  expect(w.git("worktree", "list")).not.toContain(run.branch)
  expect(w.git("rev-parse", run.branch)).toBe(run.commit)

  expect((await w.cli(["status", "--json"])).json).toEqual([{ ...run.json, worktree: null }])
  expect((await w.cli(["report"])).stdout).toBe(w.read(run.runDir, "report.md"))
  expect(await w.resume(run)).toMatchObject({ code: 0, json: run.json })
  expect((await w.cli(["clean"])).stdout).toBe("No run has a worktree left.\n")
})

it("keeps a worktree in which anything has changed, and says what", async () => {
  const changes = {
    "git commit --allow-empty -m more": "its branch has moved",
    "git switch -c mine": "it is on mine",
    "git update-index --assume-unchanged old.txt; echo x >> old.txt": "uncommitted changes (old.txt)",
    "echo x > greet.txt; git add greet.txt; echo hello > greet.txt": "uncommitted changes (greet.txt)",
    "echo x > notes.txt": "uncommitted changes (notes.txt)",
    "echo x > mine.log": "did not write (mine.log)",
    "echo x > coverage.txt": "uncommitted changes (coverage.txt)",
    "echo x > node_modules/a/index.js": "did not write (node_modules/a/index.js)",
    "mv ../older.log test.log": "did not write (test.log)",
    "echo x >> library/old.txt": "uncommitted changes (library/old.txt)",
    "echo x > library/mine.log": "did not write (library/mine.log)",
    "cd library; echo x >> old.txt; git stash": "a submodule has new",
    "git worktree lock .": "it is locked",
  }
  const w = busyWorld()
  w.write({ "../older.log": "from before the run" })
  const expected = await Promise.all(
    Object.entries(changes).map(async ([change, reason]) => {
      const { worktree } = await w.run("--complexity", "light")
      execFileSync("sh", ["-ec", change], { cwd: worktree, env: w.env, stdio: "pipe" })
      return { worktree, reason }
    }),
  )
  const { stdout, code } = await w.cli(["clean"])
  const lines = stdout.split("\n")
  expect(code).toBe(0)
  for (const { worktree, reason } of expected) {
    expect(lines[lines.indexOf(`Kept ${worktree}`) + 1]).toContain(reason)
    expect(w.has(worktree)).toBe(true)
  }
})

it("keeps an undelivered worktree, and what a person left in it before the resume", async () => {
  const w = world({ files: { ".gitignore": ".env\n" }, agent: { implement: ["exit 69", writeGreeting] } })
  const paused = await w.run()
  expect((await w.cli(["clean"])).stdout).toContain("has not delivered (paused)")
  w.write({ [join(paused.worktree, ".env")]: "MINE=1\n" })
  expect((await w.resume(paused)).status).toBe("succeeded")
  expect((await w.cli(["clean"])).stdout).toContain("did not write (.env)")
  expect(w.has(paused.worktree, ".env")).toBe(true)
})

it("keeps a worktree that another run has adopted", async () => {
  const w = world({ agent: { implement: [writeGreeting, "exit 69"] } })
  const { worktree } = await w.run()
  await w.run("--worktree", worktree)
  const { stdout } = await w.cli(["clean"])
  expect(stdout).toMatch(/specship did not make it[^]*has adopted it/)
  expect(w.has(worktree)).toBe(true)
})

it("finishes a removal that was interrupted", async () => {
  const w = world()
  const run = await w.run()
  renameSync(run.worktree, `${run.worktree}.removed`)
  rmSync(join(`${run.worktree}.removed`, ".git"))
  expect((await w.cli(["clean"])).code).toBe(0)
  expect([w.has(`${run.worktree}.removed`), w.git("worktree", "list").includes("[specship/")]).toEqual([false, false])
})

it.each([
  [["clean"], "left-out-"],
  [["discard", "latest"], "discarded-files-"],
])("%s saves the ignored files that the agent wrote, which the report names", async (command, prefix) => {
  const folders = "mkdir drafts node_modules dist; echo b > drafts/b; touch node_modules/a; truncate -s 11M dist/a"
  const w = world({ agent: { implement: `${writeGreeting}; echo a > notes.md; ${folders}` } })
  w.write({ ".git/info/exclude": "notes.md\ndrafts\nnode_modules\ndist\n" })
  const run = await w.run()
  expect(w.read(run.runDir, "report.md")).toMatch(/not committed[^#]*`drafts\/`[^#]*`notes.md`/)
  const { stdout } = await w.cli(command)
  expect(
    globSync(`${prefix}*/*`, { cwd: run.runDir })
      .map((path) => basename(path))
      .toSorted(),
  ).toEqual(["drafts", "notes.md"])
  if (command[0] === "clean") expect(stdout).toMatch(/kept in .*: drafts, notes.md\n.*not kept.*: dist, node_modules\n/)
})

it.each([[["run", "--resume-from", "latest"]], [["discard", "latest"]], [["clean"]]])(
  "%s deletes the temporary files of a killed run, and not those of a live one",
  async (command) => {
    const test = "[ ! -e greet.txt ] || [ -e $SCRATCH/check.pid ] || { echo $$ > $SCRATCH/check.pid; exec sleep 300; }"
    const [w, other] = [world({ config: { checks: { test } } }), world({ config: { checks: { test } } })]
    w.write({ "../temp/.keep": "" })
    const env = { TMPDIR: join(w.scratch, "temp") }
    const temporary = () => globSync("specship-{tests,pipes,usage}-*", { cwd: env.TMPDIR })
    const [killed, live] = [w, other].map(({ start }) => start(["run", "--spec", "spec.md"], { env }))
    await Promise.all([w.pid("check"), other.pid("check")])
    killed.child.kill("SIGKILL")
    await killed.ended
    await w.cli(command, { env })
    expect(temporary().filter((name) => !name.includes(`-${live.child.pid}-`))).toEqual([])
    expect(temporary().join()).toMatch(/specship-tests-/)
  },
)
