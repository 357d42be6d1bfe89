import { mkdirSync, readdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, test, vi } from "vitest"
import { world, writeGreeting } from "../../cli/test/world.ts"

// Long names make the index large with few files.
const folder = ["a", "b", "c"].map((letter) => letter.repeat(200)).join("/")
const manyFiles = Object.fromEntries(Array.from({ length: 900 }, (_, n) => [`${folder}/${n}.txt`, `${n}\n`]))

const largeWorld = (options = {}) => {
  const w = world({ ...options, files: { ...manyFiles, ".gitignore": "junk\n", ...options["files"] } })
  const temp = join(w.scratch, "temp")
  mkdirSync(temp)
  w.env.TMPDIR = temp
  const copies = () => readdirSync(temp).flatMap((name) => (name.includes("-reading-") ? join(temp, name) : []))
  return { ...w, copies }
}

/** Checking old.txt out in the run's worktree runs this script first. */
const withFilter = (script, agent) => {
  const w = largeWorld({ files: { ".gitattributes": "old.txt filter=held\n" }, agent })
  w.git("config", "filter.held.smudge", `case $PWD in *-specship-greet-*) ${script} ;; esac; cat`)
  w.git("config", "filter.held.clean", "cat")
  w.git("config", "filter.held.required", "true")
  return w
}

const untilPlanned = "until [ -e $SCRATCH/calls/plan-review.1 ]; do sleep 0.05; done"

test("planning does not wait for the worktree's files, and the write turn does", async () => {
  const w = withFilter(untilPlanned, { implement: `grep -q hi old.txt && ${writeGreeting}` })
  const run = await w.run()
  expect(run.code).toBe(0)
  expect(w.changedBy(run)).toEqual(["greet.txt"])
})

test("a worktree that cannot be written fails the run, and a resume keeps the finished turns", async () => {
  const w = withFilter(`${untilPlanned}; [ -e $SCRATCH/fixed ] || exit 1`, {})
  const failed = await w.run()
  expect(failed).toMatchObject({ code: 2, failure: { reason: "GitFailed" } })
  w.write({ "../fixed": "" })
  expect(w.changedBy(await w.resume(failed))).toEqual(["greet.txt"])
  expect([w.calls("triage"), w.calls("plan")]).toEqual([1, 1])
})

test.each([false, true])("what the user writes in a half-written worktree is saved (git fails: %s)", async (fails) => {
  const w = withFilter("[ -e $SCRATCH/go ] || sleep 300", { plan: ["exit 69", "echo A plan"] })
  const paused = await w.run()
  const path = /^\S+-specship-greet-\S+/m.exec(w.git("worktree", "list"))![0]
  w.write({ [`${path}/notes.txt`]: "new", [`${path}/junk`]: "ignored", [`${path}/spec.md`]: "edited", "../go": "" })
  if (fails) {
    w.write({ [`${path}/old.txt`]: "unreadable", [`${path}/.gitattributes`]: "old.txt filter=held\n" })
    w.git("config", "filter.held.clean", "grep -v unreadable")
  }
  const done = await w.resume(paused)
  expect(w.changedBy(done)).toEqual(["greet.txt"])
  expect(w.saved(done, "set-aside").split("\n")).toEqual(expect.arrayContaining(["new", "ignored", "edited"]))
  expect(w.saved(done, "set-aside").includes("filter=held")).toBe(fails)
})

test("discard saves what the user wrote in a half-written worktree, and offers no empty patch", async () => {
  const w = withFilter("sleep 300", { plan: "exit 69" })
  const paused = await w.run()
  const path = /^\S+-specship-greet-\S+/m.exec(w.git("worktree", "list"))![0]
  w.write({ [`${path}/notes.txt`]: "my notes" })
  expect((await w.cli(["discard", "latest", "--json"])).runs).toMatchObject([{ patch: null, failure: null }])
  expect([w.has(path), w.saved(paused, ".").includes("my notes")]).toEqual([false, true])
})

test("the next run's readers see nothing of the last run's copy, and clean removes it", async () => {
  const triage = `{ ls; cat old.txt; git status --short; ls -i spec.md; } > $SCRATCH/seen.$CALL; echo COMPLEXITY_DECISION: LIGHT`
  const w = largeWorld({ agent: { triage } })
  await w.run()
  const [spare] = w.copies()
  for (const name of ["old.txt", "junk", "new.txt"]) writeFileSync(join(spare, "copy", "repo", name), "left over\n")
  expect((await w.run()).code).toBe(0)
  // The same inode shows that the file was not written again.
  expect(w.read("../seen.2")).toBe(w.read("../seen.1"))
  await w.cli(["clean"])
  await vi.waitFor(() => expect(w.copies()).toEqual([]))
})
