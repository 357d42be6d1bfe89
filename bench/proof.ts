// A run whose new test is proven, among many tests, with each way of reading their results.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { bothWays, printGrowth, type Work } from "./support/growth.ts"
import { measure } from "./support/measure.ts"
import { env, linesBeside, logTurn, sampleRepository } from "./support/sample.ts"
import { editedFile, goTest, junit, libtest, nodeSpec, nodeTest, type Suite, tap } from "./support/testSuites.ts"

const proving =
  (suite: Suite): Work =>
  (tests) =>
    bothWays("run", () => {
      const cwd = sampleRepository({ ...suite(tests), eachTurn: logTurn })
      const confirm = (stdout: string): void => {
        const { status, proof, runDir } = JSON.parse(stdout)
        assert.deepEqual([status, proof], ["succeeded", "proven"])
        assert.match(readFileSync(join(runDir, "report.md"), "utf8"), /subtracts/)
        assert.ok(!linesBeside(cwd, "turns").includes("test-review"), "a test seemed to be lost")
      }
      return { cwd, args: ["--spec", "spec.md"], request: { spec: "spec.md" }, confirm }
    })

/** A run has the whole suite run twice, on the base and on the change. */
const withRealRunner =
  (suite: Suite): Work =>
  (tests) => {
    const argv = ["sh", "-c", `${suite(tests).config.checks.test.run} > /dev/null`]
    // This fills the compiler's cache.
    measure({ cwd: sampleRepository(suite(10)), env, argv })
    const alone = () => ({ cwd: sampleRepository(suite(tests)), env, argv })
    return { "The runner alone, once": alone, ...proving(suite)(tests) }
  }

const usual = 10_000
await printGrowth({
  nodeTest: { work: withRealRunner(nodeTest), usual, unit: "tests in node:test" },
  goTest: { work: withRealRunner(goTest), usual, unit: "tests in go test" },
  junit: { work: proving(junit), usual, unit: "tests in JUnit XML" },
  editedFile: { work: proving(editedFile), usual, unit: "tests, all in a file that the change edits" },
  tap: { work: proving(tap), usual, unit: "tests in TAP" },
  libtest: { work: proving(libtest), usual, unit: "tests in cargo's log" },
  nodeSpec: { work: proving(nodeSpec), usual, unit: "tests in node:test's log" },
})
