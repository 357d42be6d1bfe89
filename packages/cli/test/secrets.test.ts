import { execFileSync } from "node:child_process"
import { join } from "node:path"
import { describe, expect, test, vi } from "vitest"
import { world, writeGreeting, unconfined } from "./world.ts"

const light = ["--complexity", "light"]
const password = ["Vq7m", "Xe2Lp9Rt"].join("")
const hooks = '"$(git rev-parse --git-common-dir)/hooks"'

describe("with no sandbox, the main clone includes", () => {
  const worldWith = (step, config = {}) => {
    const files = { ".gitignore": ".env*\n*.log\nsecrets/\n" }
    const w = world({ agent: { implement: `${step}; ${writeGreeting}` }, files, config: { ...unconfined, ...config } })
    w.write({ ".env": "A=1\n", "secrets/db": "1\n", ".git/hooks/post-merge": "#!/bin/sh\n" })
    w.git("update-index", "--skip-worktree", "old.txt")
    return w
  }

  test.each([
    [`chmod -x ${hooks}/post-merge`, ".git/hooks/post-merge"],
    [`echo true > ${hooks}/pre-push`, ".git/hooks/pre-push"],
    ["git config diff.x.textconv cat", ".git/config"],
    ["git config --global alias.st '!true'", ".gitconfig"],
    ["git config --global user.email agent@example.com", ".gitconfig"],
    ["printf '[user]\\nname = Agent\\n' >> $SCRATCH/repo/.git/config", ".git/config"],
    ["echo A=2 > $SCRATCH/repo/.env", ".env"],
    ["echo x > $SCRATCH/repo/old.txt", "old.txt"],
    ["rm $SCRATCH/repo/secrets/db", "secrets/db"],
  ])("what this changes: %s", async (step, named) => {
    const stopped = await worldWith(step, { setup: "true" }).run(...light)
    expect(stopped.failure).toMatchObject({ reason: "MainCloneChanged", message: expect.stringContaining(named) })
  })

  test("the user's name and email, which the agent can read, and set only in a repository of its own", async () => {
    const own = "git init -q $SCRATCH/own && git -C $SCRATCH/own config user.name Own && git config user.name"
    const w = worldWith(`git config user.email a@example.com; git config --local user.name A; ${own} > $SCRATCH/read`)
    const [config, author] = [w.read(".git/config"), w.git("log", "-1", "--format=%an <%ae>")]
    const run = await w.run(...light)
    expect(run.code, run.stderr).toBe(0)
    expect([w.read(".git/config"), w.git("log", "-1", "--format=%an <%ae>", run.commit)]).toEqual([config, author])
    expect(w.read("../read")).toBe(`${w.git("config", "user.name")}\n`)
  })

  test("what a check writes there, which is named and stops nothing", async () => {
    const w = worldWith("true")
    const first = await w.run(...light)
    // With no turn beside them, only the watch on the checks can see it.
    w.configure({ checks: { test: "[ ! -e greet.txt ] || echo x > $SCRATCH/repo/old.txt" } })
    const run = await w.resume(first, "--from", "verify")
    expect([run.code, w.calls("review")], run.stderr).toEqual([0, 1])
    expect(w.read(run.runDir, "report.md")).toContain("changed during the checks, and was left alone: old.txt")
  })

  test("no other config or ignored file", async () => {
    const run = await worldWith("git config branch.a.remote b; echo x > $SCRATCH/repo/dev.log").run(...light)
    expect(run.code, run.stderr).toBe(0)
  })

  test.each(["true", 'until [ -e "$SCRATCH/calls/plan.1" ]; do sleep 0.02; done'])(
    "nothing that set-up installs during a turn, and then: %s",
    async (then) => {
      const install = `echo "#!/bin/sh # $PWD" > ${hooks}/post-merge; git config merge.ours.driver true 2>/dev/null`
      const w = world({
        agent: {
          triage:
            "touch $SCRATCH/begun; until [ -e $SCRATCH/done ]; do sleep 0.02; done; echo COMPLEXITY_DECISION: STANDARD",
        },
        config: {
          ...unconfined,
          setup: `until [ -e $SCRATCH/begun ]; do sleep 0.02; done; ${install}; touch $SCRATCH/done; ${then}`,
        },
      })
      const run = await w.run()
      expect(run.code, run.stderr).toBe(0)
    },
  )
})

