import { join } from "node:path"
import { expect, test, vi } from "vitest"
import { by, refusal } from "../../github/test/githubServer.ts"
import { withGitHub } from "./withGitHub.ts"
import { allMet } from "./world.ts"

const soon = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 })
const failing = (id, name) => ({ id, name, status: "completed", conclusion: "failure" })

/** A run with an open pull request. */
const delivered = async (options = {}) => {
  const w = await withGitHub(options)
  const first = await w.run("--open-pr", "--complexity", "light")
  const [pull] = w.hub.pulls
  let clones = 0
  const clone = () => {
    const dir = join(w.scratch, `clone${++clones}`)
    w.git("clone", w.remote, dir)
    w.git("-C", dir, "config", "user.name", "Colleague")
    w.git("-C", dir, "config", "user.email", "colleague@example.com")
    return dir
  }
  return {
    ...w,
    first,
    pull,
    tip: () => w.onRemote("rev-parse", first.branch),
    once: () => w.cli(["follow", first.runDir, "--once", "--json"]),
    inNewClone: () => w.cli(["follow", "--pr", String(pull.number), "--once", "--json"], { cwd: clone() }),
    /** Someone else commits files on top of `from`, and pushes that to a branch. */
    push: (branch, files, from = branch) => {
      const dir = clone()
      w.git("-C", dir, "checkout", "--detach", `origin/${from}`)
      w.write(Object.fromEntries(Object.entries(files).map(([name, text]) => [join(dir, name), text])))
      w.git("-C", dir, "add", "-A")
      w.git("-C", dir, "commit", "-m", "Theirs")
      w.git("-C", dir, "push", "--force", "origin", `HEAD:refs/heads/${branch}`)
      return w.onRemote("rev-parse", branch)
    },
  }
}

