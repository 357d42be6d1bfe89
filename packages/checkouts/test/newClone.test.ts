import { mkdtempSync, readdirSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { basename, dirname, join } from "node:path"
import { describe, expect, onTestFinished, test, vi } from "vitest"
import { world, writeGreeting } from "../../cli/test/world.ts"

const light = ["--complexity", "light"]
const onceEdited = (script) => `[ -e greet.txt ] || exit 0; ${script}`
const failed = { code: 1, checks: [{ result: "failed" }] }

describe.each(["auto", "off"])("with the sandbox %s", (sandbox) => {
  const worldWith = (check, { agent = {}, files = {} } = {}) =>
    world({ agent, files, config: { guard: { sandbox }, checks: { test: check }, limits: { verifyFixes: 0 } } })

  test("a package above the clone is not found, other neighbours are, and nothing is left behind", async () => {
    const w = worldWith(onceEdited(`pwd > $SCRATCH/cwd; cp ../shared/file $SCRATCH/seen; node -e 'require("stray")'`))
    w.write({ "../node_modules/stray/index.js": "", "../shared/file": "shared" })
    const run = await w.run(...light)
    expect(run).toMatchObject(failed)
    expect(w.read(run.runDir, "report.md")).toContain(`away from ${w.scratch}/node_modules`)
    await vi.waitFor(() => expect(w.has(dirname(w.read("../cwd")))).toBe(false), 30_000)
    expect([w.read("../seen"), readdirSync(`${w.scratch}/shared`)]).toEqual(["shared", ["file"]])
  })

  test("a package.json that the agent puts above its worktree is not found", async () => {
    const implement = `echo '{"imports":{"#part":"./part.js"}}' > ../package.json; touch ../part.js; ${writeGreeting}`
    const w = worldWith(onceEdited(`node --input-type=module -e 'import "#part"'`), { agent: { implement } })
    expect(await w.run(...light)).toMatchObject(failed)
  })

  test("what a check wrote beside its private checkout is gone at the next", async () => {
    const w = worldWith("mkdir -p ../out && cp *.txt ../out && cat ../out/old.txt", {
      agent: { implement: `rm old.txt; ${writeGreeting}` },
    })
    w.write({ "../package.json": "{}" })
    expect(await w.run(...light)).toMatchObject(failed)
  })

  test("the worktree stays out of a workspace above the clone, and still finds its neighbours", async () => {
    const implement = `cp ../shared/file greet.txt; echo Done.`
    const w = worldWith("true", { agent: { implement } })
    const cache = mkdtempSync(join(tmpdir(), "cache-"))
    onTestFinished(() => rmSync(cache, { recursive: true, force: true }))
    w.env.XDG_CACHE_HOME = cache
    w.write({ "../package.json": '{ "workspaces": ["*"] }', "../shared/file": "shared" })
    const run = await w.run(...light)
    expect([run.code, w.git("show", `${run.commit}:greet.txt`)]).toEqual([0, "shared"])
    expect(run.worktree).toContain(basename(cache))
  })

  test.each([
    ["index.js", 3],
    ["ignored.js", 0],
  ])("after an edit to %s in a dependency outside the repository, the exit code is %i", async (file, code) => {
    const files = {
      "app/package.json": '{ "dependencies": { "lib": "file:../../lib", "own": "file:../own" } }',
      "own/index.js": "",
    }
    const w = worldWith("true", { files, agent: { implement: `echo more >> ../lib/${file}; ${writeGreeting}` } })
    w.write({ "../lib/index.js": "", "../lib/other.js": "", "../lib/.gitignore": "ignored.js\n" })
    const run = await w.run(...light)
    expect(run.code).toBe(code)
    expect(w.read(run.runDir, "report.md").includes("edited during the run (index.js)")).toBe(code === 3)
  })

  test("the clone's and the user's attributes and settings do not change the files", async () => {
    const w = worldWith("cat old.txt a.md b.cfg > $SCRATCH/seen", { files: { "a.md": "a\n", "b.cfg": "b\n" } })
    w.write({ ".git/info/attributes": "old.txt filter=loud\n", "../attributes": "a.md filter=loud\n" })
    w.git("config", "filter.loud.smudge", "tr a-z A-Z")
    w.git("config", "filter.loud.clean", "tr A-Z a-z")
    w.git("config", "core.attributesFile", `${w.scratch}/attributes`)
    w.git("config", "core.autocrlf", "true")
    expect(w.changedBy(await w.run(...light))).toEqual(["greet.txt"])
    expect(w.read("../seen")).toBe("hi\na\nb\n")
  })

  test("replaced objects and grafts reach neither the checks nor the commit", async () => {
    const w = worldWith("{ cat old.txt; git rev-list --count HEAD; } > $SCRATCH/seen", { files: { "new.txt": "ho\n" } })
    const commits = Number(w.git("rev-list", "--count", "HEAD")) + 1
    w.git("replace", w.git("rev-parse", "HEAD:old.txt"), w.git("rev-parse", "HEAD:new.txt"))
    w.git("pack-refs", "--all")
    w.write({ ".git/info/grafts": `${w.base}\n` })
    expect(w.changedBy(await w.run(...light))).toEqual(["greet.txt"])
    expect(w.read("../seen")).toBe(`hi\n${commits}\n`)
  })

  test("a check can clone its checkout and commit in it, and what it rewrote there is kept", async () => {
    const format = "echo HELLO > greet.txt; git commit -qam format --allow-empty"
    const w = worldWith(`git clone -q . $(mktemp -d $SCRATCH/clone.XXXXXX) || exit; ${onceEdited(format)}`)
    const run = await w.run(...light)
    expect(run, run.stderr).toMatchObject({ code: 0, checks: [{ result: "passed" }] })
    expect(w.git("show", `${run.commit}:greet.txt`)).toBe("HELLO")
  })

  test("a check reads the clone's config and tags, and what it writes is gone at its next try", async () => {
    const passesSecondTime =
      "git config a.b || git rev-parse -q --verify mark || { git config a.b c; git tag mark; false; }"
    const w = worldWith(`git config team.name && git describe --tags || exit; ${onceEdited(passesSecondTime)}`, {
      files: { "team.config": "[team]\nname = ours\n" },
    })
    w.git("config", "include.path", "../team.config")
    w.git("tag", "v1")
    const config = w.read(".git/config")
    expect(await w.run(...light)).toMatchObject(failed)
    expect([w.read(".git/config"), w.git("tag")]).toEqual([config, "v1"])
  })
})
