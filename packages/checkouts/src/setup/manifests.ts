import { existsSync, readFileSync } from "node:fs"
import { basename, join } from "node:path"
import { Repository, type Setup } from "@specship/core/internal"
import { Effect } from "effect"

const lockfiles =
  /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb|go\.sum|go\.work\.sum|packages\.lock\.json|.+\.lock)$/

const manifests =
  /^(package\.json|pnpm-workspace\.yaml|deno\.jsonc?|pyproject\.toml|requirements.*\.(txt|in)|Pipfile|setup\.(py|cfg)|go\.(mod|work)|Cargo\.toml|Gemfile|.+\.gemspec|composer\.json|pom\.xml|build\.gradle(\.kts)?|mix\.exs|pubspec\.yaml|.+\.csproj)$/

export const isLockfile = (path: string): boolean => lockfiles.test(basename(path))

/** A file that says what set-up installs. */
const isManifest = (path: string): boolean => manifests.test(basename(path)) || isLockfile(path)

export const manifestsDiffer = Effect.fnUntraced(function* (from: string, to: string) {
  const { files } = yield* (yield* Repository).diff(from, to)
  return files.some(({ path, oldPath }) => isManifest(path) || isManifest(oldPath))
})

/** What to tell someone whose package.json has dependencies that no set-up installs, or `null` if all is well. */
export const uninstalledIn = (checkout: string, setup: Setup | null): string | null => {
  const manifest = join(checkout, "package.json")
  const hasDependencies =
    setup === null && existsSync(manifest) && /"(devD|d)ependencies"\s*:\s*\{\s*"/.test(readFileSync(manifest, "utf8"))
  return hasDependencies
    ? 'package.json has dependencies, and there is no set-up to install them. Commit a lockfile, or set "setup" in specship.json.'
    : null
}
