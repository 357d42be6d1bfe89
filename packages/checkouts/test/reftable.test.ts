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
