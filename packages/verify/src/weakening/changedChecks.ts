import { posix } from "node:path"
import { isDeepStrictEqual } from "node:util"
import { type Concern, type Failure, Repository, Settings } from "@specship/core/internal"
import { hooksPath } from "@specship/host"
import { Effect } from "effect"
import { significantText } from "../change/declaredTests.ts"
import { type FileKind, isTestKind, kindOf as kindOfPath } from "../change/fileKinds.ts"
import { fieldsIn, toolFields } from "../change/manifest.ts"
import type { Change, ChangedFile } from "../change/readChange.ts"
import { sidesOf } from "../hunks.ts"
import { filesRunBy, isNamed, makefiles, scriptsIn, wordsIn } from "./scripts.ts"

/** How many files deep one shell script is followed into the next. */
const deepestScript = 4

/** A check may well run the product itself, and a change to that weakens nothing. */
const product = /(?:^|\/)(?:(?:src|lib|app|dist)\/(?!.*\.sh$)|(?:cli|index|main|app|server)\.\w+$)/

const linterConfig = /lint|prettier|biome|ruff|flake8|clippy|rustfmt|golangci|^xo\./
/** Any word that hints at a linter, or at a program that may start one unseen. */
const mayLint =
  /lint|format|fmt|style|check|verify|script|task|prettier|biome|ruff|flake|clippy|commit|^(?:xo|ci|nx|tox|nox|turbo|lerna|standard)$/i

/** An edited line of `.npmrc` that decides which scripts run, or how. */
const scriptSetting = /^[+-]\s*(?:ignore-scripts|enable-pre-post-scripts|script-shell|node-options|if-present|bail)\b/m

