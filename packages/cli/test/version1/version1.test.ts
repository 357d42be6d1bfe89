// Each fixture is a scratch folder as specship 0.1.0 left it. record.ts says how each one came about.
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs"
import { join } from "node:path"
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from "vitest"
import { hasPostgres, startPostgres } from "../../../queue/test/postgres.ts"
import { newMachine } from "./machine.ts"
import { restoreSnapshot } from "./snapshot.ts"

const restored = async (name) => {
  const m = await newMachine({ bin: inject("bin"), checkout: join(import.meta.dirname, "../../../..") })
  onTestFinished(m.remove)
  const dump = restoreSnapshot(name, m)
  const cli = (...args) => m.cli(args).ended
  const parsed = ({ stdout, stderr }) => JSON.parse(stdout || expect.unreachable(stderr))
  return {
    ...m,
    dump,
    start: m.cli,
    cli,
    parsed,
    json: async (...args) => parsed(await cli(...args, "--json")),
    /** The roles that were asked for a spec since the restore, sorted. */
    turnsOf: (task) =>
      (existsSync(join(m.scratch, "turns")) ? m.read("../turns") : "")
        .split("\n")
        .flatMap((line) => (line.startsWith(`${task} `) ? line.slice(2) : []))
        .toSorted(),
    /** What the result's one commit adds to its base. */
    added: ({ base, commit, branch }) => {
      expect(m.git("rev-parse", branch, `${commit}^`)).toBe(`${commit}\n${base}`)
      const paths = m.git("diff", "--name-only", "--diff-filter=d", base, commit).split("\n")
      return Object.fromEntries(paths.map((path) => [path, m.git("show", `${commit}:${path}`)]))
    },
  }
}

const savedPatches = (runDir) =>
  readdirSync(join(runDir, "rolled-back"))
    .map((name) => readFileSync(join(runDir, "rolled-back", name), "utf8"))
    .join("")

const content = "made\nfixed"
const fromFix = ["fix", "review", "scope"]
const fromReview = ["review", ...fromFix]
const fromImplement = ["implement", "scope", ...fromReview]

/** `turns` are all that a resume may ask for. `saved` is the edit of a turn that was cut short. */
const runs = [
  { name: "succeeded", status: "succeeded", turns: [] },
  { name: "unverified", status: "unverified", turns: [] },
  { name: "pull-request", status: "succeeded", turns: [], isPushed: true },
  { name: "failed-in-preflight", status: "failed", phase: "preflight", turns: fromImplement },
  { name: "failed-in-verify", status: "failed", phase: "verify", turns: [] },
  { name: "paused-in-plan", status: "paused", phase: "plan", turns: ["plan-review", ...fromImplement] },
  { name: "paused-in-implement", status: "paused", phase: "implement", turns: fromImplement, saved: "+made" },
  {
    name: "paused-in-review",
    status: "paused",
    phase: "review",
    turns: ["scope", ...fromReview],
    also: { "notes.txt": "A person's edit" },
  },
  { name: "paused-before-fix", status: "paused", phase: "review", turns: fromFix, saved: "+fixed" },
  { name: "killed-in-write-turn", status: "paused", turns: fromFix, saved: "+fixed" },
  { name: "killed-in-read-turn", status: "paused", turns: fromReview },
  { name: "killed-in-checks", status: "paused", turns: [] },
  { name: "killed-in-commit-hook", status: "paused", turns: [] },
  { name: "failed-push", status: "paused", phase: "deliver", turns: [], isPushed: true },
  { name: "adopted-worktree", status: "paused", turns: fromFix, saved: "+fixed" },
  { name: "custom-workflow", status: "paused", turns: ["fix", "review"], saved: "+fixed" },
]

test.for(runs)(
  "a run opens, resumes and is cleaned: $name",
  async ({ name, status, phase, turns, saved, also, isPushed }) => {
    const m = await restored(name)
    const isFinished = status === "succeeded" || status === "unverified"
    const [[before], report, logs] = await Promise.all([m.json("status"), m.cli("report"), m.cli("logs")])
    expect(before).toMatchObject({ status, ...(phase && { failure: { phase } }) })
    if (name.startsWith("killed"))
      expect([report.code, report.stderr]).toEqual([75, expect.stringContaining("--resume-from")])
    else expect([report.code, report.stdout]).toEqual([0, expect.stringContaining("Part a")])
    expect([logs.code, logs.stdout]).toEqual([0, expect.stringContaining("preflight")])
    if (!isFinished)
      expect(await m.cli("clean")).toMatchObject({ code: 0, stdout: expect.not.stringContaining("Removed") })

    const resume = ["run", "--resume-from", before.runDir]
    if (name === "custom-workflow") expect((await m.json(...resume)).failure.reason).toBe("ResumeRefused")
    const after =
      name === "custom-workflow" ? m.parsed(await m.program([before.runDir]).ended) : await m.json(...resume)
    expect(after).toMatchObject(isFinished ? before : { status: "succeeded", failure: null })
    if (before.commit !== null) expect(after.commit).toBe(before.commit)
    expect(m.turnsOf("a")).toEqual(turns.toSorted((a, b) => a.localeCompare(b)))
    expect(m.added(after)).toEqual({ "a.txt": content, ...also })
    expect(m.git("log", "-1", "--format=%s", after.commit)).toBe("feat: add a")
    if (saved) expect(savedPatches(after.runDir)).toContain(saved)
    if (isPushed) {
      expect(m.git("-C", "../origin.git", "rev-parse", after.branch)).toBe(after.commit)
      expect(m.hub.pulls.map(({ html_url }) => html_url)).toEqual([after.pullRequest])
    }
    expect(await m.json("status")).toEqual([after])

    // The restore gave these ignored files new times, so clean would take them for a person's.
    rmSync(join(after.worktree, "deps"), { recursive: true, force: true })
    const cleaned = await m.cli("clean")
    expect([cleaned.code, existsSync(after.worktree)], cleaned.stdout).toEqual([0, name === "adopted-worktree"])
    expect(m.git("for-each-ref", "refs/specship")).toBe("")
    if (name === "adopted-worktree") expect(m.read("../mine/specs/a.md")).toContain("A person's edit")
    expect(m.git("rev-parse", after.branch)).toBe(after.commit)
  },
)

