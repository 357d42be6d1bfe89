import { existsSync, mkdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "@effect/vitest"
import { AgentKeys, Processes } from "@specship/core/internal"
import { Effect } from "effect"
import * as fc from "fast-check"
import { startTimeOf } from "../src/index.ts"
import { sh, until, withHost } from "./support.ts"

const plumbing = (script, more = {}) => sh(script, { isPlumbing: true, ...more })

const special = fc.constantFrom(..."'\"`$\\\n\r\t;&|<>(){}*?~#!%= -\u0081\u0001".split(""), "$(touch injected)")
const text = fc
  .array(fc.oneof(special, fc.string({ unit: "grapheme", maxLength: 3 })), { maxLength: 12 })
  .map((parts) => parts.join("").replaceAll("\0", ""))

const cases = await fc.sample(fc.tuple(text, text, text), { seed: 1, numRuns: 150 })

it.live("any argument, variable and folder name reaches the program as it is", () =>
  withHost(function* ({ dir }) {
    const { run } = yield* Processes
    for (const [word, value, name] of cases) {
      const cwd = join(dir, `in${name.replaceAll("/", "").slice(0, 20).toWellFormed()}`)
      mkdirSync(cwd, { recursive: true })
      const argv = ["sh", "-c", 'printf "%s\\0" "$1" "$VALUE"; pwd -P', "sh", word]
      const { stdout } = yield* run({ argv, cwd, env: { VALUE: value }, isPlumbing: true })
      expect(String(stdout)).toBe(`${word}\0${value}\0${cwd}\n`)
    }
    const withNul = yield* Effect.flip(run({ argv: ["echo", "a\0b"], cwd: dir, isPlumbing: true }))
    expect(withNul.reason._tag).toBe("CannotStart")
  }),
)

it.live("commands at the same time each get their own input, output and exit code", () =>
  withHost(function* () {
    const codes = [0, 1, 2, 100, 128, 255]
    const ask = (code) => plumbing(`cat; printf 'e${code}' >&2; exit ${code}`, { input: `${code}\0`.repeat(50_000) })
    const all = yield* Effect.forEach([...codes, ...codes], ask, { concurrency: 4 })
    expect(all.map(({ exitCode, output, stdout }) => [exitCode, output, String(stdout)])).toEqual(
      [...codes, ...codes].map((code) => [code, `e${code}`, `${code}\0`.repeat(50_000)]),
    )
  }),
)

it.live("one command's variables and credentials do not reach the next", () =>
  withHost(
    function* () {
      const show = (more) =>
        Effect.map(plumbing('echo "$KEY,$GH_TOKEN,$OWN,$KEPT"', more), ({ stdout }) => String(stdout))
      // The shell is opened before the key is known to be one.
      expect(yield* show({ credentials: "github", env: { OWN: "own", KEPT: undefined } })).toBe("key,token,own,\n")
      expect(yield* Effect.provideService(show({}), AgentKeys, ["KEY"])).toBe(",,,kept\n")
    },
    { env: { KEY: "key", GH_TOKEN: "token", KEPT: "kept" } },
  ),
)

it.live("a missing program or folder is a failure to start", () =>
  withHost(function* ({ dir }) {
    const { run } = yield* Processes
    for (const launch of [
      { argv: ["no-such-program"], cwd: dir },
      { argv: ["true"], cwd: join(dir, "gone") },
    ]) {
      expect((yield* Effect.flip(run({ ...launch, isPlumbing: true }))).reason._tag).toBe("CannotStart")
    }
  }),
)

it.live("a command that is past its time may clean up, and is then gone with its children", () =>
  withHost(function* ({ dir }) {
    const script = "trap 'sleep 0.1; touch cleaned; exit' TERM; (trap '' TERM; exec sleep 300) & echo $! > pid; wait"
    expect(yield* plumbing(script, { timeoutSeconds: 0.5 })).toMatchObject({ timedOut: true, exitCode: null })
    expect(existsSync(join(dir, "cleaned"))).toBe(true)
    yield* until(() => startTimeOf(Number(readFileSync(join(dir, "pid"), "utf8"))) === null)
    expect(String((yield* plumbing("echo next")).stdout)).toBe("next\n")
  }),
)

it.live("a shell that was killed is replaced, and none outlives the service", () =>
  Effect.gen(function* () {
    const shellId = Effect.map(plumbing("echo $PPID"), ({ stdout }) => Number(stdout))
    const last = yield* withHost(function* () {
      const first = yield* shellId
      expect(yield* shellId).toBe(first)
      process.kill(first, "SIGKILL")
      yield* until(() => Effect.runSync(Effect.isFailure(Effect.try(() => process.kill(first, 0)))))
      expect(yield* plumbing("kill -9 $PPID")).toMatchObject({ exitCode: null, signal: "SIGKILL" })
      return yield* shellId
    })
    expect(last).toBeGreaterThan(0)
    expect(startTimeOf(last)).toBe(null)
  }),
)

it.live("a command whose shell is told to end is no success, since its output is lost", () =>
  withHost(function* () {
    expect(yield* plumbing("echo changed; kill $PPID")).toMatchObject({ exitCode: null, signal: "SIGTERM" })
  }),
)
