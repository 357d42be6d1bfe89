import { execFileSync, spawnSync } from "node:child_process"
import { describe, expect, test } from "vitest"
import { world } from "./world.ts"

const hasLfs = spawnSync("git", ["lfs", "version"]).status === 0

const lfsWorld = (attributes, agent = {}) => {
  const w = world({
    agent: { implement: "echo picture > new.bin", ...agent },
    config: { checks: { test: "[ ! -e new.bin ] || grep picture new.bin" } },
  })
  w.git("lfs", "install", "--skip-repo")
  w.commit({ ".gitattributes": `*.bin filter=lfs ${attributes}\n` })
  return w
}

describe.runIf(hasLfs || process.env.SPECSHIP_REQUIRE_LFS)("after git lfs prune", () => {
  test.each(["diff=lfs -text", "binary"])(
    "the command that discard printed gives the content back (%s)",
    async (kind) => {
      const w = lfsWorld(kind)
      await w.run("--complexity", "light")
      const { stdout } = await w.cli(["discard", "latest"])
      w.git("lfs", "prune")
      execFileSync("sh", ["-c", /back: (.*)/.exec(stdout)![1]], { cwd: w.dir, env: w.env, stdio: "pipe" })
      expect([w.read("new.bin"), w.git("show", ":new.bin")]).toEqual([
        "picture\n",
        expect.stringContaining("oid sha256"),
      ])
    },
  )

  test("a paused run that has lost its worktree goes on", async () => {
    const w = lfsWorld("-text", { review: ["exit 69", "echo REVIEW_DECISION: APPROVE"] })
    const paused = await w.run("--complexity", "light")
    w.git("worktree", "remove", "--force", paused.worktree)
    w.git("lfs", "prune")
    const run = await w.resume(paused, "--from", "preflight")
    expect([paused.status, run.status], run.stderr).toEqual(["paused", "succeeded"])
    expect(w.read(run.worktree, "new.bin")).toBe("picture\n")
  })
})
