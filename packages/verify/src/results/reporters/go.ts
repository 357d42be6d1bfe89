/** The program for `GOFLAGS=-exec`. `go run` uses that flag too, and its programs are started as they are. */
export const goLauncher = (node: string): string => `#!/bin/sh
case "$*" in
  *" -test.bench="* | *" -test.fuzz="* | *" -test.list="*) ;;
  *".test -test."*) exec '${node.replaceAll("'", String.raw`'\''`)}' "\${0%/*}/go.cjs" "$@" ;;
esac
exec "$@"
`

/**
 * Runs a Go test binary verbosely to record its results, and prints what it would have printed otherwise.
 * `GOFLAGS=-json` would change the output, and that of `go list` and `go vet` too.
 */
export const goReporter = String.raw`"use strict"
const { spawn } = require("node:child_process")
const fs = require("node:fs")
const path = require("node:path")
const { restoreEnvironment, startReport, isWanted } = require("./report.cjs")

const [binary, ...args] = process.argv.slice(2)
const files = fs.readdirSync(".").filter((name) => name.endsWith("_test.go")).map((name) => path.resolve(name))
if (!files.some(isWanted)) process.exit(0)
const fileOf = new Map(files.flatMap((file) => [...fs.readFileSync(file, "utf8").matchAll(/^func (\w+)\(/gm)].map(([, name]) => [name, file])))

restoreEnvironment()
const record = startReport()
const isVerbose = args.some((arg) => /^-test\.v(=true|=test2json)?$/.test(arg))
const child = spawn("sh", ["-c", 'exec "$@" 2>&1', "sh", binary, ...(isVerbose ? [] : ["-test.v=true"]), ...args], { stdio: ["inherit", "pipe", "inherit"] })
const statuses = { PASS: "passed", FAIL: "failed", SKIP: "skipped" }
const logs = new Map()
let current
let hasFailure = false
let rest = ""

const end = (name, status, message) => {
  hasFailure = hasFailure || status === "failed"
  logs.delete(name)
  record(fileOf.get(name.split("/")[0]), name.split("/"), status, message)
}

/** Gives the text that a run without -v prints for this line. */
const read = (line) => {
  const [, event, started] = /^\x16?=== (RUN|PAUSE|CONT|NAME) *(.*)/.exec(line) || []
  if (event === "RUN") logs.set(started, [])
  if (event) return (current = started), ""
  const [, printed, indent, result, name] = /^(.*?)\x16?( *)--- (PASS|FAIL|SKIP): (\S+) \(/.exec(line) || []
  if (logs.has(name)) {
    const log = logs.get(name)
    end(name, statuses[result], log.join("\n"))
    return result === "FAIL" ? [line, ...log.map((text) => indent + text), ""].join("\n") : printed
  }
  if (logs.has(current) && line.startsWith("    ")) return logs.get(current).push(line), ""
  rest = (rest + line + "\n").slice(-4000)
  return line + "\n"
}

require("node:readline").createInterface({ input: child.stdout }).on("line", (line) => {
  const quiet = read(line)
  if (isVerbose || quiet !== "") process.stdout.write(isVerbose ? line + "\n" : quiet)
})
child.on("close", (code) => {
  if (code !== 0) for (const name of [...logs.keys()]) end(name, "failed", rest)
  if (code !== 0 && !hasFailure) for (const file of files) record(file, [], "failed", rest)
  process.exitCode = code === null ? 1 : code
})
`
