// What comes after a run: revising it, and landing or discarding many.
import assert from "node:assert/strict"
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { bothWays, type Call, printGrowth, type Work } from "./support/growth.ts"
import { measure } from "./support/measure.ts"
import { answerEach, reviewComment } from "./support/review.ts"
import {
  command,
  git,
  linesBeside,
  logTurn,
  type Sample,
  sampleRepository,
  wholeRun,
  writeAll,
} from "./support/sample.ts"
import { readTask, taskSpecs, writeTask } from "./support/tasks.ts"
import { junit } from "./support/testSuites.ts"

/** It has to cost three turns. */
const revision = (
  sample: Sample,
  feedback: string,
  confirmMore: (result: { proof: string }, cwd: string) => void,
): Call => {
  const cwd = sampleRepository({ ...sample, eachTurn: `${logTurn}; ${answerEach}` })
  measure(wholeRun(cwd))
  const [before, file] = [linesBeside(cwd, "turns").length, join(cwd, "..", "feedback.md")]
  writeFileSync(file, feedback)
  const confirm = (stdout: string): void => {
    const result = JSON.parse(stdout)
    assert.equal(result.status, "succeeded")
    assert.deepEqual(linesBeside(cwd, "turns").slice(before).toSorted(), ["fix", "review", "scope"])
    confirmMore(result, cwd)
  }
  return { cwd, args: ["latest", "--file", file], request: { run: "latest", file }, confirm }
}

const comments: Work = (count) => {
  const feedback = Array.from({ length: count }, (_, n) => `${reviewComment(n).body} [line:${n}]\n\n`).join("")
  return bothWays("revise", () =>
    revision({}, feedback, (_, cwd) => assert.equal(new Set(linesBeside(cwd, "answered")).size, count)),
  )
}

const tests: Work = (count) =>
  bothWays("revise", () => revision(junit(count), "Add a comment.", ({ proof }) => assert.equal(proof, "proven")))

/** Independent runs that have delivered, from a base that has moved since. */
const delivered = (count: number): Call & { readonly runs: ReadonlyArray<string> } => {
  const cwd = sampleRepository({
    eachTurn: `${logTurn}; ${readTask}`,
    implement: writeTask,
    config: { checks: { test: "git rev-parse 'HEAD^{tree}' >> ../checked" } },
  })
  // Beside the repository, so that its size does not grow with the count.
  writeAll(join(cwd, ".."), taskSpecs(count))
  const runs: Array<string> = []
  const confirm = (stdout: string): void => {
    runs.push(...JSON.parse(stdout).runs.map(({ runDir }: { runDir: string }) => runDir))
  }
  measure({ ...command(cwd, "batch", "../specs", "--complexity", "light", "--json"), confirm })
  writeAll(cwd, { "README.md": "# Sums and more\n" })
  git(cwd, "commit", "--all", "--message", "Another commit")
  return { cwd, runs, args: runs, request: { runs } }
}

const land: Work = (count) =>
  bothWays("land", () => {
    const { cwd, ...call } = delivered(count)
    const turns = linesBeside(cwd, "turns").length
    const confirm = (): void => {
      const checked = new Set(linesBeside(cwd, "checked"))
      const trees = git(cwd, "log", "--format=%T").split("\n").slice(0, -2)
      assert.equal(git(cwd, "ls-files", "part*").split("\n").length, count)
      assert.equal(trees.filter((tree) => checked.has(tree)).length, count, "a commit landed unchecked")
      assert.equal(linesBeside(cwd, "turns").length, turns)
    }
    return { ...call, cwd, confirm }
  })

const discard: Work = (count) =>
  bothWays("discard", () => {
    const { cwd, runs, ...call } = delivered(count)
    const confirm = (): void => {
      for (const run of runs) assert.match(readFileSync(join(run, "discarded.patch"), "utf8"), /^\+made$/m)
      assert.equal(git(cwd, "for-each-ref", "--format=%(refname)"), "refs/heads/main")
      assert.equal(git(cwd, "worktree", "list").split("\n").length, 1)
    }
    return { ...call, cwd, confirm }
  })

await printGrowth({
  comments: { work: comments, usual: 50, unit: "comments", runs: 3 },
  tests: { work: tests, usual: 10_000, unit: "tests" },
  land: { work: land, usual: 10, unit: "runs" },
  discard: { work: discard, usual: 10, unit: "runs" },
})
