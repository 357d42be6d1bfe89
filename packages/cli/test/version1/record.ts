// Records the fixtures again, with a checkout of specship 0.1.0 that is installed and built. It needs PostgreSQL.
//   node --conditions=@specship/source packages/cli/test/version1/record.ts <checkout> [fixture…]
import assert from "node:assert/strict"
import { existsSync } from "node:fs"
import { join, resolve } from "node:path"
import { setTimeout } from "node:timers/promises"
import { startPostgres } from "../../../queue/test/postgres.ts"
import { type Machine, newMachine } from "./machine.ts"
import { saveSnapshot } from "./snapshot.ts"

const [given, ...only] = process.argv.slice(2)
assert(given !== undefined, "Name a built checkout of specship 0.1.0.")
const checkout = resolve(given)

const spec = (name, ...needs) =>
  `---\ndependsOn: [${needs.map((need) => `${need}.md`).join()}]\n---\n# Part ${name}\n\nThis is task=${name}.\n\n## Acceptance criteria\n\n- AC1: ${name}.txt exists\n`

const stopAt = (point) => `sh "$SCRATCH/stop.sh" ${point}`

const setUp = (m: Machine) => {
  const config = {
    agent: { type: "command", command: ["sh", "-c", 'exec sh "$SCRATCH/agent.sh"'] },
    setup: `${stopAt("setup")} && mkdir -p deps && touch deps/installed`,
    checks: { test: `test -e deps/installed && { ! grep -qs fixed a.txt || ${stopAt("check")}; }` },
    limits: { verifyFixes: 0, retryDelaySeconds: 0.01 },
  }
  const specs = { "specs/a.md": spec("a"), "specs/b.md": spec("b", "a"), "specs/c.md": spec("c", "b") }
  m.commit({ ...specs, ".gitignore": "deps\n", "specship.json": JSON.stringify(config, null, 2) })
}

const addOrigin = (m: Machine) => {
  m.git("clone", "--quiet", "--bare", ".", "../origin.git")
  m.git("remote", "add", "origin", join(m.scratch, "origin.git"))
  m.write({ "../origin.git/hooks/pre-receive": `#!/bin/sh\n${stopAt("push")}\n` })
}

const until = async (isTrue) => {
  for (let tries = 0; !isTrue(); tries++) {
    assert(tries < 1200, "The recording did not get to its stop.")
    await setTimeout(50)
  }
}

/** Runs a command up to a point. There a script exits with the code `by`, or specship gets the signal `by`. */
const stopped = async (m: Machine, start, point, by: number | NodeJS.Signals) => {
  const { child, ended } = start({ STOP_AT: point, STOP_WITH: typeof by === "number" ? `${by}` : "" })
  if (typeof by === "number") return ended
  await until(() => existsSync(join(m.scratch, "stopped")) && m.read("../stopped").endsWith("\n"))
  child.kill(by)
  // The killed process cannot end its hanging child. Both die together, as when the power fails.
  if (by === "SIGKILL") process.kill(Number(m.read("../stopped")), "SIGKILL")
  const result = await ended
  await setTimeout(500)
  return result
}

const command =
  (...args) =>
  (m: Machine, point = "", by: number | NodeJS.Signals = 0, ...flags) =>
    stopped(m, (env) => m.cli([...args, ...flags], { env }), point, by)
const run = command("run", "--spec", "specs/a.md", "--json")
const batch = command("batch", "specs", "--complexity", "light")
const usageLimit = 69

/** The implement turn edits a protected file and the user's ignored one, and unignores what set-up installed. */
const breakRules = (m: Machine, point) => {
  m.commit({ ".gitignore": "deps\n*.local\n" })
  m.git("worktree", "add", "--quiet", "-b", "mine", "../mine")
  // This git stops at the guards' first command in the worktree.
  const hasReplied = `ls "${m.dir}"/.cursor/issue-workflow/*/turns/*-implement.reply.md >/dev/null 2>&1`
  m.write({
    "../mine/notes.local": "A person's notes\n",
    "../home/bin/git": `#!/bin/sh\n[ "$PWD" = "$SCRATCH/mine" ] && ${hasReplied} && ${stopAt("guards")}\nPATH=\${PATH#*:} exec git "$@"\n`,
  })
  const env = {
    PATH: `${m.scratch}/home/bin:${m.env.PATH}`,
    ALSO_IMPLEMENT: "echo '{}' > specship.json; echo lost > notes.local; echo '*.local' > .gitignore",
  }
  const args = ["run", "--spec", "specs/a.md", "--worktree", "../mine"]
  return stopped(m, (stop) => m.cli(args, { env: { ...stop, ...env } }), point, "SIGKILL")
}

