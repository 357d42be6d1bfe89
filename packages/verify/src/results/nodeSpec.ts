import { longestMessage, type TestResult } from "./TestResult.ts"

/** Reads the default output of node:test, for a command that replaces `NODE_OPTIONS`. */
export const nodeSpecReader = (results: Array<TestResult>): ((line: string) => void) => {
  const suites: Array<string> = []
  const failed = new Map<string, { message: string }>()
  let failure: { message: string } | undefined
  let isRepeating = false
  return (line) => {
    const [, indent = "", mark, title = "", note = ""] =
      /^( *)([▶✔✖﹣⚠]) (.+?)(?: \([\d.]+ms\)( # .*)?)?$/.exec(line) ?? []
    // After the summary, each failure is listed again with its message.
    isRepeating = line === "✖ failing tests:" || (isRepeating && !line.startsWith("> "))
    if (isRepeating) {
      if (mark !== undefined || line.startsWith("test at ")) failure = failed.get(title)
      else if (failure !== undefined) failure.message = `${failure.message}${line}\n`.slice(0, longestMessage)
    } else if (mark === "▶") suites[indent.length / 2] = title
    else if (mark !== undefined && /ms\)/.test(line)) {
      const isFile = indent === "" && /^\S+\.[cm]?[jt]s$/.test(title)
      const status = note !== "" ? "skipped" : mark === "✖" ? "failed" : "passed"
      const names = isFile ? [] : [...suites.slice(0, indent.length / 2), title].filter(Boolean)
      const file = isFile ? title : null
      if (status !== "failed") return void results.push({ file, names, status })
      const result = { file, names, status, message: "" } satisfies TestResult
      failed.set(title, result)
      results.push(result)
    }
  }
}
