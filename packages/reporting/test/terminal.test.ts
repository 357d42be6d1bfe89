import { Writable } from "node:stream"
import { diagnostic, failedResult, resumable, type RunEvent, type RunResult } from "@specship/core/internal"
import xterm from "@xterm/headless"
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest"
import { closingLines, progressView, statusTable } from "../src/index.ts"
import { at, events, phase, startedAt } from "./sampleRun.ts"

/** A stream into a terminal emulator. */
const terminal = (columns = 80, rows = 24, isTTY = true) => {
  const emulator = new xterm.Terminal({ cols: columns, rows, convertEol: true, allowProposedApi: true })
  let raw = ""
  const write = (chunk: Buffer, _encoding: string, done: () => void) => {
    raw += String(chunk)
    emulator.write(chunk)
    done()
  }
  const stream = Object.assign(new Writable({ write }), { isTTY, columns, rows }) as unknown as NodeJS.WriteStream
  const lines = async () => {
    await new Promise<void>((drawn) => emulator.write("", drawn))
    const { active } = emulator.buffer
    const all = Array.from({ length: active.length }, (_, row) =>
      active.getLine(row)!.translateToString(true).trimEnd(),
    )
    return all.filter((line) => line !== "")
  }
  const resize = async (to: number) => {
    await lines()
    emulator.resize(to, rows)
    Object.assign(stream, { columns: to }).emit("resize")
  }
  return { stream, lines, resize, raw: () => raw }
}

const until = (seconds: number) => events.filter((event) => event.at <= at(seconds))

describe("progress", () => {
  beforeEach(() => void vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "Date"] }))
  afterEach(() => void vi.useRealTimers())

  const play = (stream: NodeJS.WriteStream, played: RunEvent[], env = {}) => {
    const view = progressView(stream, env)
    for (const event of played) {
      vi.setSystemTime(event.at)
      view.listener(event, "run")
      vi.advanceTimersByTime(100)
    }
    return view
  }

  it("shows what runs in parallel, the round, the time, the tokens and the actions", async () => {
    const { stream, lines, raw } = terminal()
    const view = play(stream, until(256))
    expect((await lines()).map((line) => line.replace(/^[⠀-⣿]/, "*").replaceAll(/ +/g, " "))).toEqual([
      "↩ Round 1 was sent back by checks.",
      "Retry failed requests 4m 16s · 275.0k tokens · round 2",
      "✓ preflight 33s",
      "✓ plan 59s",
      "✓ implement 2m 25s",
      "* review 50s",
      " └ scope 6s read src/retry.js",
      " └ review 6s read src/retry.js",
      "* verify 25s ✓ lint",
      " └ check test 6s",
    ])
    view.close()
    expect(raw().endsWith("\u001B[?25h")).toBe(true)
    expect(vi.getTimerCount()).toBe(0)
  })

  it("shows no tick beside a review that requested changes, until it approves", async () => {
    const judged = (approved: boolean, round = 1, gate = "scope"): RunEvent => ({
      _tag: "GateJudged",
      at: at(5),
      loop: "work",
      round,
      gate,
      phase: "review",
      approved,
    })
    const lastLine = async (...verdicts: RunEvent[]) => {
      const { stream, lines } = terminal()
      play(stream, [...phase("review", 0, 5), ...verdicts]).close()
      return (await lines()).at(-1)
    }
    expect(await lastLine(judged(false))).toMatch(/^✗ review .* scope requested changes$/)
    expect(await lastLine(judged(false), judged(true))).toMatch(/^✓ review +5.0s$/)
    expect(await lastLine(judged(false, 1, "test-review"), judged(true, 2))).toMatch(/^✓ review/)
  })

  it("shows each set-up that is running, under its phase", async () => {
    const { stream, lines } = terminal()
    const setUp = (checkout: string) =>
      ({ at: at(1), stage: "setup", name: "set-up", phase: "review", checkout }) as const
    const view = play(stream, [
      { _tag: "PhaseStarted", at: at(0), phase: "review" },
      { _tag: "PhaseStarted", at: at(0), phase: "verify" },
      { _tag: "CheckStarted", ...setUp("a") },
      { _tag: "CheckStarted", ...setUp("b") },
      { _tag: "CheckEnded", ...setUp("a"), result: "passed" },
    ])
    view.close()
    expect((await lines()).join("\n")).toMatch(/review.*\n {2}└ set-up.*\n. verify.*$/)
  })

  it("keeps one frame through a resize, with wide characters, and prints a notice whole", async () => {
    const { stream, lines, resize } = terminal(60)
    const notice = `Saved ${"folder/".repeat(20)}1.patch`
    const view = play(stream, [
      { _tag: "RunStarted", at: at(0), title: "再試行".repeat(30), resumed: false },
      ...until(20).slice(1),
    ])
    await resize(30)
    view.listener({ _tag: "Notice", at: at(21), text: `\u001B[2J${notice}` }, "run")
    view.close()
    const shown = await lines()
    expect(shown.join("")).toContain(notice)
    expect(shown.filter((line) => line.includes("再試行"))).toEqual(["再試行再…  20s · 20.0k tokens"])
  })

  it("gives up finished phases first in a short terminal", async () => {
    const { stream, lines } = terminal(80, 9)
    const view = play(stream, until(176))
    const shown = (await lines()).join("\n")
    view.close()
    expect(shown).toMatch(/^Retry.*\n✓ implement[^]*check test/)
  })

  it("has no colour with NO_COLOR", () => {
    const [coloured, bare] = [terminal(), terminal()]
    play(coloured.stream, events).close()
    play(bare.stream, events, { NO_COLOR: "1" }).close()
    expect(coloured.raw()).toContain("[32m")
    expect(bare.raw()).not.toMatch(/\[\d+m/)
  })

  it.each([
    [false, {}],
    [true, { CI: "true" }],
    [true, { TERM: "dumb" }],
  ])("prints plain lines (terminal: %s, %j)", (isTTY, env) => {
    const { stream, raw } = terminal(80, 24, isTTY)
    play(stream, [...events, { _tag: "Notice", at: at(300), text: "one\u001B]0;title\u0007\ntwo" }], env).close()
    expect(raw()).toMatch(/^09:30:00 Starting: Retry failed requests\n/)
    expect(raw()).toContain("09:33:09 check test: failed\n")
    expect(raw()).toContain("09:35:00 Note: one\n  two\n")
    expect(raw()).not.toContain("\u001B")
  })

  it("names the baseline apart from the rest of preflight, and a proof as a good result", () => {
    const { stream, raw } = terminal(80, 24, false)
    play(stream, [
      ...phase("preflight", 0, 1),
      { _tag: "PhaseStarted", at: at(1), phase: "preflight", part: "baseline" },
      { _tag: "CheckEnded", at: at(2), stage: "proof", name: "test", result: "failed" },
    ]).close()
    expect(raw().replaceAll(/^\S+ /gm, "")).toBe(
      "preflight: started\npreflight: done\nbaseline: started\ntest without the change: fails, as it should\n",
    )
  })
})

