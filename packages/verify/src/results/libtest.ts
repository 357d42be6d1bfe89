import { longestMessage, type TestResult } from "./TestResult.ts"

/** Reads the output of `cargo test`, whose machine-readable formats need a nightly compiler. */
export const libtestReader = (results: Array<TestResult>): ((line: string) => void) => {
  let running: Map<string, TestResult["status"]> | undefined
  let expected = 0
  let messages = new Map<string, string>()
  let [unfinished, quoted] = ["", ""]

  const end = (): void => {
    for (const [name, status] of running ?? []) {
      // The name of a documentation test holds its line, which any edit above it moves.
      const names = name.includes(" (line ") ? [name.replace(/ \(line \d+\)/, "")] : name.split("::")
      results.push({ file: null, names, status, ...(status === "failed" && { message: messages.get(name) ?? "" }) })
    }
    running = undefined
  }

  return (line) => {
    const [, count] = /^running (\d+) tests?$/.exec(line) ?? []
    if (running === undefined) {
      if (count !== undefined) [running, expected, messages, quoted] = [new Map(), Number(count), new Map(), ""]
      return
    }
    if (/^error: (?:doc)?test failed/.test(line) || line.startsWith("test result: ")) return end()
    quoted = /^---- (.+) stdout ----$/.exec(line)?.[1] ?? (line === "failures:" ? "" : quoted)
    if (quoted !== "")
      return void messages.set(quoted, `${messages.get(quoted) ?? ""}${line}\n`.slice(0, longestMessage))
    // With --nocapture, a test's output comes between its name and its result.
    const [, name = unfinished, rest = line] =
      /^test (.+?)(?: - should panic| - compile(?: fail)?)? \.\.\. (.*)/.exec(line) ?? []
    const status = rest === "ok" ? "passed" : rest === "FAILED" ? "failed" : /^ignored\b/.test(rest) ? "skipped" : null
    unfinished = status === null ? name : ""
    if (status !== null && name !== "" && running.size < expected) running.set(name, status)
  }
}