test("a finished run is judged again with --from verify, and no turn is repeated", async () => {
  const m = await restored("succeeded")
  const [before] = await m.json("status")
  const after = await m.json("run", "--resume-from", before.runDir, "--from", "verify")
  expect([after.status, after.commit, m.turnsOf("a")]).toEqual(["succeeded", before.commit, []])
})

test("a turn that had replied keeps its edits, and gets its guards", async () => {
  const m = await restored("killed-before-guards")
  const resume = ["run", "--resume-from", (await m.json("status"))[0].runDir]
  const guarded = await m.json(...resume)
  expect(guarded.failure).toMatchObject({
    reason: "ProtectedPathChanged",
    message: expect.stringContaining("specship.json"),
  })
  expect(savedPatches(guarded.runDir)).toContain("+{}")
  expect(m.read("../mine/notes.local")).toBe("A person's notes\n")

  const after = await m.json(...resume)
  expect(after.status).toBe("succeeded")
  // What set-up installed is not part of the change, although the turn has unignored it.
  expect(m.added(after)).toEqual({ ".gitignore": "*.local", "a.txt": content })
  expect(m.turnsOf("a")).toEqual(["scope", ...fromReview].toSorted())
})

test("a turn that had not replied is rolled back, in the user's ignored files too", async () => {
  const m = await restored("killed-before-reply")
  expect(m.read("../mine/notes.local")).toBe("lost\n")
  const after = await m.json("run", "--resume-from", (await m.json("status"))[0].runDir)
  expect([after.status, m.added(after)]).toEqual(["succeeded", { "a.txt": content }])
  expect(m.read("../mine/notes.local")).toBe("A person's notes\n")
})

// Version 1 ran the checks in the worktree, so its passes must not count for a clean checkout.
test.for(["failed-in-verify", "killed-in-commit-hook", "failed-push"])("the checks run again: %s", async (name) => {
  const m = await restored(name)
  const env = { STOP_AT: "check", STOP_WITH: "1", STOP_DELAY: "0" }
  const after = m.parsed(
    await m.start(["run", "--resume-from", (await m.json("status"))[0].runDir, "--json"], { env }).ended,
  )
  expect(after).toMatchObject({ status: "failed", commit: null, failure: { phase: "verify" } })
  expect(m.hub.pulls).toEqual([])
})

/** Resumes the batch of a, b and c, each of which builds on the one before. */
const expectBatchToFinish = async (m: Awaited<ReturnType<typeof restored>>, turnsOfB, turnsOfC, ...flags) => {
  const first = (await m.json("status")).at(-1)
  const {
    runs: [a, b, c],
    failure,
  } = await m.json("batch", "--resume-from", "latest", ...flags)
  expect([failure, a.status, b.status, c.status]).toEqual([null, "succeeded", "succeeded", "succeeded"])
  expect([a.commit, b.base, c.base]).toEqual([first.commit, a.commit, b.commit])
  expect([a, b, c].map(m.added)).toEqual([{ "a.txt": content }, { "b.txt": content }, { "c.txt": content }])
  expect(["a", "b", "c"].map(m.turnsOf)).toEqual([[], turnsOfB.toSorted(), turnsOfC.toSorted()])
  expect((await m.cli("report", b.runDir)).stdout).toContain("Part b")
  return b
}

test.for([
  ["batch-finished", [], []],
  ["batch-paused", fromFix, fromImplement],
  ["batch-killed", fromFix, fromImplement],
] as const)("a batch resumes: %s", async ([name, turnsOfB, turnsOfC]) => {
  await expectBatchToFinish(await restored(name), turnsOfB, turnsOfC)
})

describe.skipIf(!hasPostgres("the tests of a queue's version 1 tables"))("a queue's jobs are finished", () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>
  beforeAll(async () => void (postgres = await startPostgres()))
  afterAll(() => postgres.remove())

  test.for(["the old worker's clone", "a new clone"])("in %s", async (where) => {
    const m = await restored("queue")
    const url = await postgres.newDatabase()
    await postgres.restore(url, m.dump!)
    expect((await m.cli("status")).stderr).toContain("batch --resume-from")

    const isNew = where === "a new clone"
    if (isNew) m.git("clone", "--quiet", "--no-local", "../origin.git", "../new")
    m.start(["worker", "--queue", url], { cwd: join(m.scratch, isNew ? "new" : "worker") })
    const b = await expectBatchToFinish(m, fromFix, fromImplement, "--queue", url)
    if (!isNew) expect(savedPatches(b.runDir)).toContain("+fixed")
  })
})
