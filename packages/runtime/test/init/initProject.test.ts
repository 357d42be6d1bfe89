import { existsSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { Effect } from "effect"
import { expect, it } from "vitest"
import { initProject } from "../../src/init/initProject.ts"
import { checkoutWith, load, manifest, refusalIn } from "../config/checkout.ts"

const SKILL = ".cursor/skills/specship/SKILL.md"
const init = (dir: string, skill = false) => Effect.runPromise(initProject(dir, { skill }))
const read = (dir: string, name = "specship.json") => readFileSync(join(dir, name), "utf8")
const uncommentExamples = (dir: string) => writeFileSync(join(dir, "specship.json"), read(dir).replaceAll('// "', '"'))

it.each(["package-lock.json", "pnpm-lock.yaml", "bun.lock"])(
  "writes down what is detected with %s",
  async (lockfile) => {
    const dir = checkoutWith({ ...manifest({ lint: "xo", test: "ava" }), [lockfile]: "" })
    const detected = await load(dir)
    expect(await init(dir)).toMatchObject({ written: ["specship.json"], kept: [] })
    expect(read(dir)).toContain(detected.setup!.install)
    expect(await load(dir)).toEqual(detected)
    expect(existsSync(join(dir, ".cursor"))).toBe(false)
  },
)

it("gives examples that load once they are uncommented", async () => {
  const dir = checkoutWith(manifest({ lint: "xo" }, { devDependencies: { xo: "1" } }))
  expect((await init(dir)).notes).toEqual(["Check lint: npm run lint", expect.stringContaining("no set-up")])
  uncommentExamples(dir)
  expect(await load(dir)).toMatchObject({ copy: [".env.local"], checks: [{ name: "lint" }, { after: ["lint"] }] })
})

it("does not opt out of checks when it finds none", async () => {
  const dir = checkoutWith({})
  expect((await init(dir)).notes).toEqual([(await refusalIn(dir)).message])
  uncommentExamples(dir)
  expect((await load(dir)).checks).toMatchObject([{ run: "make test" }])
})

it("points editors to the schema only where it is installed", async () => {
  const [bare, installed] = [checkoutWith({}), checkoutWith({ "node_modules/specship/specship.schema.json": "{}" })]
  await Promise.all([init(bare), init(installed)])
  expect([bare, installed].map((dir) => read(dir).includes("$schema"))).toEqual([false, true])
})

it("writes the agent that the user chose, and does not ask if it keeps the config", async () => {
  const dir = checkoutWith(manifest({ test: "ava" }))
  await Effect.runPromise(initProject(dir, { skill: false, chooseAgent: Effect.succeed("qwen") }))
  await Effect.runPromise(initProject(dir, { skill: false, chooseAgent: Effect.die("asked") }))
  expect((await load(dir)).agent).toEqual({ type: "qwen" })
})

it("writes a skill that only a person can invoke", async () => {
  const dir = checkoutWith({})
  expect((await init(dir, true)).written).toEqual(["specship.json", SKILL])
  expect(read(dir, SKILL)).toMatch(/^---\nname: specship\ndescription: [^:#\n]+\ndisable-model-invocation: true\n---\n/)
})

it("overwrites nothing, and says what is wrong with a config that it keeps", async () => {
  const dir = checkoutWith({ "specship.json": '{ "check": {} }', [SKILL]: "mine" })
  expect(await init(dir, true)).toEqual({
    written: [],
    kept: ["specship.json", SKILL],
    notes: [expect.stringContaining('Did you mean "checks"?')],
  })
  expect([read(dir), read(dir, SKILL)]).toEqual(['{ "check": {} }', "mine"])
})

it.each([
  { "go.mod": "", "go.sum": "" },
  { "poetry.lock": "", "pytest.ini": "" },
  { "uv.lock": "", "pytest.ini": "" },
])("writes down what is detected with %j", async (files) => {
  const dir = checkoutWith(files)
  const detected = await load(dir)
  await init(dir)
  expect(detected.setup?.update).not.toBe(detected.setup?.install)
  expect(await load(dir)).toEqual(detected)
})

it("shows what CI runs and no check covers", async () => {
  const dir = checkoutWith({
    ...manifest({ test: "vitest run", build: "tsc" }),
    ".github/workflows/ci.yml": `on: [pull_request]
jobs:
  all:
    steps:
      - uses: actions/checkout@v5
      - uses: pre-commit/action@v3
      - run: npm ci && npm test
      - run: |
          echo start
          npx vitest --coverage
          npm run build -- --target \${{ matrix.target }}
      - run: npm test
        working-directory: site
`,
    ".github/workflows/tags.yml": "on: { push: { tags: [v*] } }\njobs: { a: { steps: [{ run: ./ship.sh }] } }",
    ".github/workflows/broken.yml": "on: [",
    ".gitlab-ci.yml": "audit:\n  script:\n    - ./audit.sh\n",
  })
  expect((await init(dir)).notes.at(-1)?.split("\n  ").slice(1)).toEqual([
    "pre-commit run --all-files (.github/workflows/ci.yml)",
    "npm run build -- --target {matrix.target} (.github/workflows/ci.yml)",
    "npm test (.github/workflows/ci.yml, in site)",
    "./audit.sh (.gitlab-ci.yml)",
  ])
})
