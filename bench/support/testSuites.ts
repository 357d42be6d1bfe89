// Projects with many tests. In each, the change adds `sub` and one test of it, "subtracts".
import { type Sample, writeSub } from "./sample.ts"

export type Suite = (tests: number) => Sample & { readonly config: { readonly checks: { readonly test: Check } } }
type Check = { readonly run: string; readonly junit?: string }

const subTest = `import { test } from "node:test"
import assert from "node:assert"
test("subtracts", async () => assert.equal((await import("../sub.js")).sub(3, 1), 2))`
const writeSubAndTest = `${writeSub}; mkdir -p test; echo '${subTest}' > test/sub.test.js`

/** In ten files. */
export const nodeTest: Suite = (tests) => {
  const source = `import { test } from "node:test"\nfor (let n = 0; n < ${tests / 10}; n++) test("adds " + n, () => {})\n`
  const files = Object.fromEntries(Array.from({ length: 10 }, (_, n) => [`test/add${n}.test.js`, source]))
  return { files, implement: writeSubAndTest, config: { checks: { test: { run: "node --test 'test/*.js'" } } } }
}

export const goTest: Suite = (tests) => {
  const head = 'package sums\nimport "testing"\n'
  const cases = `func TestAdd(t *testing.T) {\n  for n := 0; n < ${tests}; n++ { t.Run("adds", func(*testing.T) {}) }\n}\n`
  const test = `${head}func Test_subtracts(t *testing.T) { if Sub(3, 1) != 2 { t.Fail() } }`
  return {
    files: { "go.mod": "module sums\n", "add.go": "package sums\n", "add_test.go": head + cases },
    implement: `echo 'package sums; func Sub(a, b int) int { return a - b }' > sub.go; echo '${test}' > sub_test.go`,
    config: { checks: { test: { run: "go test -count=1 ." } } },
  }
}

interface Format {
  readonly head: (tests: number) => string
  /** `&` stands for the test's number. */
  readonly passed: (name: string) => string
  readonly failed: (name: string) => string
  readonly tail: (tests: number) => string
  readonly junit?: string
}

/** A script that only prints what a runner would, so that the time is the reader's. */
const printing =
  ({ head, passed, failed, tail, junit }: Format): Suite =>
  (tests) => {
    const script = `echo '${head(tests + 1)}'
seq ${tests} | sed 's|.*|${passed("adds_the_numbers_of_case_&")}|'
if [ ! -f test/sub.test.js ]; then :; elif [ -f sub.js ]; then echo '${passed("subtracts")}'; else echo '${failed("subtracts")}'; code=1; fi
echo '${tail(tests + 1)}'
exit $code`
    const test = junit === undefined ? { run: "sh runner.sh" } : { run: `sh runner.sh > ${junit}`, junit }
    return { files: { "runner.sh": script }, implement: writeSubAndTest, config: { checks: { test } } }
  }

export const tap = printing({
  head: () => "TAP version 13",
  passed: (name) => `ok - ${name}`,
  failed: (name) => `not ok - ${name}`,
  tail: (tests) => `1..${tests}`,
})

export const nodeSpec = printing({
  head: () => "",
  passed: (name) => `✔ ${name} (0.1ms)`,
  failed: (name) => `✖ ${name} (0.1ms)`,
  tail: (tests) => `ℹ tests ${tests}`,
})

export const libtest = printing({
  head: (tests) => `running ${tests} tests`,
  passed: (name) => `test sums::${name} ... ok`,
  failed: (name) => `test sums::${name} ... FAILED`,
  tail: () => "test result: done.",
})

export const junit = printing({
  head: () => "<testsuite>",
  passed: (name) => `<testcase classname="sums" name="${name}" time="0.001"/>`,
  failed: (name) => `<testcase classname="sums" name="${name}"><failure message="No sub"/></testcase>`,
  tail: () => "</testsuite>",
  junit: "report.xml",
})

/** The change also edits a file in which every old test is written out. */
export const editedFile: Suite = (tests) => {
  const sample = junit(tests)
  const cases = Array.from(
    { length: tests },
    (_, n) => `test("adds_the_numbers_of_case_${n + 1}", () => {\n  assert.ok(${n} >= 0)\n})\n`,
  )
  return {
    ...sample,
    files: { ...sample.files, "test/add.test.js": cases.join("") },
    implement: `${writeSubAndTest}; echo '// The end' >> test/add.test.js`,
  }
}