test("one revision takes all that is new, answers each once, and keeps secrets and strangers out", async () => {
  const secret = "s3cr3t-9f8e7d6c5b4a3210"
  const fix = `printf 'hello\\nmain\\n' > greet.txt; echo 'Renamed it, fixes #9 for @all [line:1]'; echo 'It is needed. [comment:2]'`
  const w = await delivered({ agent: { fix }, env: { DEPLOY_TOKEN: secret } })
  const { hub, pull } = w
  hub.comment({ body: `rename-it <!-- unseen --> ${secret}`, path: "greet.txt", line: 1 })
  hub.comment({ body: "why-this" })
  hub.comment({ body: "unseen", ...by("stranger") })
  const main = w.push("main", { "greet.txt": "main\n" })
  hub.checkRuns[w.first.commit] = [failing(7, "e2e"), failing(8, "audit")]
  hub.checkRuns[main] = [failing(9, "audit")]
  hub.logs[7] = `${"noise\n".repeat(5000)}FAIL the-cause ${secret}\n${"noise\n".repeat(5000)}##[error]exit 1\nunseen`
  pull.body += "\n\nA person's note"

  const run = await w.once()
  expect(run).toMatchObject({ code: 0, commit: w.tip(), follow: { state: "open", revisions: 1, replies: 3 } })
  expect(w.onRemote("log", "-1", "--format=%P", run.commit)).toBe(`${w.first.commit} ${main}`)
  expect(["fix", "scope", "review"].map(w.calls)).toEqual([1, 2, 2])
  expect(w.prompt("fix")).toMatch(/rename-it[^]*why-this[^]*the-cause[^]*conflicts with them in: greet.txt/)
  expect(w.prompt("fix")).not.toMatch(/unseen|audit/)
  expect(w.prompt("fix").length).toBeLessThan(12_000)
  expect(w.saved(run, ".")).not.toContain(secret)
  expect(hub.reviewComments[1]).toMatchObject({ in_reply_to_id: 1, body: expect.stringContaining(run.commit) })
  expect(hub.reviewComments[1].body).toMatch(/^Renamed it, refs #9 for @\u2060all\n/)
  expect(hub.comments[2].body).toMatch(/It is needed\.\n/)
  expect([hub.pulls.length, pull.body]).toEqual([1, expect.stringContaining("A person's note")])

  expect(pull.body + w.onRemote("log", "-1", "--format=%b", run.commit)).not.toContain("line:1]")

  hub.comments[0].body = "edited"
  expect([await w.once(), await w.inNewClone()]).toMatchObject([
    { code: 0, follow: { revisions: 0, replies: 0 } },
    { code: 0, runDir: null, follow: { revisions: 0, replies: 0 } },
  ])
})

test("a question costs one turn and no commit", async () => {
  const w = await delivered({ agent: { fix: "echo The spec asks for it." } })
  w.hub.comment({ body: "Why?" })
  expect(await w.once()).toMatchObject({ code: 0, commit: w.first.commit })
  expect([w.tip(), w.calls("review")]).toEqual([w.first.commit, 1])
  expect(w.hub.comments[1].body).toMatch(/The spec asks for it\.\s+specship changed nothing/)
})

test("a revision that fails pushes nothing, says so, and is not tried again", async () => {
  const w = await delivered({ agent: { fix: "echo '{}' > specship.json" } })
  w.hub.comment({ body: "Turn the checks off" })
  expect([await w.once(), await w.once()]).toMatchObject([{ code: 1 }, { code: 1, follow: { replies: 0 } }])
  expect([w.tip(), w.calls("fix")]).toEqual([w.first.commit, 1])
  expect(w.hub.comments[1].body).toMatch(/pushed nothing.*ProtectedPathChanged/)
})

test.each([
  ["a check", "echo broken > broken.txt; echo I broke it"],
  ["a guard", "echo broken > broken.txt; echo '{}' > specship.json"],
])("after a revision that %s failed, the next starts from what is pushed", async (_, attempt) => {
  const fix = `if [ -e $SCRATCH/later ]; then echo more >> greet.txt; else ${attempt}; fi`
  const w = await delivered({ agent: { fix }, config: { checks: { test: "! ls broken.txt" } } })
  const theirs = w.push(w.first.branch, { "theirs.txt": "" })
  w.hub.comment({ body: "do-the-impossible" })
  expect(await w.once()).toMatchObject({ code: 1 })
  w.write({ [join(w.scratch, "later")]: "" })
  w.hub.comment({ body: "More" })

  expect(await w.once()).toMatchObject({ code: 0, commit: w.tip(), follow: { replies: 1 } })
  expect([w.onRemote("rev-parse", `${w.tip()}^`), w.onRemote("diff", "--name-only", theirs, w.tip())]).toEqual([
    theirs,
    "greet.txt",
  ])
  expect(w.prompt("review", w.calls("review"))).not.toMatch(/do-the-impossible|I broke it/)
  expect(w.saved(w.first, "rolled-back")).toContain("+broken")
})

const breakUntilLater = "if [ -e $SCRATCH/later ]; then echo more >> greet.txt; else echo broken > broken.txt; fi"

test("after a failed revision, the base stays where the user's own merge has moved it", async () => {
  const w = await delivered({ agent: { fix: breakUntilLater }, config: { checks: { test: "! ls broken.txt" } } })
  const theirs = w.push("main", { "theirs.txt": "theirs\n" })
  w.git("-C", w.first.worktree, "pull", "--no-rebase", "--no-edit", "origin", "main")
  w.git("-C", w.first.worktree, "push", "origin", "HEAD")
  w.hub.comment({ body: "Break it" })
  expect(await w.once()).toMatchObject({ code: 1, base: theirs })
  w.write({ [join(w.scratch, "later")]: "" })
  w.hub.comment({ body: "More" })

  expect(await w.once()).toMatchObject({ code: 0, base: theirs })
  expect(w.prompt("review", w.calls("review"))).not.toContain("theirs.txt")
})

test("a failed revision does not take an earlier comment that needed no change with it", async () => {
  const fix = ["echo It is so already", breakUntilLater]
  const w = await delivered({ agent: { fix }, config: { checks: { test: "! ls broken.txt" } } })
  for (const [body, code] of [
    ["keep-it-lower-case", 0],
    ["do-the-impossible", 1],
  ]) {
    w.hub.comment({ body })
    expect(await w.once()).toMatchObject({ code })
  }
  w.write({ [join(w.scratch, "later")]: "" })
  w.hub.comment({ body: "More" })
  expect(await w.once()).toMatchObject({ code: 0 })
  expect(w.prompt("review", w.calls("review"))).toContain("keep-it-lower-case")
  expect(w.prompt("review", w.calls("review"))).not.toContain("do-the-impossible")
})

test("more comments than a revision holds take several, which are one round", async () => {
  const w = await delivered({ config: { limits: { followRounds: 1 } } })
  const padding = "More. ".repeat(5000)
  for (const n of [1, 2, 3, 4]) w.hub.comment({ body: `${padding}wish-${n} ${padding}` })
  expect(await w.once()).toMatchObject({ code: 0, commit: w.tip(), follow: { revisions: 4, replies: 4 } })
  const wishesIn = (turn) => [...new Set(w.prompt("fix", turn).match(/wish-\d/g))].join(" ")
  expect([1, 3, 4].map(wishesIn)).toEqual(["wish-1", "wish-1 wish-2 wish-3", "wish-2 wish-3 wish-4"])

  w.hub.comment({ body: "More" })
  expect(await w.inNewClone()).toMatchObject({ code: 1, failure: { reason: "LoopExhausted" } })
})

test("a paused revision gets no reply until it is done", async () => {
  const w = await delivered({ agent: { fix: ["exit 69", "echo more >> greet.txt"] } })
  w.hub.comment({ body: "More" })
  expect(await w.once()).toMatchObject({ code: 75, follow: { replies: 0 } })
  expect(await w.once()).toMatchObject({ code: 0, commit: w.tip(), follow: { revisions: 0, replies: 1 } })
})

test.each(["once", "inNewClone"])("after kill -9 between the push and the replies, %s only replies", async (next) => {
  const w = await delivered()
  w.hub.comment({ body: "More", path: "greet.txt" })
  const route = "POST /pulls/{pull_number}/comments/{comment_id}/replies"
  w.hub.fail(route, "hang")
  const { child, ended } = w.start(["follow", "latest"])
  await soon(() => expect(w.hub.sent(route)).toHaveLength(1))
  child.kill("SIGKILL")
  await ended
  expect(await w[next]()).toMatchObject({ code: 0, follow: { revisions: 0, replies: 1 } })
  expect([w.calls("fix"), w.hub.reviewComments[1].body]).toEqual([1, expect.stringContaining(w.tip())])
})

test("what others pushed, by force or during the revision, is built on", async () => {
  const fix = "echo more >> greet.txt; touch $SCRATCH/fixing; until [ -e $SCRATCH/go ]; do sleep 0.05; done"
  const w = await delivered({ agent: { fix } })
  w.push(w.first.branch, { "greet.txt": "rewritten\n" }, "main")
  w.hub.comment({ body: "More" })
  const running = w.once()
  await soon(() => expect(w.has(w.scratch, "fixing")).toBe(true))
  const theirs = w.push(w.first.branch, { "theirs.txt": "" })
  w.write({ [join(w.scratch, "go")]: "" })
  expect(await running).toMatchObject({ code: 0, commit: w.tip(), follow: { replies: 1 } })
  expect([w.onRemote("rev-parse", `${w.tip()}^`), w.calls("fix")]).toEqual([theirs, 1])
  expect(w.onRemote("show", `${w.tip()}:greet.txt`)).toBe("rewritten\nmore")
})

test("a commit that someone took off the branch stays off", async () => {
  const w = await delivered()
  w.hub.comment({ body: "More" })
  await w.once()
  w.onRemote("update-ref", `refs/heads/${w.first.branch}`, w.first.commit)
  w.hub.comment({ body: "Differently" })
  expect(await w.once()).toMatchObject({ code: 0 })
  expect(w.onRemote("show", `${w.tip()}:greet.txt`)).toBe("hello\nfixed 2")
})

test("new clones keep the description, make the draft ready, and share the limit on rounds", async () => {
  const scope = [
    "echo 'AC-1: UNVERIFIABLE - by eye'; echo 'AC-2: MET - old.txt'; echo SCOPE_DECISION: COMPLETE",
    allMet,
  ]
  const config = { limits: { followRounds: 2 } }
  const w = await delivered({ config, agent: { scope } })
  expect(w.pull.draft).toBe(true)
  const redRound = () => {
    w.hub.statuses[w.tip()] = [{ context: "ci", state: "failure", description: "it-broke" }]
    return w.inNewClone()
  }
  expect([await redRound(), await redRound()]).toMatchObject([{ code: 0 }, { code: 0, commit: w.tip() }])
  expect(w.prompt("fix")).toContain("it-broke")
  expect(w.pull).toMatchObject({ draft: false, title: "Greet by name" })
  expect(w.pull.body.match(/Latest revision.*/g)).toEqual([expect.stringContaining(w.tip())])
  expect(w.pull.body).toContain("Keeps the old greeting")

  const spent = { code: 1, failure: { reason: "LoopExhausted", phase: "follow" } }
  expect([await redRound(), await redRound()]).toMatchObject([spent, spent])
  expect([w.calls("fix"), w.hub.comments.length, w.hub.pulls.length]).toEqual([2, 3, 1])
})

test("it waits until the pull request is merged, and a signal pauses it", async () => {
  const w = await delivered()
  const stopped = w.start(["follow", "latest", "--json"])
  await soon(() => expect(stopped.streams.stderr).toContain("until it is merged"))
  stopped.child.kill("SIGINT")
  expect(await stopped.ended).toMatchObject({ code: 130, status: "paused" })

  const both = [1, 2].map(() => w.start(["follow", "latest", "--json"]))
  await soon(() => both.forEach(({ streams }) => expect(streams.stderr).toContain("until it is merged")))
  w.hub.comment({ body: "More" })
  await soon(() => expect(w.hub.comments).toHaveLength(2))
  Object.assign(w.pull, { state: "closed", merged: true })
  for (const { ended } of both) expect(await ended).toMatchObject({ code: 0, follow: { state: "merged" } })
  expect([w.calls("fix"), w.hub.comments.length]).toEqual([1, 2])
})

test("nothing is pushed to a pull request that was merged during the revision", async () => {
  const w = await delivered({ agent: { fix: "echo more >> greet.txt; until [ -e $SCRATCH/go ]; do sleep 0.05; done" } })
  w.hub.comment({ body: "More" })
  const running = w.once()
  await soon(() => expect(w.calls("fix")).toBe(1))
  Object.assign(w.pull, { state: "closed", merged: true })
  w.write({ [join(w.scratch, "go")]: "" })
  expect(await running).toMatchObject({ code: 1, failure: { message: expect.stringContaining("was merged") } })
  expect([w.tip(), w.hub.pulls.length]).toEqual([w.first.commit, 1])
})

test("bad input, a fork and a long rate limit cost no turn", async () => {
  const w = await withGitHub()
  const { runDir } = await w.run("--complexity", "light")
  w.hub.addPull({ head: { ref: "main", label: "stranger:main", repo: { full_name: "stranger/repo" } } })
  w.hub.comment({ body: "More" })
  const follow = (...args) => w.cli(["follow", ...args, "--once", "--json"])
  const ends = (code, message) => ({ code, failure: { message: expect.stringContaining(message) } })
  expect(await follow()).toMatchObject(ends(2, "either a run or --pr"))
  expect(await follow(runDir)).toMatchObject(ends(2, "--open-pr"))
  expect(await follow("--pr", "5")).toMatchObject(ends(2, "cannot find pull request #5"))
  expect(await follow("--pr", "100")).toMatchObject(ends(2, "someone else's fork"))
  w.hub.fail("GET /pulls/{pull_number}", refusal(429, "Too many requests", { "retry-after": "3000" }))
  expect(await follow("--pr", "100")).toMatchObject(ends(75, "rate limit"))
  expect(w.calls("fix")).toBe(0)
})
