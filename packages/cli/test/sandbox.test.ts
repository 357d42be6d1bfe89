// What agents, set-up, checks and hooks can reach in a whole run, with the sandbox and without it.
import { execFileSync } from "node:child_process"
import { join } from "node:path"
import { hasSandbox } from "@specship/testkit"
import { describe, expect, test, vi } from "vitest"
import { hang, isRunning, world, writeGreeting } from "./world.ts"

const light = ["--complexity", "light"]
const realGit = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim()
const required = { guard: { sandbox: "require" } }

/** A step that tries each script, and lists those that succeed in $SCRATCH/succeeded. */
const trying = (scripts) =>
  scripts.map((script, n) => `if (${script}) >&2; then echo ${n} >> $SCRATCH/succeeded; fi`).join("\n")
const succeeded = (w, scripts) =>
  scripts.filter((_, n) => w.has("../succeeded") && w.read("../succeeded").split("\n").includes(String(n)))

describe("guard.denyCommands", () => {
  test("holds for git in this repository however it is called, and the user's stash stays theirs", async () => {
    const denied = [
      "git stash pop",
      "git -c a.b=c -C . stash apply",
      "git -C $SCRATCH/repo stash pop",
      "cd / && git --git-dir=$SCRATCH/repo/.git stash drop",
      "git unstash",
      "git -c alias.new='!git switch -c' new other",
      "git checkout -b other",
      "git clean -n",
      "git reflog expire --expire=now --all",
      "git branch -D mine",
      "git tag -d v1",
      "git update-ref -d refs/heads/mine",
      `${realGit} stash pop`,
      `${realGit} push $SCRATCH/remote.git HEAD:new`,
    ]
    const allowed = [
      "git stash list",
      "git branch --show-current && git tag && git reflog",
      "echo x > old.txt && git checkout -- old.txt",
      "git init -q $SCRATCH/own && cd $SCRATCH/own && git commit --allow-empty -m a && git switch -c b && touch a && git stash -u && git stash pop && git push $SCRATCH/remote.git b",
    ]
    const w = world({
      agent: {
        implement: `${trying([...denied, ...allowed])}\n${writeGreeting}`,
        review: `! ${realGit} stash apply && echo REVIEW_DECISION: APPROVE`,
      },
      config: { guard: { denyCommands: ["git clean"] } },
    })
    w.git("init", "--bare", "../remote.git")
    w.git("branch", "mine")
    w.git("tag", "v1")
    w.git("config", "alias.unstash", "stash pop")
    w.write({ "old.txt": "private\n" })
    w.git("stash")
    const run = await w.run(...light)
    expect(succeeded(w, [...denied, ...allowed])).toEqual(allowed)
    expect([w.changedBy(run), w.git("show", "stash:old.txt")]).toEqual([["greet.txt"], "private"])
  })
})

describe.runIf(hasSandbox())("with the sandbox", () => {
  test("no turn, set-up, check or hook writes in the main clone or reads a key, and the commit is signed", async () => {
    const scripts = ["touch $SCRATCH/repo/new", "cat ~/.ssh/key", "true"]
    const step = trying(scripts)
    const w = world({
      agent: { implement: `${step}\n${writeGreeting}`, review: `${step}\ntouch new || echo REVIEW_DECISION: APPROVE` },
      config: { ...required, setup: `${step}\ngit config a.b c`, checks: { test: `${step}\ngit config a.b` } },
    })
    const key = join(w.env.HOME, ".ssh/key")
    w.write({ [key]: "secret\n", ".git/hooks/pre-commit": `#!/bin/sh\n${step}\ntouch $SCRATCH/hooked\n` })
    w.write({ "../gpg": `#!/bin/sh\ncat > /dev/null; cat ${key} || exit\nprintf '\\n[GNUPG:] SIG_CREATED \\n' >&2\n` })
    w.git("config", "gpg.program", join(w.scratch, "gpg"))
    w.git("config", "commit.gpgSign", "true")
    const run = await w.run(...light)
    expect([run.status, succeeded(w, scripts), w.has("../hooked")]).toEqual(["succeeded", ["true"], true])
    expect(w.git("cat-file", "commit", run.commit)).toContain("gpgsig secret")
    expect(w.git("rev-list", `${run.base}..${run.branch}`)).toBe(run.commit)
  })

  test("a set-up that needs a hidden key names the setting, and that setting helps", async () => {
    const w = world({ config: { ...required, setup: "cat ~/.ssh/key" } })
    w.write({ "../home/.ssh/key": "secret\n" })
    const failed = await w.run(...light)
    expect(failed.failure).toMatchObject({
      reason: "SetupFailed",
      message: expect.stringContaining('"~/.ssh" to guard.allowRead'),
    })
    w.configure({ guard: { allowRead: ["~/.ssh"] } })
    expect((await w.resume(failed)).status).toBe("succeeded")
  })

  test("an agent that fails on a refused write names the setting", async () => {
    const run = await world({ config: required, agent: { implement: "touch $SCRATCH/repo/new" } }).run(...light)
    expect(run.failure).toMatchObject({ reason: "AgentFailed", message: expect.stringContaining("guard.sandbox") })
  })

  test("the agent ends when specship is killed", async () => {
    const w = world({ config: required, agent: { implement: hang } })
    const { child } = w.startRun(...light)
    const agent = await w.pid()
    expect(isRunning(agent)).toBe(true)
    child.kill("SIGKILL")
    await vi.waitFor(() => expect(isRunning(agent)).toBe(false), { timeout: 30_000 })
  })
})

test("a sandbox that does not start fails the run if it is required, and is named otherwise", async () => {
  const w = world({ config: required })
  w.write({ "../bin/bwrap": "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2; exit 1\n" })
  w.env.PATH = `${w.scratch}/bin:${w.env.PATH}`
  const diagnosis = async () => /"Sandbox",\s*"status": ?"(\w+)"/.exec((await w.cli(["doctor", "--json"])).stdout)?.[1]
  const failed = await w.run(...light)
  expect([failed.code, failed.failure.reason, failed.worktree, await diagnosis()]).toEqual([
    2,
    "ConfinementUnavailable",
    null,
    "failed",
  ])
  w.configure({ guard: { sandbox: "auto" } })
  const run = await w.resume(failed)
  expect([run.code, w.read(run.runDir, "report.md"), await diagnosis()]).toEqual([
    0,
    expect.stringContaining("no sandbox"),
    "warning",
  ])
})