test("a password in a copied folder goes back for a fix, and only patches hold it", async () => {
  const show = "cat local/db.yml"
  const w = world({
    files: { ".gitignore": "local/\n" },
    config: { copy: ["local"], setup: show, checks: { test: `${show}; [ ! -e db.txt ]` } },
    agent: {
      implement: `${show} | tee db.txt; echo "COMMIT_MESSAGE: Use $(${show}), fixes #1"; ${writeGreeting}`,
      review: "cat db.txt; echo REVIEW_DECISION: APPROVE",
      fix: "rm db.txt",
    },
  })
  w.write({ "local/db.yml": `password: ${password}\n` })
  const run = await w.run(...light)
  expect([run.code, w.changedBy(run)], run.stderr).toEqual([0, ["greet.txt"]])
  expect(w.prompt("fix")).toContain("the value of password in local/db.yml")
  expect(w.git("log", "-1", "--format=%s", run.commit)).toBe("Use password: [redacted], refs #1")
  expect(run.stdout + run.stderr).not.toContain(password)
  const holders = execFileSync("grep", ["-rl", password, "."], { cwd: run.runDir, encoding: "utf8" }).trim().split("\n")
  expect(holders.filter((file) => !file.endsWith(".patch"))).toEqual([])
})

test("doctor masks a secret in what it quotes", async () => {
  const w = world({ config: { checks: { test: `echo ${password}` } }, env: { DEPLOY_TOKEN: password } })
  expect((await w.cli(["doctor"])).stdout).toContain("echo [redacted]")
})

test("a secret in a file's name is not committed, and not shown", async () => {
  const token = `${password}${password}`
  const agent = { implement: `touch cache-${token}`, fix: "mv cache-* cache" }
  const w = world({ agent, env: { DEPLOY_TOKEN: token } })
  const run = await w.run(...light)
  expect([run.code, w.changedBy(run)]).toEqual([0, ["cache"]])
  expect(run.stdout + run.stderr + w.read(run.runDir, "report.md")).not.toContain(token)
})

test("a printed secret is left in no file of the run folder, and the run still resumes", async () => {
  const print = "echo $DB_PASSWORD; echo $DB_PASSWORD >&2"
  const w = world({
    agent: { implement: `${print}; ${writeGreeting}`, review: ["exit 69", `${print}; echo REVIEW_DECISION: APPROVE`] },
    config: { checks: { test: `seq 20000; ${print}; seq 20000` } },
    env: { DB_PASSWORD: password },
  })
  const paused = await w.run(...light)
  expect([paused.status, w.saved(paused, ".").includes(password)]).toEqual(["paused", false])
  const done = await w.resume(paused)
  expect([done.status, w.calls("implement"), w.saved(done, ".").includes(password)]).toEqual(["succeeded", 1, false])
  for (const folder of ["turns", "logs"]) expect(w.saved(done, folder)).toContain("[redacted]")
})

test("a run that is killed has left no secret in its folder", async () => {
  const print = "echo $DB_PASSWORD; echo $DB_PASSWORD >&2"
  const wait = (name) => `${print}; echo $$ > $SCRATCH/${name}.pid; exec sleep 300`
  const w = world({
    agent: { implement: `${print}; ${writeGreeting}`, review: wait("agent") },
    config: { checks: { test: `[ -e greet.txt ] || exit 0; ${wait("check")}` } },
    env: { DB_PASSWORD: password },
  })
  const { child, ended } = w.startRun(...light)
  await Promise.all([w.pid("agent"), w.pid("check")])
  const run = { runDir: w.runDirs()[0] }
  await vi.waitFor(() => expect(w.saved(run, "logs")).toContain("[redacted]"), 30_000)
  child.kill("SIGKILL")
  await ended
  expect(w.saved(run, ".") + (await w.cli(["logs", "latest"])).stdout).not.toContain(password)
  for (const folder of ["turns", "logs"]) expect(w.saved(run, folder)).toContain("[redacted]")
})