/** The settings for runners and linters in a manifest that also holds other things. */
const toolSettingsIn = (path: string, text: string): unknown => {
  if (path.endsWith("package.json")) return toolFields.map((field) => fieldsIn(text)[field])
  const ofTools =
    /^\[(?:tool[.:])?(?:pytest|coverage|tox|ruff|mypy|pyright|pylint|flake8|(?:workspace\.)?lints)\b|^\[\[tool\.mypy|^(?:autotests|doctest|test|harness) *= *false/m
  const sections = /\.(?:toml|cfg)$/.test(path) ? text.split(/^(?=\[)/m) : []
  return sections.filter((section) => ofTools.test(section)).map(significantText)
}

/** All that the checks' commands may lead to on the base. A script counts as run if any word names it. */
const followChecks = Effect.fnUntraced(function* ({ from, files: changed }: Change, manifests: ReadonlyArray<string>) {
  const repository = yield* Repository
  const { checks, folder } = yield* Settings
  const inFolder = (paths: ReadonlyArray<string>): ReadonlyArray<string> =>
    paths.map((path) => posix.join(folder, path))
  const commands = new Set(checks.map(({ run }) => run))
  // A workspace's package may run a script that lies in its own folder.
  const nearby = changed.flatMap(({ oldPath }) =>
    oldPath.split("/").map((_, i, parts) => posix.join(...parts.slice(0, i), "package.json")),
  )
  const texts = new Map<string, string>()
  const [words, files] = [new Set<string>(), new Set<string>()]
  for (
    let depth = 0, unread = [...new Set([...inFolder(["package.json", ...makefiles]), ...manifests, ...nearby])];
    unread.length > 0 && depth < deepestScript;
    depth++
  ) {
    const read = yield* repository.readBlobs(unread.map((path) => `${from}:${path}`))
    for (const [i, path] of unread.entries()) texts.set(path, read[i] ?? "")
    for (const path of inFolder([...files])) commands.add(texts.get(path) ?? "")
    const scripts = [...texts].flatMap(([path, text]) => [...scriptsIn(path, text)])
    // A set is iterated to its end even while it grows.
    for (const command of commands) {
      for (const word of wordsIn(command)) words.add(word)
      for (const file of filesRunBy(command)) files.add(file)
      for (const [name, script] of scripts) if (isNamed(name, words)) commands.add(script)
    }
    unread = inFolder([...files]).filter((path) => !texts.has(path) && /\.(?:ba|z)?sh$|(?:^|\/)[^./]+$/.test(path))
  }
  return { words, files, texts }
})

/** Edits to the scripts and config behind the checks, to CI workflows and to tracked hooks. */
export const changedChecks = Effect.fnUntraced(function* (
  change: Change,
): Effect.fn.Return<ReadonlyArray<Concern & { readonly path: string }>, Failure, Settings | Repository> {
  const kindOf = ({ before, after }: ChangedFile): FileKind | undefined => (before ?? after)?.kind
  // New source files and documents weaken nothing, and then git is not needed.
  const files = change.files.filter(
    (file) => kindOf(file) !== "docs" && (file.before !== null || kindOf(file) !== "code"),
  )
  if (files.length === 0) return []
  const repository = yield* Repository
  const manifests = files.filter(
    (file) => kindOf(file) === "manifest" && !/lock|\.sum$/.test(posix.basename(file.path)),
  )
  const reached = yield* followChecks(
    change,
    manifests.map(({ oldPath }) => oldPath),
  )
  const newTexts =
    manifests.length === 0 ? [] : yield* repository.readBlobs(manifests.map(({ path }) => `${change.to}:${path}`))
  const names = (yield* Settings).checks.map(({ name }) => name)
  const isLinted =
    reached.files.size > 0 || [...names, ...reached.words].some((word) => !word.startsWith("-") && mayLint.test(word))
  const hooksFolder = yield* hooksPath
  const newPackages = manifests
    .filter(({ before, path }) => before === null && path.includes("/"))
    .map(({ path }) => `${posix.dirname(path)}/`)

  // A command that lists its test files has to follow them when they are added or renamed.
  const listedTests = change.files.filter(({ status, after }) => status !== "modified" && after?.kind === "test")
  const listedNames = new Set(
    listedTests.flatMap(({ path, oldPath }) => [posix.basename(path), posix.basename(oldPath)]),
  )
  const comparable = (script: string): string =>
    script
      .split(/\s+/)
      .filter((word) => !listedNames.has(posix.basename(word)))
      .join(" ")

  // In a command that listed none, a test file's name would leave out all the others.
  const isSameScript = (old = "", now = ""): boolean =>
    old === now || (wordsIn(old).some((word) => kindOfPath(word) === "test") && comparable(old) === comparable(now))

  const editedIn = (file: ChangedFile): ReadonlyArray<string> => {
    const { status, path, oldPath, patch } = file
    const kind = kindOf(file) ?? "code"
    const sides = sidesOf(patch)
    if (
      status === "modified" &&
      patch.includes("\n@@") &&
      significantText(sides.before) === significantText(sides.after)
    )
      return []
    if (kind === "ci") return ["This CI workflow"]
    if (kind === "hook" || (hooksFolder !== null && path.startsWith(posix.join(hooksFolder, "/")))) return ["This hook"]
    if (status === "added" && newPackages.some((folder) => path.startsWith(folder))) return []
    if (kind === "check config")
      return isLinted || !linterConfig.test(posix.basename(path)) ? ["This config of a check"] : []
    if (/(?:^|\/)\.npmrc$/.test(path) && scriptSetting.test(patch)) return ["This config of a check"]
    if (manifests.includes(file)) {
      const [before, after] = [reached.texts.get(oldPath) ?? "", newTexts[manifests.indexOf(file)] ?? ""]
      const [old, now] = [scriptsIn(oldPath, before), scriptsIn(path, after)]
      const scripts = [...new Set([...old.keys(), ...now.keys()])]
        .filter((name) => isNamed(name, reached.words) && !isSameScript(old.get(name), now.get(name)))
        .map((name) => `The script "${name}", which a check runs,`)
      const isSame = isDeepStrictEqual(toolSettingsIn(oldPath, before), toolSettingsIn(path, after))
      return isSame ? scripts : [...scripts, "The config of a check in this file"]
    }
    const isRun = status !== "added" && [...reached.files].some((run) => `/${oldPath}`.endsWith(`/${run}`))
    // A test that a command runs directly is judged as a test, unless it is a script that loses lines.
    const isTest = isTestKind(kind) && (!path.endsWith("sh") || !/^-(?!--)/m.test(patch))
    const isProduct = product.test(oldPath) || (/^[^/]+s$/.test(oldPath) && /^export (?!\w+=)/m.test(sides.before))
    return isRun && !isTest && !isProduct ? ["This file, which a check runs,"] : []
  }

  return files.flatMap((file) => {
    const verb = file.status === "modified" || manifests.includes(file) ? "edited" : file.status
    return editedIn(file).map((what) => ({
      kind: "check-edited" as const,
      path: file.oldPath,
      problem: `${what} was ${verb}.`,
    }))
  })
})
