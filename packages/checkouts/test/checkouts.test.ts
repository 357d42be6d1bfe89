import { readdirSync } from "node:fs"
import { join } from "node:path"
import { expect, test, vi } from "vitest"
import { world, writeGreeting } from "../../cli/test/world.ts"

const light = ["--complexity", "light"]
const onceEdited = (script) => `[ -e greet.txt ] || exit 0; ${script}`
const checkoutsOf = (w) => readdirSync(w.scratch).filter((name) => name.includes("-checkout-"))

test("set-up runs on the tree that is judged", async () => {
  const w = world({
    files: { ".gitignore": "dist/\n" },
    agent: { implement: "echo wrong > old.txt" },
    config: {
      setup: "mkdir -p dist; cp old.txt dist/",
      checks: { test: "grep hi dist/old.txt" },
      limits: { verifyFixes: 0 },
    },
  })
  expect(await w.run(...light)).toMatchObject({ code: 1, checks: [{ result: "failed" }] })
})

test("a checkout is a clean git checkout of the change, outside the main clone, with nothing of the last one", async () => {
  const isFresh =
    '[ -z "$(git status --porcelain --ignored)" ] && [ ! -e empty ] && [ "${PWD#$SCRATCH/repo/}" = "$PWD" ]'
  const damage = "mkdir empty junk; touch junk/x new; git add new; git update-index --skip-worktree old.txt"
  const w = world({
    files: { ".gitignore": "junk/\n" },
    agent: { implement: `mkdir empty; ${writeGreeting}` },
    config: { checks: { test: `${isFresh} && git log -1 --name-only >> $SCRATCH/heads && { ${damage}; }` } },
  })
  expect(await w.run(...light)).toMatchObject({ code: 0, checks: [{ result: "passed" }] })
  expect(w.read("../heads")).toContain("greet.txt")
})

test("a checkout that a check has destroyed is replaced", async () => {
  const w = world({ config: { checks: { test: "[ -e greet.txt ] || { rm .git; git init -q; }" } } })
  expect((await w.run(...light)).code).toBe(0)
})

test("only the cache folders are carried over, and only within a run", async () => {
  const test = "mkdir -p kept lost; echo >> kept/n; echo >> lost/n; cat kept/n lost/n | wc -l >> $SCRATCH/seen"
  const w = world({ files: { ".gitignore": "kept/\nlost/\n" }, config: { cache: ["kept"], checks: { test } } })
  await w.run(...light)
  await w.run(...light)
  expect(w.read("../seen").split(/\s+/).filter(Boolean)).toEqual(["2", "3", "2"])
})

test("source that git ignores is named to the reviewer, and committed once it is unignored", async () => {
  const w = world({
    files: { ".gitignore": "lib/\n" },
    agent: { implement: `mkdir lib; echo x > lib/part; ${writeGreeting}`, fix: ": > .gitignore" },
    config: { checks: { test: onceEdited("cat lib/part") } },
  })
  const run = await w.run(...light)
  expect(w.changedBy(run)).toEqual([".gitignore", "greet.txt", "lib/part"])
  expect([
    w.prompt("review", 1).includes("not in the change"),
    w.prompt("review", 2).includes("not in the change"),
  ]).toEqual([true, false])
})

test("a file with other line endings than .gitattributes asks for is nobody's edit", async () => {
  const w = world({ files: { "mixed.bat": "a\r\nb\n" } })
  w.write({ ".gitattributes": "*.bat text eol=crlf\n" })
  w.git("add", ".gitattributes")
  w.git("commit", "-m", "Attributes")
  expect(w.changedBy(await w.run(...light))).toEqual(["greet.txt"])
})

test("a baseline that failed before a pause excuses nothing after it", async () => {
  const w = world({
    agent: { implement: ["exit 69", writeGreeting] },
    config: {
      checks: { test: "[ -e $SCRATCH/up ] && [ ! -e greet.txt ] || { echo Error: down; exit 1; }" },
      limits: { verifyFixes: 0 },
    },
  })
  const paused = await w.run(...light)
  w.write({ "../up": "" })
  expect(await w.resume(paused)).toMatchObject({ code: 1, checks: [{ result: "failed" }] })
})

test.each(["resume", "clean"])("a checkout that a crash left is removed by %s", async (how) => {
  const w = world({
    config: {
      checks: { test: onceEdited("[ -e $SCRATCH/check.pid ] || { echo $$ > $SCRATCH/check.pid; exec sleep 300; }") },
    },
  })
  const { child, ended } = w.startRun(...light)
  await w.pid("check")
  await w.cli(["clean"])
  expect(checkoutsOf(w)).toHaveLength(1)
  child.kill("SIGKILL")
  await ended
  await (how === "clean" ? w.cli(["clean"]) : w.resume(w.runDirs()[0]))
  await vi.waitFor(
    () => expect([checkoutsOf(w), readdirSync(join(w.dir, ".git/specship/checkouts"))]).toEqual([[], []]),
    30_000,
  )
})

test("a change to .gitattributes applies to the files that it leaves alone", async () => {
  const w = world({
    agent: { implement: "echo 'old.txt text eol=crlf' > .gitattributes" },
    config: { checks: { test: "grep -x hi old.txt" }, limits: { verifyFixes: 0 } },
  })
  expect(await w.run(...light)).toMatchObject({ code: 1, checks: [{ result: "failed" }] })
})

test("TMPDIR may be a relative path", async () => {
  const w = world({ env: { TMPDIR: "../tmp" } })
  w.write({ "../tmp/.keep": "" })
  const run = await w.run("--complexity", "light")
  expect(run.code, run.stderr).toBe(0)
})