describe("outside a run, a secret in .env is masked", () => {
  const addHook = (w, hook, script) => {
    w.write({ [`.git/hooks/${hook}`]: `#!/bin/sh\n${script}\n` })
    execFileSync("chmod", ["+x", `.git/hooks/${hook}`], { cwd: w.dir })
  }
  const expectMasked = ({ stdout, stderr }) => {
    expect(stdout + stderr).toContain("[redacted]")
    expect(stdout + stderr).not.toContain(password)
  }

  test.each([".", "app"])("in what the post-merge hook prints, for a project in %s", async (folder) => {
    const w = world({ files: { ".gitignore": ".env\n" } })
    w.commit({ "app/specship.json": w.read("specship.json") })
    w.write({ [`${folder}/.env`]: `DB_PASSWORD=${password}\n` })
    await w.cli(["run", "Greet a person", ...light], { cwd: join(w.dir, folder) })
    addHook(w, "post-merge", `cat ${folder}/.env`)
    expectMasked(await w.cli(["land", "latest", "--unverified", "--json"]))
  })

  test("in git's failure, and in what doctor quotes", async () => {
    const w = world({ files: { ".gitignore": ".env\n" } })
    w.write({ ".env": `DB_PASSWORD=${password}\n` })
    await w.run(...light)
    addHook(w, "reference-transaction", "cat .env; exit 1")
    expectMasked(await w.cli(["discard", "latest", "--json"]))
    w.configure({ checks: { test: `echo DB_PASSWORD=${password}` } })
    expectMasked(await w.cli(["doctor"]))
  })
})

describe("a secret of several lines", () => {
  const lines = ["Qk9x7Lm2Pz84aaT1", "Vv31Hq0sYy77bbR", "plain-words"]
  const withSecret = (options, value = lines) => {
    const w = world({ ...options, files: { ".gitignore": ".env\n" }, config: { copy: [".env"], ...options.config } })
    w.write({ ".env": `PRIVATE_TOKEN="${value.join("\n")}"\n` })
    return w
  }

  test("is masked whole, down to its shortest line", async () => {
    const w = withSecret({ config: { setup: "cat .env; exit 1" } }, [...lines, "zQ7=="])
    const run = await w.run(...light)
    expect(run.failure.message).toContain("[redacted]")
    for (const line of [...lines, "zQ7=="]) expect(run.stdout + run.stderr + w.saved(run, ".")).not.toContain(line)
  })

  test("is masked in a diff, and not committed when it is indented", async () => {
    const implement = ". ./.env; echo \"$PRIVATE_TOKEN\" | sed 's/^/  /' > key.yml"
    const w = withSecret({ agent: { implement, fix: "echo plain-words > key.yml" } })
    const run = await w.run(...light)
    expect([run.code, w.git("show", `${run.commit}:key.yml`)]).toEqual([0, "plain-words"])
    expect(w.saved(run, "turns")).toContain("+  [redacted]")
    for (const line of lines) expect(w.saved(run, "turns")).not.toContain(line)
  })
})

test("a secret in a test's name is in no stored result", async () => {
  const w = world({
    files: { "a.test.js": 'require("node:test")(`uses ${process.env.DB_PASSWORD}`, () => {})\n' },
    config: { checks: { test: "node --test" } },
    env: { DB_PASSWORD: password },
  })
  const run = await w.run(...light)
  expect(run.status).toBe("succeeded")
  for (const stored of [w.saved(run, "results"), w.saved({ runDir: w.dir }, ".git/specship/baselines")]) {
    expect([stored.includes("uses [redacted]"), stored.includes(password)]).toEqual([true, false])
  }
})
