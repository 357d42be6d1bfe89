import { describe, expect, test } from "vitest"
import { world } from "../../cli/test/world.ts"

const light = ["--complexity", "light"]

describe("with core.fileMode off, a script becomes executable", () => {
  const worldWith = (implement, files = {}, fix = "true") => {
    const checks = { mode: "[ ! -e greet.txt ] || ls -l *.sh | grep ^-..x" }
    const w = world({ files, agent: { implement: `touch greet.txt; ${implement}`, fix }, config: { checks } })
    w.git("config", "core.fileMode", "false")
    return w
  }

  test.each([
    ["a new one with its mode staged", "echo true > x.sh; git update-index --add --chmod=+x x.sh", {}],
    ["a new one by chmod alone", "echo true > x.sh; chmod +x x.sh", {}],
    ["an old one with its mode staged", "git update-index --chmod=+x x.sh", { "x.sh": "true\n" }],
  ])("by the agent: %s", async (_, step, files) => {
    const w = worldWith(`${step}; chmod +x old.txt`, files)
    const run = await w.run(...light)
    expect([run.status, w.changedBy(run)], run.stderr).toEqual(["succeeded", ["greet.txt", "x.sh"]])
    expect(w.git("ls-tree", run.commit, "x.sh")).toMatch(/^100755/)
  })

  test("by chmod in a later turn, if the change adds it", async () => {
    expect((await worldWith("echo true > x.sh", {}, "chmod +x x.sh").run(...light)).status).toBe("succeeded")
  })

  test("by hand before a resume", async () => {
    const w = worldWith("echo true > x.sh")
    const failed = await w.run(...light)
    w.git("-C", failed.worktree, "update-index", "--chmod=+x", "x.sh")
    expect([failed.status, (await w.resume(failed)).status]).toEqual(["failed", "succeeded"])
  })
})
