import { existsSync } from "node:fs"
import { join } from "node:path"
import { ancestorsOf, orElse, textOf } from "@specship/host"

/**
 * What tools look for in every folder above a project, and then use as its packages, its workspace or its rules. Files
 * that choose a tool's version or its registry, such as `.nvmrc` and `.npmrc`, describe the machine and are not listed.
 */
export const projectFiles: ReadonlyArray<string> = [
  "node_modules .pnp.cjs package.json pnpm-workspace.yaml deno.json tsconfig.json .browserslistrc .babelrc",
  "eslint.config.js eslint.config.mjs eslint.config.cjs .eslintrc .eslintrc.js .eslintrc.cjs .eslintrc.json biome.json",
  ".prettierrc .prettierrc.json vite.config.ts vitest.config.ts jest.config.js postcss.config.js",
  "pyproject.toml setup.cfg tox.ini pytest.ini conftest.py ruff.toml mypy.ini .venv .env",
  "go.work go.mod .golangci.yml Cargo.toml clippy.toml rustfmt.toml",
  "Gemfile settings.gradle settings.gradle.kts .mvn Directory.Build.props",
].flatMap((names) => names.split(" "))

/** The paths of those in this folder and above it. Each is looked up by name, since a folder may be huge or unreadable. */
export const projectFilesFrom = (start: string): ReadonlyArray<string> =>
  ancestorsOf(start).flatMap((folder) =>
    projectFiles.flatMap((name) => (existsSync(`${folder}/${name}`) ? join(folder, name) : [])),
  )

/** The files that can make the projects below them members of a workspace, and what they then hold. */
const workspaceFiles = Object.entries({
  "package.json": /"workspaces"\s*:/,
  "pnpm-workspace.yaml": /\S/,
  "go.work": /\S/,
  "Cargo.toml": /^\s*\[workspace\b/m,
  "pyproject.toml": /^\s*\[tool\.uv\.workspace\]/m,
})

export const isInWorkspace = (start: string): boolean =>
  ancestorsOf(start).some((folder) =>
    workspaceFiles.some(([name, sign]) => sign.test(orElse(null, () => textOf(join(folder, name))) ?? "")),
  )
