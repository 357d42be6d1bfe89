import { readdirSync } from "node:fs"

// The guards and the checkouts are tested through whole runs of the CLI.
const runsTheCli = ["cli", "checkouts", "preflight"]

const packages = readdirSync(new URL("packages", import.meta.url)).map((name) => ({
  extends: true as const,
  test: {
    name,
    include: [`packages/${name}/test/**/*.test.ts`],
    globalSetup: runsTheCli.includes(name) ? ["packages/cli/test/buildBundle.ts"] : [],
  },
}))

const examples = {
  extends: true as const,
  test: {
    name: "examples",
    include: ["examples/**/*.test.ts"],
    env: { NODE_OPTIONS: "--conditions=@specship/source" },
  },
}

const scripts = { extends: true as const, test: { name: "scripts", include: ["scripts/test/*.test.ts"] } }

export default [...packages, examples, scripts]
