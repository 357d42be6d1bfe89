import { existsSync } from "node:fs"
import { dirname, join } from "node:path"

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
export const projectFilesFrom = (folder: string): ReadonlyArray<string> => [
  ...projectFiles.flatMap((name) => (existsSync(`${folder}/${name}`) ? join(folder, name) : [])),
  ...(folder === dirname(folder) ? [] : projectFilesFrom(dirname(folder))),
]
