import { existsSync } from "node:fs"
import { dirname, join, resolve } from "node:path"
import { isWithin, type Variables } from "@specship/core/internal"
import { ancestorsOf } from "@specship/host"
import { startOf, type AddedVariables, writeText } from "../files.ts"

const appended = (inherited: string | undefined, option: string): string => `${inherited ?? ""} ${option}`.trimStart()

/** The variable hides what `go env -w` stored, so that is carried over. */
const goFlags = ({ GOFLAGS, GOENV, XDG_CONFIG_HOME, HOME = "" }: Variables): string | undefined => {
  const config =
    process.platform === "darwin" ? join(HOME, "Library/Application Support") : XDG_CONFIG_HOME || join(HOME, ".config")
  return GOFLAGS || /^GOFLAGS=(.*)$/m.exec(startOf(GOENV || join(config, "go", "env"), 16_384))?.[1]
}

const bazelFiles = ["MODULE.bazel", "WORKSPACE", "WORKSPACE.bazel"]

/** Turns off the caches that answer with an earlier result in place of running a task. */
export const resultCachesOff = (inherited: Variables, project: string, privateDir: string): AddedVariables => {
  const bazelrc = join(privateDir, "bazelrc")
  const usesBazel = ancestorsOf(project).some((folder) => bazelFiles.some((name) => existsSync(join(folder, name))))
  if (usesBazel) writeText(bazelrc, "test --nocache_test_results\n")
  return {
    TURBO_FORCE: "true",
    // Forced tasks still write, and by default into the main clone's cache.
    TURBO_CACHE_DIR: join(privateDir, "turbo"),
    NX_SKIP_NX_CACHE: "true",
    NX_SKIP_REMOTE_CACHE: "true",
    // The daemon would outlive the checkout, and remember its files.
    NX_DAEMON: "false",
    WIREIT_CACHE: "none",
    // For lage, which has no switch. This cache holds no output, and goes away with the checkout's.
    BACKFILL_CACHE_PROVIDER: "local-skip",
    MOON_CACHE: "off",
    RUSH_BUILD_CACHE_ENABLED: "0",
    PANTS_TEST_FORCE: "true",
    GRADLE_OPTS: appended(inherited.GRADLE_OPTS, "-Dorg.gradle.caching=false"),
    MAVEN_OPTS: appended(inherited.MAVEN_OPTS, "-Dmaven.build.cache.enabled=false"),
    GOFLAGS: appended(goFlags(inherited), "-count=1"),
    ...(usesBazel ? { BAZELRC: [inherited.BAZELRC || [], bazelrc].flat().join(",") } : {}),
  }
}

/** The folders that Cargo's variables and config files name for a key such as `target-dir`. */
const cargoFolders = (
  key: string,
  variables: ReadonlyArray<string>,
  inherited: Variables,
  cwd: string,
): ReadonlyArray<string> => {
  const home = inherited.CARGO_HOME ?? join(inherited.HOME ?? "/", ".cargo")
  const assignment = new RegExp(String.raw`^[^#\n]*\b${key}"?\s*=\s*["']([^"'\n]+)`, "m")
  const configured = [home, ...ancestorsOf(cwd).map((folder) => join(folder, ".cargo"))]
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      ["config.toml", "config"].flatMap((name) => {
        const value = assignment.exec(startOf(join(folder, name), 65_536))?.[1]
        return value === undefined ? [] : resolve(dirname(folder), value.replace("{cargo-cache-home}", home))
      }),
    )
  return [...variables.flatMap((name) => (inherited[name] ? resolve(cwd, inherited[name]) : [])), ...configured]
}

/** Cargo goes by files' times, so in a folder that checkouts share it takes one's build for another's. */
export const privateCargoTarget = (
  inherited: Variables,
  cwd: string,
  project: string,
  privateDir: string,
): AddedVariables => {
  const isShared = (key: string, ...variables: ReadonlyArray<string>): boolean =>
    cargoFolders(key, variables, inherited, project).some((folder) => !isWithin(cwd, folder))
  const names = [
    ...(isShared("target-dir", "CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR") ? ["CARGO_TARGET_DIR"] : []),
    ...(isShared("build-dir", "CARGO_BUILD_BUILD_DIR") ? ["CARGO_BUILD_BUILD_DIR"] : []),
  ]
  const isCargoProject = names.length > 0 && existsSync(join(project, "Cargo.toml"))
  const target = join(isCargoProject ? project : privateDir, "target")
  // A repository that builds elsewhere may not ignore it.
  if (isCargoProject && !existsSync(target)) writeText(join(target, ".gitignore"), "*\n")
  return Object.fromEntries(names.map((name) => [name, target]))
}
