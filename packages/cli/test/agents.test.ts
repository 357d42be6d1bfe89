import { execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { commandLine } from "@specship/core/internal"
import { describe, expect, inject, it, onTestFinished, vi } from "vitest"
import { world } from "./world.ts"

const command = (script: string) => ({ type: "command", command: ["sh", "-c", script] })

it("a role's own agent takes only that role's turns", async () => {
  const review = command("echo $SPECSHIP_ROLE >> $SCRATCH/second; echo REVIEW_DECISION: APPROVE")
  const w = world({ config: { agents: { review } } })
  expect((await w.run()).status).toBe("succeeded")
  expect([w.calls("review"), w.calls("scope"), w.read(w.scratch, "second")]).toEqual([0, 1, "review\n"])
})

it("a role's agent that cannot start stops the run before any turn", async () => {
  const w = world({ config: { agents: { review: { type: "command", command: ["no-such-agent"] } } } })
  expect((await w.run()).failure).toMatchObject({
    phase: "preflight",
    message: expect.stringContaining("no-such-agent"),
  })
  expect(w.calls("plan")).toBe(0)
})

it("--agent is kept for a resume, until a resume names another", async () => {
  const w = world({ agent: { plan: ["exit 69", "exit 69", "exit 69", "echo plan"] } })
  const flag = (name: string) => [
    "--agent",
    JSON.stringify(command(`echo ${name} > $SCRATCH/last; exec sh $SCRATCH/agent.sh`)),
  ]
  const usedBy = async (ending) => {
    const { status } = await ending
    const name = w.read(w.scratch, "last").trim()
    w.write({ "../last": "" })
    return [status, name]
  }
  expect(await usedBy(w.run(...flag("first")))).toEqual(["paused", "first"])
  expect(await usedBy(w.resume("latest"))).toEqual(["paused", "first"])
  expect(await usedBy(w.resume("latest", ...flag("second")))).toEqual(["paused", "second"])
  expect(await usedBy(w.resume("latest"))).toEqual(["succeeded", "second"])
})

it.each([
  ["nobody", /--agent has a wrong value. Make it "cursor"/],
  ["{type", /not valid JSON/],
  ['{"type":"acp"}', /--agent.command is missing/],
])("--agent %s is refused", async (value, message) => {
  const { code, failure } = await world().run("--agent", value)
  expect([code, failure.message]).toEqual([2, expect.stringMatching(message)])
})

/** A PATH with only these programs, and those that specship needs. */
const withPrograms = (w: ReturnType<typeof world>, ...names: Array<string>) => {
  const bin = join(w.scratch, "bin")
  mkdirSync(bin)
  for (const name of names) writeFileSync(join(bin, name), "#!/bin/sh\nexit 1\n", { mode: 0o755 })
  for (const name of ["git", "sh", "mkfifo"]) {
    symlinkSync(execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(), join(bin, name))
  }
  return { env: { PATH: bin } }
}

it("a named agent that is not installed is refused with the command that installs it", async () => {
  const w = world({ config: { agents: { review: "codex" } } })
  const options = withPrograms(w)
  const install = "npm install --global @agentclientprotocol/codex-acp"
  expect((await w.cli(["doctor"], options)).stdout).toContain(install)
  const { code, failure } = await w.cli(["run", "--spec", "spec.md", "--json"], options)
  expect([code, failure.message]).toEqual([2, expect.stringContaining(install)])
})

it("init offers the agents that are installed", async () => {
  const w = world()
  const { stdout } = await w.cli(["init"], withPrograms(w, "gemini", "claude"))
  expect(stdout.match(/^Found .*/gm)).toEqual([
    expect.stringMatching(/"agent": "claude".*npm install --global @agentclientprotocol\/claude-agent-acp$/),
    'Found gemini. The setting for it is "agent": "gemini"',
  ])
})

// util-linux's `script` gives a command a terminal.
describe.runIf(process.platform === "linux")("init in a terminal", () => {
  const [down, enter, interrupt] = ["\u001B[B", "\r", "\u0003"]
  const initWith = async (answers: Record<string, string>) => {
    const w = world()
    rmSync(join(w.dir, "specship.json"))
    const { PATH } = withPrograms(w, "gemini").env
    const init = commandLine("env", "-u", "CI", `PATH=${PATH}`, process.execPath, inject("bin"), "init")
    const child = spawn("script", ["--quiet", "--return", "--command", init, "/dev/null"], { cwd: w.dir, env: w.env })
    onTestFinished(() => void child.kill("SIGKILL"))
    const closed = once(child, "close")
    let shown = ""
    child.stdout.on("data", (text) => (shown += text))
    for (const [question, keys] of Object.entries(answers)) {
      await vi.waitFor(() => expect(shown).toContain(question), 30_000)
      child.stdin.write(keys)
    }
    return { w, code: (await closed)[0] }
  }

  it("writes the skill and the agent that the user chooses", async () => {
    const { w, code } = await initWith({ "Add a skill": "y", "Which agent": down + enter })
    expect([code, w.has(".cursor/skills/specship/SKILL.md")]).toEqual([0, true])
    expect(w.read("specship.json")).toMatch(/^ *"agent": "gemini"/m)
  })

  it("writes nothing after Ctrl-C", async () => {
    const { w, code } = await initWith({ "Add a skill": "y", "Which agent": interrupt })
    expect([code, w.has("specship.json"), w.has(".cursor/skills")]).toEqual([130, false, false])
  })
})