const recordings: Record<string, (m: Machine) => Promise<{ dump?: string } | void>> = {
  succeeded: run,
  unverified: (m) => (m.commit({ "obsolete.test.js": 'test("sums", () => {})\n' }), run(m)),
  "failed-in-preflight": (m) => run(m, "setup", 1, "--complexity", "light"),
  "failed-in-verify": (m) => run(m, "check", 1),
  "paused-in-plan": (m) => run(m, "a plan-review", usageLimit),
  "paused-in-implement": (m) => run(m, "a implement", "SIGINT"),
  "paused-in-review": async (m) => {
    const { worktree } = JSON.parse((await run(m, "a review", usageLimit)).stdout)
    m.write({ [join(worktree, "notes.txt")]: "A person's edit\n" })
  },
  "paused-before-fix": (m) => run(m, "a fix", usageLimit),
  "killed-in-write-turn": (m) => run(m, "a fix", "SIGKILL"),
  "killed-in-read-turn": (m) => run(m, "a review", "SIGKILL"),
  "killed-in-checks": (m) => run(m, "check", "SIGKILL"),
  "killed-before-reply": (m) => breakRules(m, "a implement"),
  "killed-before-guards": (m) => breakRules(m, "guards"),
  "killed-in-commit-hook": (m) => {
    m.write({ ".git/hooks/pre-commit": `#!/bin/sh\n${stopAt("pre-commit")}\n` })
    return run(m, "pre-commit", "SIGKILL")
  },
  "pull-request": (m) => (addOrigin(m), run(m, "", 0, "--open-pr")),
  "failed-push": (m) => (addOrigin(m), run(m, "push", 1, "--open-pr")),
  "adopted-worktree": (m) => {
    m.git("worktree", "add", "--quiet", "-b", "mine", "../mine")
    m.write({ "../mine/specs/a.md": `${spec("a")}\nA person's edit\n` })
    const args = ["run", "--spec", "../mine/specs/a.md", "--worktree", "../mine"]
    return command(...args)(m, "a fix", "SIGINT")
  },
  "custom-workflow": (m) => stopped(m, (env) => m.program([], { env }), "a fix", usageLimit),
  "batch-finished": batch,
  "batch-paused": (m) => batch(m, "b fix", usageLimit),
  "batch-killed": (m) => batch(m, "b fix", "SIGKILL"),
  // The job of a is finished and fetched, that of b has lost its worker, and that of c waits.
  queue: async (m) => {
    const postgres = await startPostgres()
    try {
      const url = await postgres.newDatabase()
      addOrigin(m)
      m.git("clone", "--quiet", join(m.scratch, "origin.git"), "../worker")
      const follower = m.cli(["batch", "specs", "--complexity", "light", "--queue", url])
      const cwd = join(m.scratch, "worker")
      await stopped(m, (env) => m.cli(["worker", "--queue", url], { cwd, env }), "b fix", "SIGKILL")
      follower.child.kill("SIGINT")
      await follower.ended
      return { dump: await postgres.dump(url) }
    } finally {
      await postgres.remove()
    }
  },
}

for (const name of only.length > 0 ? only : Object.keys(recordings)) {
  const machine = await newMachine({ bin: join(checkout, "packages/cli/bundle/bin.mjs"), checkout })
  try {
    setUp(machine)
    saveSnapshot(name, machine, (await recordings[name](machine))?.dump ?? null)
    const runs = JSON.parse((await machine.cli(["status", "--json"]).ended).stdout)
    console.log(
      name,
      ...runs.map(({ status, failure }) => `(${status} ${failure?.phase ?? ""} ${failure?.reason ?? ""})`),
    )
  } finally {
    await machine.remove()
  }
}
