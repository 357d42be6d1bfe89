import { execFileSync } from "node:child_process"
import { expect, test } from "vitest"
import { world, writeGreeting } from "../../cli/test/world.ts"

const [major, minor] = /(\d+)\.(\d+)/
  .exec(String(execFileSync("git", ["version"])))!
  .slice(1)
  .map(Number)
const canMigrate = major > 2 || minor >= 48

test.runIf(canMigrate)("in a reftable repository, every checkout has its HEAD", async () => {
  const w = world({
    agent: {
      implement: `${writeGreeting}; git update-ref CHERRY_PICK_HEAD theirs`,
      review: "git diff HEAD --name-only > $SCRATCH/reviewed; echo REVIEW_DECISION: APPROVE",
    },
    config: { checks: { test: 'git diff --exit-code HEAD && [ -z "$(git status --porcelain)" ]' } },
  })
  const theirs = w.git("-c", "author.name=Other", "commit-tree", "-m", "Theirs", "HEAD^{tree}")
  w.git("branch", "theirs", theirs)
  w.git("refs", "migrate", "--ref-format=reftable")
  const run = await w.run("--complexity", "light")
  expect(run).toMatchObject({ code: 0, checks: [{ result: "passed" }] })
  expect(w.read("../reviewed")).toBe("greet.txt\n")
  expect(w.git("log", "-1", "--format=%an", run.commit)).not.toBe("Other")
})

test.runIf(canMigrate)("clean keeps a worktree whose submodule has a stash in a reftable", async () => {
  const w = world({ env: { GIT_DEFAULT_REF_FORMAT: "reftable" } })
  w.git("clone", "--quiet", w.dir, "../library")
  w.git("submodule", "--quiet", "add", "../library", "library")
  w.commit({})
  w.git("refs", "migrate", "--ref-format=reftable")
  const { worktree } = await w.run("--complexity", "light")
  expect((await w.cli(["clean", "--dry-run"])).stdout).toContain("Would remove")
  w.write({ [`${worktree}/library/old.txt`]: "mine\n" })
  w.git("-C", `${worktree}/library`, "stash")
  expect((await w.cli(["clean"])).stdout).toContain("a submodule has new")
})
