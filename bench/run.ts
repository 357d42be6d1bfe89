// Builds, then runs every benchmark, or the one named: node bench/run.ts [benchmark] [its parts]
import { execFileSync } from "node:child_process"
import { availableParallelism, cpus, loadavg } from "node:os"
import { join } from "node:path"

const node = (script: string, ...args: ReadonlyArray<string>): unknown =>
  execFileSync(process.execPath, [join(import.meta.dirname, script), ...args], { stdio: "inherit" })

const [only, ...parts] = process.argv.slice(2)
const git = execFileSync("git", ["--version"], { encoding: "utf8" }).trim()
const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`
console.log(`${machine}, Node ${process.versions.node}, ${git}`)

node("../scripts/build-cli.ts")
node("../scripts/build-libraries.ts")
for (const name of only === undefined
  ? ["goals", "library", "wide", "proof", "revise", "follow", "idle", "batch", "queue"]
  : [only])
  node(`${name}.ts`, ...parts)
