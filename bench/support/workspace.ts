// This project is itself a pnpm workspace, with real dependencies and checks.
import { mkdtempSync } from "node:fs"
import { homedir } from "node:os"
import { join } from "node:path"
import type { Subject } from "./measure.ts"
import { env, git, project, sampleRepository, wholeRun } from "./sample.ts"

const setup = "npx -y pnpm@12.31.0 install --frozen-lockfile --prefer-offline"
const checks = {
  typecheck: "node_modules/.bin/tsc -p tsconfig.json",
  lint: "node_modules/.bin/oxlint --deny-warnings",
  imports: "node scripts/check-imports.ts",
}

const byHand = `set -e; git clone --quiet "$0" .; ${setup}
${Object.values(checks)
  .map((check) => `${check} & jobs="$jobs $!"`)
  .join("\n")}
for job in $jobs; do wait $job; done`

/** A copy of this project, a run in it, and a script that clones it, installs and runs the same checks in parallel. */
export const pnpmWorkspace = (): { repository: string; run: Subject; script: () => Subject } => {
  const repository = sampleRepository({ implement: "sleep 2; echo Subtraction > NOTES.txt", config: { setup, checks } })
  git(repository, "fetch", "--quiet", "--update-shallow", project, "HEAD")
  git(repository, "checkout", "FETCH_HEAD", "--", ".")
  git(repository, "commit", "--quiet", "--message", "Add the workspace")
  // The user's own home has the package store and the registry's address.
  const withStore = { ...process.env, ...env, HOME: homedir(), GIT_CONFIG_GLOBAL: join(env.HOME, ".gitconfig") }
  return {
    repository,
    run: { ...wholeRun(repository), env: withStore },
    script: () => ({
      cwd: mkdtempSync(join(repository, "..", "clone-")),
      env: withStore,
      argv: ["sh", "-c", byHand, repository],
    }),
  }
}
