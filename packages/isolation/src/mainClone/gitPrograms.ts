// The hooks and settings through which git runs programs in every checkout of the repository, and the
// identity that it commits under.
import { lstatSync, readFileSync, readlinkSync, statSync } from "node:fs"
import { join, resolve } from "node:path"
import { Environment, fingerprint, Repository } from "@specship/core/internal"
import { hooksIn, orElse } from "@specship/host"
import { Effect } from "effect"

/** A fingerprint for each hook, and for the part of each config file that names programs. The keys are absolute paths. */
export type GitPrograms = Readonly<Record<string, string>>

/** Sections that are about programs or the identity throughout, and single keys in the others. */
const programSections = /^(?:alias|author|committer|credential|filter|hook|include|includeif|pager|protocol|user)$/
const programKeys =
  /^(?:hookspath|fsmonitor|\w*command|cmd|program|editor|pager|askpass|gitproxy|external|textconv|driver|difffilter|uploadpack|receivepack|vcs|packobjectshook|templatedir|update|path|clean|smudge|worktreeconfig)$/

/** Read without git, because this happens twice in every turn. Only a change matters, so values are left as written. */
const programSettingsIn = (file: string): ReadonlyArray<readonly [key: string, value: string]> => {
  const text = orElse("", () => readFileSync(file, "utf8"))
  let section = ""
  return text
    .replaceAll(/\\\r?\n/g, "")
    .split("\n")
    .flatMap((line) => {
      const [, header, key = "", value = ""] = /^\s*(?:\[([^\]]*)\])?\s*([\w-]*)\s*=?(.*)/.exec(line) ?? []
      section = header?.toLowerCase() ?? section
      const isProgram = programSections.test(section.split(/[\s.]/, 1).join("")) || programKeys.test(key.toLowerCase())
      return key !== "" && isProgram ? [[`${section}.${key.toLowerCase()}`, value.trim()] as const] : []
    })
}

const stateOfHook = (file: string): string => {
  const link = lstatSync(file).isSymbolicLink() ? readlinkSync(file) : ""
  const stat = statSync(file)
  return stat.isFile() ? `${link} ${stat.mode & 0o100} ${fingerprint(readFileSync(file))}` : link
}

const hookStatesIn = (folder: string): ReadonlyArray<readonly [string, string]> =>
  hooksIn(folder).map((name) => [join(folder, name), orElse("unreadable", () => stateOfHook(join(folder, name)))])

export const readGitPrograms: Effect.Effect<GitPrograms, never, Repository> = Effect.gen(function* () {
  const { commonDir, mainClone } = yield* Repository
  const { HOME = "/", XDG_CONFIG_HOME = join(HOME, ".config"), GIT_CONFIG_GLOBAL } = yield* Environment
  const global = GIT_CONFIG_GLOBAL
    ? [GIT_CONFIG_GLOBAL]
    : [join(XDG_CONFIG_HOME, "git/config"), join(HOME, ".gitconfig")]
  const configs = [...global, join(commonDir, "config"), join(commonDir, "config.worktree")]
    .map((file) => ({ file, settings: programSettingsIn(file) }))
    .filter(({ settings }) => settings.length > 0)
  const hooksPath = configs.flatMap(({ settings }) => settings).findLast(([key]) => key === "core.hookspath")?.[1]
  const named = hooksPath?.replace(/^"(.*)"$/, "$1").replace(/^~(?=\/)/, HOME)
  return Object.fromEntries([
    ...configs.map(({ file, settings }) => [file, fingerprint(JSON.stringify(settings))] as const),
    ...hookStatesIn(join(commonDir, "hooks")),
    ...(named ? hookStatesIn(resolve(mainClone, named)) : []),
  ])
})

export const changedPrograms = (before: GitPrograms, after: GitPrograms): ReadonlyArray<string> =>
  Object.keys({ ...before, ...after }).filter((file) => before[file] !== after[file])
