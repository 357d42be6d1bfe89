import { mkdirSync, symlinkSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { Settings } from "@specship/core/internal"
import { Effect } from "effect"
import * as fc from "fast-check"
import { describe, expect, it } from "vitest"
import { configJsonSchema } from "../../src/config/ConfigFile.ts"
import { decodeConfig } from "../../src/config/decodeConfig.ts"
import { checkoutWith, load, refusalIn } from "./checkout.ts"

const { defaults } = Settings
const withConfig = (config: object) =>
  load(checkoutWith({ "specship.json": JSON.stringify({ checks: {}, ...config }) }))

describe("settings", () => {
  it("are the defaults where the file says nothing", async () => {
    expect(await withConfig({})).toEqual(defaults)
  })

  it("take every key of a commented file saved on Windows", async () => {
    const text = `\uFEFF{ // ours
      "$schema": "./schema.json",
      "agent": { "sandbox": { "allowHosts": ["example.com"] } },
      "models": { "default": "a", "review": { "id": "b", "params": { "fast": false, "context": 200, "effort": "high" } } },
      "instructions": { "all": "日本語で // 書く" },
      "setup": "npm ci", /* frozen */
      "copy": [".env.local",],
      "checks": { "build": "make", "test": { "run": "make test", "after": ["build"], "exclusive": true } },
      "guard": { "denyCommands": ["npm publish", "git push"], "protectedPaths": [".github"], "passEnv": ["GH_TOKEN"], "mainClone": "report" },
      "follow": { "bots": ["reviewer[bot]"] },
      "limits": { "retries": 0, "retryDelaySeconds": 0.01, "runTokens": 5, "runSeconds": null },
    }`
    expect(await load(checkoutWith({ "specship.json": text.replaceAll("\n", "\r\n") }))).toEqual({
      agents: {},
      checksAreDetected: false,
      agent: { sandbox: { allowHosts: ["example.com"] } },
      follow: { bots: ["reviewer[bot]"] },
      folder: "",
      signOff: null,
      models: {
        default: { id: "a", params: {} },
        review: { id: "b", params: { fast: "false", context: "200", effort: "high" } },
      },
      instructions: { all: "日本語で // 書く" },
      setup: { install: "npm ci", update: "npm install" },
      copy: [".env.local"],
      cache: [],
      checks: [
        { name: "build", run: "make", after: [], exclusive: false },
        { name: "test", run: "make test", after: ["build"], exclusive: true },
      ],
      guard: {
        sandbox: "auto",
        allowRead: [],
        denyCommands: [...defaults.guard.denyCommands, "npm publish"],
        protectedPaths: [...defaults.guard.protectedPaths, ".github"],
        passEnv: ["GH_TOKEN"],
        mainClone: "report",
      },
      limits: { ...defaults.limits, retries: 0, retryDelaySeconds: 0.01, runTokens: 5 },
    })
  })

  it("give another agent none of Cursor's keys", async () => {
    const agent = { type: "command", command: ["sh", "-c", ""] }
    expect((await withConfig({ agent })).agent).toEqual(agent)
  })

  it.each([
    ["npm ci --ignore-scripts && npm run ci", "npm install --ignore-scripts && npm run ci"],
    [
      "corepack enable; pnpm i --frozen-lockfile --filter a",
      "corepack enable; pnpm install --no-frozen-lockfile --filter a",
    ],
    ["npx -y pnpm@10 install", "npx -y pnpm@10 install --no-frozen-lockfile"],
    ["yarn install --immutable --immutable-cache", "yarn install --no-immutable"],
    ["yarn --frozen-lockfile && yarn build", "YARN_ENABLE_IMMUTABLE_INSTALLS=false yarn && yarn build"],
    ["if true; then yarn; fi", "if true; then YARN_ENABLE_IMMUTABLE_INSTALLS=false yarn; fi"],
    ["(cd web && bun install --frozen-lockfile)", "(cd web && bun install)"],
    ["uv sync --locked", "uv sync"],
    ["make ci --frozen", "make ci --frozen"],
    ["cargo install --locked tool", "cargo install --locked tool"],
    ["npm run --silent ci", "npm run --silent ci"],
    ["npm install -g yarn", "npm install -g yarn"],
    ["npm install -g pnpm && pnpm install", "npm install -g pnpm && pnpm install --no-frozen-lockfile"],
    ["pnpm exec playwright install", "pnpm exec playwright install"],
    ["pnpm playwright install", "pnpm playwright install"],
    ["CI=1 pnpm --filter web install", "CI=1 pnpm --filter web install --no-frozen-lockfile"],
    ["npm --prefix web ci", "npm --prefix web install"],
  ])("relax the set-up %j", async (install, update) => {
    expect((await withConfig({ setup: install })).setup).toEqual({ install, update })
  })

  it("take both forms of the set-up as written", async () => {
    const setup = { install: "make deps", update: "make lock deps" }
    expect((await withConfig({ setup })).setup).toEqual(setup)
  })
})

describe("a refusal", () => {
  it.each([
    [
      '{\n  "limits": { "verifyFixs": 1 } }',
      'line 2, column 15: "limits.verifyFixs" is not a known key. Did you mean "verifyFixes"?',
    ],
    ['{ "models": { "plan_review": "a" } }', 'Did you mean "plan-review"?'],
    ['{ "colour": 1 }', '"colour" is not a known key. Remove it, or use one of: $schema, agent,'],
    ['{ "__proto__": {} }', '"__proto__" is not a known key'],
    ['{ "checks": { "a": "x", "a": "y" } }', '"checks.a" appears more than once'],
    ['{ "checks": { "a": " " } }', '"checks.a" has a wrong value. Make it a shell command'],
    ['{ "checks": { "": "x" } }', "is a check with no name"],
    ['{ "checks": ["npm test"] }', '"checks" has a wrong value. Make it an object such as'],
    ['{ "checks": { "a": { "after": [] } } }', '"checks.a.run" is missing'],
    [
      '{ "checks": { "build": "x", "a": { "run": "x", "after": ["biuld"] } } }',
      'names "biuld", which is not a check. Did you mean "build"?',
    ],
    [
      '{ "checks": { "a": { "run": "x", "after": ["b"] }, "b": { "run": "x", "after": ["a"] } } }',
      "cycle: a waits for b, which waits for a",
    ],
    ['{ "limits": { "retries": 1.5 } }', '"limits.retries" has a wrong value. Make it a whole number, 0 or more.'],
    ['{ "limits": { "runTokens": 0 } }', "Make it a whole number, 1 or more"],
    ['{ "limits": { "turnTimeoutSeconds": "30m" } }', "Make it a number of seconds above 0"],
    ['{ "limits": { "turnTimeoutSeconds": 1e999 } }', "Make it a number of seconds above 0"],
    ['{ "agent": { "type": "other" } }', '"type" is such a name, "acp" or "command"'],
    ['{ "agent": { "type": "acp" } }', '"agent.command" is missing'],
    ['{ "agent": "claud" }', 'Make it "cursor", "claude", "codex",'],
    ['{ "agent": { "type": "acp", "command": "a b" } }', 'Make it a list such as ["program", "argument"]'],
    ['{ "agent": { "type": "acp", "command": ["a"], "sandbox": true } }', '"agent.sandbox" is not a known key'],
    ['{ "guard": { "mainClone": "ignore" } }', 'Make it "stop" or "report"'],
    ['{ "copy": ["a", "b/../../c"] }', '"copy[1]" has a wrong value. Make it a path inside the repository'],
    ['{ "setup": "" }', '"setup" has a wrong value'],
    ["[]", "the file has a wrong value. Make it an object."],
    ['{\n"a": 1\n"b": 2 }', "not valid JSON: comma expected at line 3, column 1"],
    ["{ “checks”: {} }", "plain double quotes"],
    ["[".repeat(200_000), "nested too deeply"],
    [" ".repeat(1_100_000), "size limit of 1 MiB"],
  ])("names the cause and the next step (%#)", async (text, message) => {
    const dir = checkoutWith({ "specship.json": text })
    const error = await refusalIn(dir)
    expect(error.reason).toEqual({ _tag: "BadConfig", file: join(dir, "specship.json") })
    expect(error.message).toContain(message)
  })

  it("names every wrong key, and repeats no value", async () => {
    const { message } = await refusalIn(
      checkoutWith({ "specship.json": '{ "apiKey": "private", "limits": "private" }' }),
    )
    expect(message.split("\n")).toEqual([expect.stringContaining('"apiKey"'), expect.stringContaining('"limits"')])
    expect(message).not.toContain('private"')
  })

  it.each([
    ["UTF-16", (file: string) => writeFileSync(file, "\uFEFF{}", "utf16le"), "not UTF-8"],
    ["a folder", (file: string) => mkdirSync(file), "not a file"],
    ["a broken link", (file: string) => symlinkSync("gone", file), "not a file"],
    ["named .jsonc", (file: string) => writeFileSync(`${file}c`, "{}"), "Rename it"],
  ])("is given for a config that is %s", async (_, make, message) => {
    const dir = checkoutWith({})
    make(join(dir, "specship.json"))
    expect((await refusalIn(dir)).message).toContain(message)
  })
})

describe("properties", () => {
  const seeded = { seed: 5, numRuns: 300 }
  const decode = (text: string) => Effect.runSync(Effect.result(decodeConfig(text, "specship.json")))

  it("any JSON, whole or cut, is read as it stands or refused", async () => {
    const name = fc.constantFrom(
      "agent",
      "agents",
      "type",
      "checks",
      "run",
      "after",
      "limits",
      "retries",
      "setup",
      "copy",
      "models",
      "fix",
      "id",
    )
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.dictionary(name, tie("value"), { maxKeys: 2 })),
    }))
    await fc.assert(
      fc.property(
        fc.dictionary(name, value, { maxKeys: 2 }),
        fc.option(fc.integer({ min: 1, max: 60 }), { freq: 2 }),
        (config, cut) => {
          const text = JSON.stringify(config).slice(0, cut ?? undefined)
          const result = decode(text)
          if (result._tag === "Success") expect(result.success).toEqual(JSON.parse(text))
          else expect(result.failure.message).toMatch(/^specship\.json.*line \d+, column \d+(?!.*undefined)/)
        },
      ),
      seeded,
    )
  })

  it("checks are accepted exactly when some order runs them all", async () => {
    const name = fc.constantFrom("a", "b", "c", "d")
    await fc.assert(
      fc.property(
        fc.dictionary(name, fc.record({ run: fc.constant("x"), after: fc.array(name, { maxLength: 2 }) })),
        (checks) => {
          const ran = new Set<string>()
          for (let round = 0; round < 4; round++) {
            for (const [check, { after }] of Object.entries(checks))
              if (after.every((it) => ran.has(it))) ran.add(check)
          }
          expect(decode(JSON.stringify({ checks }))._tag).toBe(
            ran.size === Object.keys(checks).length ? "Success" : "Failure",
          )
        },
      ),
      seeded,
    )
  })
})

// `vitest run --project runtime --update` writes the file again.
it("the published JSON Schema is current", async () => {
  await expect(`${JSON.stringify(configJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    "../../../cli/specship.schema.json",
  )
})