const delivered: RunResult = {
  status: "succeeded",
  failure: null,
  runDir: "/runs/one",
  worktree: "/work/app-retry",
  branch: "specship/retry",
  base: "a".repeat(40),
  commit: "b".repeat(40),
  pullRequest: null,
  checks: [{ name: "test", result: "flaky" }],
  usage: null,
}
const pipe = terminal(20, 24, false).stream

describe("closing lines", () => {
  const closing = (result: RunResult, ...caveats: string[]) => closingLines(result, { caveats }, pipe, {})

  it("say where the work is and what to run", () => {
    expect(closing(delivered)).toMatch(
      /Succeeded[^]*test flaky[^]*\/work\/app-retry[^]*specship land one\n[^]*specship revise one "<feedback>"\n$/,
    )
    expect(closing({ ...delivered, status: "unverified" }, "No check was run.")).toMatch(
      /! No check was run[^]*git diff a+ b+\n[^]*land one --unverified\n$/,
    )
  })

  it("end a paused run with its exact resume command", () => {
    const paused = failedResult(resumable({ _tag: "UsageLimit" }, "The limit is reached."), "/my runs/one")
    expect(closing(paused)).toMatch(/The limit is reached[^]*specship run --resume-from '\/my runs\/one'\n$/)
  })

  it("give a refusal its message and no more", () => {
    expect(closing(failedResult(diagnostic({ _tag: "BadFlags" }, "Give \u001B[31m--spec.")))).toBe(
      "\n✗ Failed in input (BadFlags)\nGive --spec.\n",
    )
    expect(closing(failedResult(diagnostic({ _tag: "ResumeRefused" }, "It is held."), "/runs/one"))).not.toContain(
      "--resume-from",
    )
  })
})

describe("status table", () => {
  const id = "sdk-spec-workflow-20260512T093000000Z-abc123"
  const runs = [{ id, title: `再試行\n${"long ".repeat(30)}`, startedAt, result: delivered }]

  it("is whole in a pipe", () => {
    expect(statusTable(runs, pipe, {})).toContain(
      `${id}  succeeded  2026-05-12 09:30 UTC  再試行 ${"long ".repeat(29)}long\n`,
    )
    expect(statusTable([], pipe, {})).toContain("No runs yet")
  })

  it("fits a narrow terminal", async () => {
    const { stream, lines } = terminal(40)
    stream.write(statusTable(runs, stream, {}))
    expect(await lines()).toEqual(["RUN     STATUS     TITLE", "abc123  succeeded  再試行 long long lon…"])
  })
})
