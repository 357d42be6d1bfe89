import { execFileSync } from "node:child_process"
import { mkdirSync, renameSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { expect, test } from "vitest"
import { world, writeGreeting } from "../../cli/test/world.ts"

const runIn = (w, cwd, spec = "spec.md") => w.cli(["run", "--spec", spec, "--complexity", "light", "--json"], { cwd })

test("a run starts from a subfolder of an odd path, through a link, on a detached HEAD", async () => {
  const w = world({ files: { "docs/idea.md": "# Idée, 仕様\n\nGreet.\n" } })
  w.git("switch", "--detach")
  const odd = join(w.scratch, "-my 'repo' $HOME 仕様")
  renameSync(w.dir, odd)
  symlinkSync(odd, w.dir)
  const run = await runIn(w, join(w.dir, "docs"), "idea.md")
  expect([run.code, run.branch]).toEqual([0, expect.stringMatching(/^specship\/idee-\w{6}$/)])
  expect(run.runDir).toContain(join(odd, ".cursor"))
})

test("a run from a linked worktree starts at its HEAD, and keeps its folder in the main clone", async () => {
  const w = world()
  w.git("worktree", "add", "-b", "feature", "../feature")
  w.git("-C", "../feature", "commit", "--allow-empty", "-m", "Ahead")
  const run = await runIn(w, join(w.scratch, "feature"))
  expect([run.code, run.base, w.runDirs()]).toEqual([0, w.git("rev-parse", "feature"), [run.runDir]])
})

test("a bare layout works, and its config is left alone", async () => {
  const w = world()
  w.git("clone", "--bare", ".", "../bare.git")
  w.git("-C", "../bare.git", "worktree", "add", "../checkout", "main")
  const config = w.read("../bare.git/config")
  const run = await runIn(w, join(w.scratch, "checkout"))
  expect([run.code, w.read("../bare.git/config")]).toEqual([0, config])
  expect(run.runDir).toContain(join(w.scratch, "checkout", ".cursor"))
})

test("a temp folder inside the main clone is no change to it", async () => {
  const w = world({ files: { "tmp/.keep": "" }, agent: { implement: `mktemp; ${writeGreeting}` } })
  const run = await w.cli(["run", "--spec", "spec.md", "--json"], { env: { TMPDIR: join(w.dir, "tmp") } })
  expect([run.code, run.failure]).toEqual([0, null])
})

test("a branch that is in the way of the run's own is named", async () => {
  const w = world()
  w.git("branch", "specship")
  const run = await runIn(w, w.dir)
  expect([run.code, run.failure.message]).toEqual([2, expect.stringContaining("git branch -m specship")])
})

test("a missing git-lfs is named before any turn", async () => {
  const w = world({ files: { "assets/.gitattributes": "*.psd filter=lfs diff=lfs merge=lfs -text\n" } })
  const bin = join(w.scratch, "bin")
  mkdirSync(bin)
  for (const name of ["git", "sh"]) {
    symlinkSync(execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(), join(bin, name))
  }
  const run = await w.cli(["run", "--spec", "spec.md", "--json"], { env: { PATH: bin } })
  expect([run.code, run.worktree, run.failure.message]).toEqual([2, null, expect.stringContaining("git-lfs")])
})

test("git-lfs that was never set up is named too, and so are dependencies that nothing installs", async () => {
  const lfs = world({ files: { ".gitattributes": "*.psd filter=lfs\n" } })
  lfs.write({ "../bin/git-lfs": "#!/bin/sh\n" })
  const env = { PATH: `${join(lfs.scratch, "bin")}:${lfs.env.PATH}` }
  expect((await lfs.cli(["run", "--spec", "spec.md", "--json"], { env })).failure.message).toContain("not set up")

  const unlocked = world({ files: { "package.json": '{ "dependencies": { "ms": "2" } }' } })
  expect((await runIn(unlocked, unlocked.dir)).stderr).toContain("no set-up to install them")
})

test("a folder that is no checkout is refused", async () => {
  const w = world()
  const run = await runIn(w, w.env.HOME, join(w.dir, "spec.md"))
  expect([run.code, run.failure.message]).toEqual([2, expect.stringContaining("not in a git checkout")])
})

test("many runs share one repository", async () => {
  const w = world()
  const runs = await Promise.all(Array.from({ length: 6 }, () => runIn(w, w.dir)))
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0, 0, 0, 0])
  expect(new Set(runs.map(({ worktree }) => worktree)).size).toBe(6)
})

test.each([
  [{ signOff: true }, "false", 1],
  [{}, "yes", 1],
  [{ signOff: false }, "true", 0],
])("with %j and format.signOff %s, the commit has %i sign-off", async (config, setting, count) => {
  const w = world({ config })
  w.git("config", "format.signOff", setting)
  const { commit } = await runIn(w, w.dir)
  expect(w.git("log", "-1", "--format=%B", commit).match(/^Signed-off-by: .+ <.+>$/gm) ?? []).toHaveLength(count)
})

