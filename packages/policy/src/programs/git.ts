import { existsSync } from "node:fs"
import { type Call, pathFrom, unknown } from "../shell/Call.ts"
import { readOptions, setOf } from "../shell/options.ts"
import type { FileAccess } from "./FileAccess.ts"

interface GitCall {
  readonly subcommand: string
  readonly rest: ReadonlyArray<string>
  /** Where it works, after every `-C`. */
  readonly folder: string
  /** A repository or work tree that it was pointed at. */
  readonly redirected: ReadonlyArray<string>
  /** What `-c alias.<subcommand>=…` makes of the subcommand. */
  readonly alias: string | undefined
}

export const readGit = ({ args, cwd, variables }: Call): GitCall => {
  const { operands, values } = readOptions(args, "-C -c --git-dir --work-tree --namespace --config-env", true)
  const [subcommand = "help", ...rest] = operands
  const folder = values("-C").reduce(pathFrom, cwd)
  const fromVariables = ["GIT_DIR", "GIT_WORK_TREE"].flatMap((name) => variables.get(name) ?? [])
  const aliasKey = `alias.${subcommand}=`
  return {
    subcommand,
    rest,
    folder,
    redirected: [...fromVariables, ...values("--git-dir", "--work-tree")].map((path) => pathFrom(folder, path)),
    alias: values("-c")
      .findLast((setting) => setting.startsWith(aliasKey))
      ?.slice(aliasKey.length),
  }
}

const readers = setOf(`annotate blame cat-file check-attr check-ignore cherry count-objects describe diff diff-files
  diff-index diff-tree for-each-ref grep help log ls-files ls-remote ls-tree merge-base name-rev range-diff rev-list
  rev-parse shortlog show show-branch show-ref status var version whatchanged`)

/** The forms of a subcommand that only show something. */
const isReadOnly = (subcommand: string, rest: ReadonlyArray<string>): boolean => {
  const { operands, has } = readOptions(rest, "-f --file --contains --merged --no-merged --points-at --sort --format")
  const [first = ""] = operands
  if (readers.has(subcommand) || rest[0] === "--help") return true
  switch (subcommand) {
    case "stash":
    case "worktree":
      return rest[0] === "list" || rest[0] === "show"
    case "branch":
    case "tag":
      return operands.length === 0 || has("-l", "--list")
    case "remote":
    case "submodule":
    case "reflog":
      return ["", "show", "status", "get-url"].includes(first)
    case "config":
      return (
        first === "get" ||
        has("--get", "--get-all", "--get-regexp") ||
        (operands.length < 2 && !has("--unset", "--unset-all", "--remove-section"))
      )
    default:
      return false
  }
}

/** The files that a `git checkout` restores. With none, it changes branch. */
const checkedOutFiles = ({ rest, folder }: GitCall): ReadonlyArray<string> => {
  const { operands, has } = readOptions(rest)
  if (has("-b", "-B", "-d", "-t", "--orphan", "--detach", "--track")) return []
  if (rest.includes("--")) return rest.slice(rest.indexOf("--") + 1)
  if (operands.length > 1) return operands.slice(1)
  return operands.filter((word) => !word.includes(unknown) && existsSync(pathFrom(folder, word)))
}

/** Whether a call of `checkout`, `stash` or `worktree` leaves branches, stashes and worktrees as they are. */
export const keepsBranches = (git: GitCall): boolean =>
  git.subcommand === "checkout"
    ? checkedOutFiles(git).length > 0
    : (git.subcommand === "stash" || git.subcommand === "worktree") && isReadOnly(git.subcommand, git.rest)

/** Whether a call changes the name or address in the repository's own config. */
export const changesIdentity = ({ subcommand, rest }: GitCall): boolean =>
  subcommand === "config" &&
  !isReadOnly(subcommand, rest) &&
  !readOptions(rest).has("--global", "--system", "-f", "--file") &&
  rest.some((word) => /^(?:user|author|committer)\.(?:name|email)$/i.test(word))

export const gitAccesses = (call: Call): ReadonlyArray<FileAccess> => {
  const git = readGit(call)
  const { subcommand, rest, folder, redirected } = git
  const { operands, has, values } = readOptions(rest, "-s --source -b --branch --depth --file --output")
  const accessing = (operation: FileAccess["operation"], paths: ReadonlyArray<string>): ReadonlyArray<FileAccess> =>
    paths.map((path) => ({ operation, path: pathFrom(folder, path) }))

  const outputs = accessing("write", values("--output"))
  if (isReadOnly(subcommand, rest)) return outputs
  if (subcommand === "init") return accessing("write", [operands[0] ?? "."])
  if (subcommand === "clone") return accessing("write", [operands.length > 1 ? (operands.at(-1) ?? ".") : "."])
  if (subcommand === "config") {
    // A worktree shares its config with the main clone.
    const file = has("--global", "--system") ? `${call.variables.get("HOME")}/.gitconfig` : ".git/config"
    return accessing("write", [values("--file")[0] ?? file])
  }
  return [
    ...outputs,
    ...accessing("write", [folder, ...redirected]),
    ...accessing("write", subcommand === "checkout" ? checkedOutFiles(git) : subcommand === "restore" ? operands : []),
    ...accessing(
      "remove",
      (subcommand === "rm" && !has("--cached")) || subcommand === "mv" ? operands.filter((path) => path !== ".") : [],
    ),
  ]
}
