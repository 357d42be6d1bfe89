// A small run through the libraries, packed and installed as a user gets them, beside the same run through the CLI.
import { execFileSync } from "node:child_process"
import { readdirSync } from "node:fs"
import { join } from "node:path"
import workspace from "../package.json" with { type: "json" }
import { root } from "../scripts/packages.ts"
import { alternate, printHead, printRow, show, type Subject } from "./support/measure.ts"
import { env, sampleRepository, wholeRun, writeAll } from "./support/sample.ts"

const goal = 1.25
const installed = join(env.HOME, "program")
const tarballs = join(env.HOME, "tarballs")

const program = (importEffect: string): string => `import { run } from "@specship/runtime"
${importEffect}

console.log(JSON.stringify(await Effect.runPromise(run({ spec: "spec.md" }))))
`

writeAll(installed, {
  "module.mjs": program('import * as Effect from "effect/Effect"'),
  "root.mjs": program('import { Effect } from "effect"'),
})
const pack = ["--filter=@specship/runtime...", "--filter=!@specship/testkit", "pack", "--pack-destination", tarballs]
execFileSync("npx", ["-y", workspace.packageManager, ...pack], { cwd: root })
const packages = [
  ...readdirSync(tarballs).map((name) => join(tarballs, name)),
  `effect@${workspace.devDependencies.effect}`,
]
execFileSync("npm", ["install", "--prefix", installed, "--no-audit", "--no-fund", ...packages])

const fromCode = (file: string, variables = {}): Subject => ({
  ...wholeRun(sampleRepository()),
  env: { ...env, ...variables },
  argv: [process.execPath, join(installed, file)],
})

const { cli, ...programs } = alternate(
  {
    cli: () => wholeRun(sampleRepository()),
    "`run()`": () => fromCode("module.mjs"),
    "With Node's compile cache, as in the CLI": () =>
      fromCode("module.mjs", { NODE_COMPILE_CACHE: join(env.HOME, "cache") }),
    "With no cache, importing all of `effect`": () => fromCode("root.mjs"),
  },
  { runs: 21 },
)
printHead("work", "installed library", "the CLI", "ratio", "goal")
for (const [work, figure] of Object.entries(programs)) {
  const ratio = figure.ms / cli.ms
  printRow(work, show(figure), show(cli), ratio.toFixed(2), `${goal}: ${ratio <= goal ? "met" : "MISSED"}`)
}