test("the agent, the reviewers and the checks all see the files of an unlocked git-crypt repository", async () => {
  const isPlain = "grep -q plain vault.txt"
  const w = world({
    config: { checks: { test: isPlain } },
    agent: { implement: `${isPlain} && echo more >> vault.txt`, review: `${isPlain} && echo REVIEW_DECISION: APPROVE` },
  })
  const filter = 'test -f "$(git rev-parse --git-dir)/git-crypt/keys/default" && tr a-z b-za'
  w.write({ ".git/git-crypt/keys/default": "key" })
  w.git("config", "filter.git-crypt.clean", filter)
  w.git("config", "filter.git-crypt.smudge", filter.replace("a-z b-za", "b-za a-z"))
  w.git("config", "filter.git-crypt.required", "true")
  w.commit({ ".gitattributes": "vault.txt filter=git-crypt\n", "vault.txt": "plain\n" })
  const run = await runIn(w, w.dir)
  expect([run.code, w.git("show", `${run.commit}:vault.txt`)]).toEqual([0, "qmbjo\nnpsf"])
  expect((await w.cli(["discard", run.runDir])).code).toBe(0)
  expect(w.read(".git/git-crypt/keys/default")).toBe("key")
})

const withWebConfig = (options, config) => {
  const w = world(options)
  const root = JSON.parse(w.read("specship.json"))
  w.commit({
    "apps/web/specship.json": JSON.stringify({ ...root, ...config }),
    "apps/web/docs/spec.md": w.read("spec.md"),
    ".gitignore": "local.txt\nready\n",
  })
  w.write({ "apps/web/local.txt": "" })
  return { ...w, docs: join(w.dir, "apps/web/docs") }
}

test("the nearest config's commands run in its folder, also when the run goes on from elsewhere", async () => {
  const w = withWebConfig(
    { agent: { implement: `${writeGreeting}; touch apps/web/broken`, fix: ["exit 69", "rm apps/web/broken"] } },
    {
      setup: "cp local.txt ready",
      copy: ["local.txt"],
      checks: { web: "test -e ready && test ! -e broken" },
      limits: { retries: 0 },
    },
  )
  const doctor = await w.cli(["doctor"], { cwd: w.docs })
  expect(doctor.stdout).toContain("apps/web/specship.json is valid")
  expect((await w.cli(["init"], { cwd: w.docs })).stdout).toContain("Check web:")

  const stopped = await runIn(w, w.docs)
  expect(stopped.code).toBe(75)
  const run = await w.resume(stopped)
  expect([run.code, run.checks.map(({ name }) => name)]).toEqual([0, ["web"]])
  expect(w.prompt("implement")).toMatch(/folder that they run in[^]{0,30}apps\/web/)
  expect(w.read(run.runDir, "report.md")).toMatch(/outside its folder: greet.txt/)
})

test("the nearest config is protected, and a batch uses it too", async () => {
  const w = withWebConfig({ agent: { implement: `${writeGreeting}; echo {} > apps/web/specship.json` } }, {})
  const { runs } = await w.cli(["batch", "spec.md", "--complexity", "light", "--json"], { cwd: w.docs })
  expect(runs[0].failure.message).toContain("apps/web/specship.json")
})

test("a run from the root names a config that it did not use", async () => {
  const w = withWebConfig({ agent: { implement: "touch apps/web/new" } }, {})
  expect((await runIn(w, w.dir)).stderr).toContain("apps/web/, whose own specship.json was not used")
})

test.each([
  ["api/app.py", {}, "succeeded"],
  ["api/app.py", { checks: undefined }, "unverified"],
  ["api/app.py", { checks: { test: "npm run test" } }, "unverified"],
  ["api/notes.md", { checks: undefined }, "succeeded"],
])(
  "a change to %s in a Python project, under a root with npm and the config %j, is %s",
  async (path, config, status) => {
    const files = { "package.json": '{ "scripts": { "test": "true" } }', "api/pyproject.toml": "" }
    const run = await world({ agent: { implement: `echo x > ${path}` }, config, files }).run()
    expect([run.status, run.stderr]).toEqual([
      status,
      expect.stringContaining("api/, which has its own pyproject.toml"),
    ])
  },
)

test("a Python module that is not installed is found by doctor, and stops a run", async () => {
  const w = world({ config: { checks: { test: "python3 -m absent_runner" } } })
  const doctor = await w.cli(["doctor"])
  expect([doctor.code, doctor.stdout]).toEqual([1, expect.stringContaining("Install the Python module absent_runner")])
  expect((await runIn(w, w.dir)).failure.reason).toBe("CheckCannotRun")
})
