import { mkdirSync, realpathSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { type Diagnostic, onDisk, type Variables } from "@specship/core/internal"
import { temporaryFolder } from "@specship/host"
import { Effect, type Scope } from "effect"
import { goLauncher, goReporter } from "./reporters/go.ts"
import { nodeReporter } from "./reporters/node.ts"
import { pytestReporter } from "./reporters/pytest.ts"
import { reportModule } from "./reporters/report.ts"

export interface ReportRequest {
  /** Where the runners write their reports. It is there until the scope closes. */
  readonly folder: string
  /** The variables that ask for them. */
  readonly env: Variables
}

/**
 * Asks every known runner that a command may start for its results, through the environment alone.
 * With `only`, runners that can do so leave out all other test files. Its paths start at `root`.
 */
export const requestReports = Effect.fnUntraced(function* (
  env: Variables,
  root: string,
  only: ReadonlyArray<string> | null,
): Effect.fn.Return<ReportRequest, Diagnostic, Scope.Scope> {
  const folder = yield* temporaryFolder("tests")
  const additions: ReadonlyArray<readonly [name: string, separator: string, value: string]> = [
    ["NODE_OPTIONS", " ", `--require ${JSON.stringify(join(folder, "node.cjs"))}`],
    ["PYTHONPATH", ":", join(folder, "python")],
    ["PYTEST_ADDOPTS", " ", JSON.stringify(`--junitxml=${join(folder, "pytest.xml")}`)],
    // Go splits its flags at spaces, and an `-exec` of the user's own must stay.
    ...(/\s|-exec/.test(folder + (env["GOFLAGS"] ?? "").replaceAll(" ", ""))
      ? []
      : [["GOFLAGS", " ", `-exec=${join(folder, "go.sh")}`] as const]),
  ]
  return yield* onDisk(folder, () => {
    const added = additions.map(([name, separator, value]) => [name, env[name] ? separator + value : value] as const)
    const files = {
      "request.json": JSON.stringify({
        added: Object.fromEntries(added),
        only: only?.map((path) => join(realpathSync(root), path)) ?? null,
      }),
      "report.cjs": reportModule,
      "node.cjs": nodeReporter,
      "go.cjs": goReporter,
      "go.sh": goLauncher(process.execPath),
      "python/specship_results.py": pytestReporter,
      "python/specship_results-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: specship-results\nVersion: 1\n",
      "python/specship_results-1.dist-info/entry_points.txt": "[pytest11]\nspecship_results = specship_results\n",
    }
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true })
      writeFileSync(join(folder, name), text, { mode: 0o700 })
    }
    return { folder, env: Object.fromEntries(added.map(([name, text]) => [name, (env[name] ?? "") + text])) }
  })
})
