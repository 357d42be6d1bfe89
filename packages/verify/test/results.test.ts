import { spawnSync } from "node:child_process"
import { readFileSync, symlinkSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { assert, describe, it } from "@effect/vitest"
import { type Files, tempRepository } from "@specship/testkit"
import { Effect } from "effect"
import * as fc from "fast-check"
import { junitReader } from "../src/results/junit.ts"
import { readResults } from "../src/results/readResults.ts"
import { requestReports } from "../src/results/requestReports.ts"
import { crate, goModule, has, toolchainVariables } from "./programs.ts"

const modules = join(import.meta.dirname, "../node_modules")
const bins = [join(modules, ".bin"), join(import.meta.dirname, "../../../node_modules/.bin")].join(":")

/** Runs a command with reports asked for. Each result is given as `<status> <file> <names>`. */
const run = Effect.fnUntraced(function* (files: Files, command: string, options: { only?: string; env?: Files } = {}) {
  const { dir, scratch, env } = yield* tempRepository(files)
  symlinkSync(modules, join(dir, "node_modules"))
  const own = { ...env, ...toolchainVariables, PATH: `${bins}:${env.PATH}`, CI: "true", NO_COLOR: "1", ...options.env }
  const log = join(scratch, "log")
  const start = (added: object) => {
    const { status } = spawnSync("sh", ["-c", `(${command}) >${log} 2>&1`], { cwd: dir, env: { ...own, ...added } })
    return { status, output: readFileSync(log, "utf8") }
  }
  const request = yield* requestReports(own, dir, options.only === undefined ? null : [options.only])
  const asked = start(request.env)
  const results = yield* readResults({ root: dir, folder: request.folder, junit: [], log })
  const listed = results?.map(({ status, file, names }) => `${status} ${file} ${names.join(" > ")}`.trim()).toSorted()
  return { ...asked, results, listed, unasked: () => start({}) }
})

/** The lines of an output in any order, without timings and stack frames. */
const comparable = ({ status, output }: { status: number | null; output: string }) => [
  status,
  ...output
    .replaceAll(/ ?\(?\d+(?:\.\d+)? ?m?s\)?|\d+|^ *(?:Duration|Time:|at ).*/gm, "")
    .split("\n")
    .toSorted(),
]

const cases = (skip: string) => `describe("math", () => {
  it("adds", () => {})
  it("breaks", () => { throw new Error("the reason") })
  ${skip}("waits", () => {})
})\n`
const threeResults = (file: string) => [
  `failed ${file} math > breaks`,
  `passed ${file} math > adds`,
  `skipped ${file} math > waits`,
]
const nodeImports = 'const { describe, it } = require("node:test")\n'

describe.each([
  { command: "node --test", imports: nodeImports, narrows: true },
  { command: "node --test --test-reporter=tap", imports: nodeImports, narrows: true },
  { command: "vitest run --globals", imports: "", narrows: true },
  { command: "jest", imports: "", narrows: true },
  { command: "mocha *.test.js", imports: "", narrows: false },
])("$command", ({ command, imports, narrows }) => {
  const files = { "package.json": "{}", "a.test.js": imports + cases("it.skip") }

  it.live("gives each test's result, and prints the same", () =>
    Effect.gen(function* () {
      const ran = yield* run(files, command)
      assert.deepEqual(ran.listed, threeResults("a.test.js"))
      assert.include(ran.results?.find(({ status }) => status === "failed")?.message, "the reason")
      assert.deepEqual(comparable(ran), comparable(ran.unasked()))
    }),
  )

  it.live("tells a file that fails to load, and leaves out the files that are not wanted", () =>
    Effect.gen(function* () {
      const ran = yield* run({ ...files, "b.test.js": 'require("./absent.js")' }, command, { only: "b.test.js" })
      assert.deepEqual(
        ran.listed?.filter((line) => line !== "passed a.test.js"),
        [narrows ? "failed b.test.js" : "failed null"],
      )
      assert.include(ran.results?.find(({ status }) => status === "failed")?.message, "absent.js")
    }),
  )

  it.live("is not confused by a test that starts a runner", () =>
    Effect.gen(function* () {
      const starts = `it("starts", () => {
        const env = { ...process.env, NODE_TEST_CONTEXT: undefined }
        const { status } = require("node:child_process").spawnSync("node", ["--test", "inner.js"], { env, stdio: "inherit" })
        if (status !== 1 || env.NODE_OPTIONS !== "--no-warnings") throw new Error(env.NODE_OPTIONS)
      })`
      const nested = { ...files, "a.test.js": imports + starts, "inner.js": nodeImports + cases("it") }
      const ran = yield* run(nested, command, { env: { NODE_OPTIONS: "--no-warnings" } })
      assert.deepEqual(ran.listed, ["passed a.test.js starts"])
    }),
  )
})

it.live("follows npm scripts through workspaces, and reads a test file that is run directly", () =>
  Effect.gen(function* () {
    const ran = yield* run(
      {
        "package.json": '{ "workspaces": ["p/*"], "scripts": { "test": "npm test --workspaces" } }',
        "p/a/package.json": '{ "name": "a", "scripts": { "test": "node a.js" } }',
        "p/a/a.js": nodeImports + cases("it.todo"),
        "p/b/package.json": '{ "name": "b", "scripts": { "test": "mocha --parallel" } }',
        "p/b/test/b.js": cases("xit"),
      },
      "npm test",
    )
    assert.sameMembers(ran.listed ?? [], [...threeResults("p/a/a.js"), ...threeResults("p/b/test/b.js")])
  }),
)

it.live("falls back on the log, and knows when there are no results", () =>
  Effect.gen(function* () {
    const files = { "a.test.js": nodeImports + cases("it.skip") }
    for (const reporter of ["tap", "spec"]) {
      const ran = yield* run(files, `NODE_OPTIONS= node --test --test-reporter=${reporter}`)
      assert.includeMembers(ran.listed ?? [], threeResults("null"))
      assert.include(ran.results?.find(({ names }) => names[1] === "breaks")?.message, "the reason")
    }
    assert.isNull((yield* run(files, "node -e 0; echo ok")).results)
    assert.deepEqual((yield* run({}, "node --test")).results, [])
  }),
)

describe.runIf(has("pytest"))("pytest", () => {
  const files = {
    "test_a.py": `import pytest, subprocess
class TestMath:
    @pytest.mark.parametrize("n", ["a::b"])
    def test_adds(self, n): assert subprocess.run(["pytest", "inner.py"]).returncode == 1
def test_breaks(): assert 1 == 2, "the reason"
@pytest.mark.skip
def test_waits(): pass\n`,
    "inner.py": "def test_inner(): assert False\n",
  }

  it.live("gives each test's result, without those of a nested run, and prints the same", () =>
    Effect.gen(function* () {
      const ran = yield* run(files, "pytest")
      assert.deepEqual(ran.listed, [
        "failed test_a.py test_breaks",
        "passed test_a.py TestMath > test_adds[a::b]",
        "skipped test_a.py test_waits",
      ])
      assert.deepEqual(comparable(ran), comparable(ran.unasked()))
    }),
  )

  it.live("reads JUnit if the command sets its own PYTHONPATH", () =>
    Effect.gen(function* () {
      const ran = yield* run(files, "PYTHONPATH=. pytest -k 'not adds'")
      assert.deepEqual(ran.listed, ["failed null test_a > test_breaks", "skipped null test_a > test_waits"])
    }),
  )

  it.live("tells a file that fails to load, and adds up several runs", () =>
    Effect.gen(function* () {
      const ran = yield* run({ ...files, "test_b.py": "import absent" }, "pytest; pytest inner.py")
      assert.deepEqual(ran.listed, ["failed inner.py test_inner", "failed test_b.py"])
    }),
  )
})

describe.runIf(has("go"))("go test", () => {
  const files = {
    "go.mod": goModule,
    "a/a_test.go": `package a
import "testing"
func TestAdds(t *testing.T) { t.Parallel(); t.Log("hidden") }
func TestTable(t *testing.T) {
	t.Run("good one", func(t *testing.T) {})
	t.Run("bad", func(t *testing.T) { t.Error("the reason") })
}
func TestWaits(t *testing.T) { t.Skip() }\n`,
    "b/b_test.go": "package b\nvar x = absent\n",
    "main.go": 'package main\nfunc main() { println("ran") }\n',
  }
  const results = [
    "failed a/a_test.go TestTable",
    "failed a/a_test.go TestTable > bad",
    "failed null",
    "passed a/a_test.go TestAdds",
    "passed a/a_test.go TestTable > good_one",
    "skipped a/a_test.go TestWaits",
  ]

  it.live.each(["go run . && go test $(go list ./...)", "go test -v ./..."])(
    "reads %s, and prints the same",
    (command) =>
      Effect.gen(function* () {
        const ran = yield* run(files, command)
        assert.deepEqual(ran.listed, results)
        assert.include(ran.results?.find(({ names }) => names[1] === "bad")?.message, "the reason")
        assert.deepEqual(comparable(ran), comparable(ran.unasked()))
      }),
  )

  it.live("reads a run with -json", () =>
    Effect.gen(function* () {
      assert.deepEqual((yield* run(files, "go test -json ./a")).listed, results.toSpliced(2, 1))
    }),
  )
})

describe.runIf(has("cargo"))("cargo test", () => {
  const tests = `#[test] fn adds() { println!("chatter") }
#[test] fn breaks() { panic!("the reason") }
#[test] #[ignore = "later"] fn waits() {}
#[test] #[should_panic] fn panics() { panic!() }`
  const files = { "Cargo.toml": crate, "src/lib.rs": `#[cfg(test)] mod math {\n${tests}\n}` }

  it.live.each(["", "-- --nocapture --test-threads=1"])("gives each test's result %s", (flags) =>
    Effect.gen(function* () {
      const ran = yield* run(files, `cargo test --offline ${flags}`)
      assert.sameMembers(ran.listed ?? [], [...threeResults("null"), "passed null math > panics"])
    }),
  )

  it.live("tells tests that do not compile, and takes no list from --quiet", () =>
    Effect.gen(function* () {
      const broken = { ...files, "src/lib.rs": "#[test] fn a() { absent() }" }
      assert.deepEqual((yield* run(broken, "cargo test --offline")).listed, ["failed null"])
      assert.isNull((yield* run(files, "cargo test --offline --quiet")).results)
    }),
  )
})

describe("JUnit", () => {
  const escape = (text: string) => text.replaceAll(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`)
  const inner = {
    passed: "<system-out>x</system-out>",
    failed: "<error><![CDATA[<x>]]></error>",
    skipped: "<skipped/>",
  }

  it("reads any names back, and nothing from a file that was cut short", async () => {
    const tests = fc.array(fc.tuple(fc.string(), fc.constantFrom("passed", "failed", "skipped")))
    await fc.assert(
      fc.property(tests, fc.nat(200), (all, cut) => {
        const readJunit = (text: string) => {
          const { write, end } = junitReader()
          for (const piece of [text.slice(0, cut), text.slice(cut)]) write(piece)
          return end()
        }
        const xml = `<?xml version="1.0"?><testsuite>${all.map(([name, status]) => `<testcase name="${escape(name)}">${inner[status]}</testcase>`).join("")}`
        assert.deepEqual(
          readJunit(`${xml}</testsuite>\n`)?.map(({ names, status }) => [names[0], status]),
          all,
        )
        assert.isNull(readJunit(xml))
      }),
      { seed: 1, numRuns: 100 },
    )
  })

  it.live("reads 100,000 tests from several files", () =>
    Effect.gen(function* () {
      const { dir } = yield* tempRepository()
      const half = Array.from({ length: 50_000 }, (_, i) => `<testcase classname="A" name="t${i}"/>`).join("\n")
      for (const name of ["a.xml", "b.xml"]) writeFileSync(join(dir, name), `<testsuites>${half}</testsuites>`)
      const results = yield* readResults({
        root: dir,
        folder: null,
        junit: [join(dir, "a.xml"), join(dir, "b.xml")],
        log: "/dev/null",
      })
      assert.lengthOf(results ?? [], 100_000)
    }),
  )
})
