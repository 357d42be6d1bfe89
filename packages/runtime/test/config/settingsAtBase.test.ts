import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { assert, it } from "@effect/vitest"
import { Listener } from "@specship/core/internal"
import { type Files, type TempRepository, tempRepository, testServices } from "@specship/testkit"
import { Effect } from "effect"
import { loadConfig } from "../../src/config/loadSettings.ts"
import { settingsAtBase } from "../../src/config/settingsAtBase.ts"
import { manifest } from "./checkout.ts"

const config = (test: string, more = {}) => ({ "specship.json": JSON.stringify({ checks: { test }, ...more }) })

/** A checkout with `own`, and a newer base with `base`. */
const behind = Effect.fnUntraced(function* (own: Files, base: Files) {
  const repository = yield* tempRepository(own)
  const commit = repository.commit(base)
  repository.git("reset", "--quiet", "--hard", "HEAD~")
  return { repository, base: commit }
})

const choose = ({ dir }: TempRepository, base: string, isResume = false, folder = "") =>
  Effect.flatMap(loadConfig({ checkout: dir, folder }), (loaded) => settingsAtBase(loaded, base, isResume))

const chosen = Effect.fnUntraced(function* (repository: TempRepository, base: string) {
  const notices: Array<string> = []
  const settings = yield* choose(repository, base).pipe(
    Effect.provide(testServices(repository)),
    Effect.provideService(Listener, (event) => {
      if (event._tag === "Notice") notices.push(event.text)
    }),
  )
  return { ...settings, test: settings.checks[0]?.run, notices: notices.join("\n") }
})

it.live("takes set-up and checks from the base, and the rest from the checkout", () =>
  Effect.gen(function* () {
    const { repository, base } = yield* behind(config("old", { copy: [".env"] }), config("new", { setup: "make" }))
    const { test, setup, copy, notices } = yield* chosen(repository, base)
    assert.deepEqual([test, setup?.install, copy], ["new", "make", [".env"]])
    assert.include(notices, "The base's are used")

    repository.write(config("mine"))
    const edited = yield* chosen(repository, base)
    assert.deepEqual([edited.test, edited.setup], ["mine", null])
    assert.include(edited.notices, "This checkout's are used")
  }),
)

it.live("detects from the base, also where the checkout has no checks", () =>
  Effect.gen(function* () {
    const { repository, base } = yield* behind({}, { ...manifest({ test: "vitest" }), "pnpm-lock.yaml": "" })
    const { test, setup } = yield* chosen(repository, base)
    assert.deepEqual([test, setup?.install], ["pnpm run test", "pnpm install --frozen-lockfile"])
    assert.include((yield* Effect.flip(chosen(repository, "HEAD"))).message, "No check is configured")
  }),
)

it.live("says nothing where files differ and commands do not, and counts an ignored lockfile", () =>
  Effect.gen(function* () {
    const repository = yield* tempRepository({ ...manifest({ test: "a" }), ".gitignore": "package-lock.json\n" })
    repository.write({ ...manifest({ test: "b" }), "package-lock.json": "{}" })
    const { setup, notices } = yield* chosen(repository, "HEAD")
    assert.deepEqual([setup?.install, notices], ["npm install", ""])
  }),
)

it.live("uses the checkout's where the base has no checks", () =>
  Effect.gen(function* () {
    const repository = yield* tempRepository({ "a.txt": "" })
    repository.commit(config("mine"))
    assert.strictEqual((yield* chosen(repository, "HEAD~")).test, "mine")
  }),
)

it.live("refuses a base whose config is broken, with a remedy that works", () =>
  Effect.gen(function* () {
    const { repository, base } = yield* behind(config("old"), config("new", { unknown: 1 }))
    const { message } = yield* Effect.flip(chosen(repository, base))
    assert.include(message, `${base.slice(0, 8)}:specship.json, line 1`)
    repository.write({ "specship.json": `${repository.read("specship.json")}\n` })
    assert.strictEqual((yield* chosen(repository, base)).test, "old")
  }),
)

it.live("on a resume, takes an edit that was committed since the start, and no earlier one", () =>
  Effect.gen(function* () {
    const repository = yield* tempRepository(config("base"))
    const base = repository.git("rev-parse", "HEAD")
    repository.commit(config("earlier"))
    const test = (isResume: boolean) => Effect.map(choose(repository, base, isResume), ({ checks }) => checks[0]?.run)
    yield* Effect.gen(function* () {
      assert.deepEqual([yield* test(false), yield* test(true)], ["base", "base"])
      repository.commit(config("fixed"))
      assert.strictEqual(yield* test(true), "fixed")
    }).pipe(Effect.provide(testServices(repository)))
  }),
)

it.live("keeps Cargo's target by default", () =>
  Effect.gen(function* () {
    const repository = yield* tempRepository({ ...config("cargo test"), "Cargo.toml": "" })
    assert.deepEqual((yield* chosen(repository, "HEAD")).cache, ["target"])
    repository.write(config("cargo test", { cache: [] }))
    assert.deepEqual((yield* chosen(repository, "HEAD")).cache, [])
  }),
)

it.live("detects other languages from the base, in the config's folder", () =>
  Effect.gen(function* () {
    const { repository, base } = yield* behind(
      { ...config("root"), "src/api/specship.json": "{}", "src/api/tests/test_a.py": "import unittest" },
      { "src/api/tests/test_a.py": "import pytest", "src/api/requirements/dev.txt": "pytest==9" },
    )
    const { setup, checks } = yield* Effect.provide(
      choose(repository, base, false, "src/api"),
      testServices(repository),
    )
    assert.deepEqual(
      [setup?.install, checks[0]?.run],
      ["python3 -m pip install -r requirements/dev.txt", "python3 -m pytest"],
    )
  }),
)

it.live("reads requirements in UTF-16, in the checkout and in the base", () =>
  Effect.gen(function* () {
    const repository = yield* tempRepository({ "pytest.ini": "" })
    writeFileSync(join(repository.dir, "requirements.txt"), "\uFEFFpytest==9.0\r\nsix==1.0\r\n", "utf16le")
    const install = "python3 -m pip install -r requirements.txt"
    assert.equal((yield* loadConfig({ checkout: repository.dir, folder: "" })).settings.setup?.install, install)

    const base = repository.commit({})
    repository.git("reset", "--quiet", "--hard", "HEAD~")
    assert.equal((yield* chosen(repository, base)).setup?.install, install)
  }),
)
