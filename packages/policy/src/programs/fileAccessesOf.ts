import { statSync } from "node:fs"
import { basename } from "node:path"
import { type Call, pathFrom } from "../shell/Call.ts"
import { readOptions, setOf } from "../shell/options.ts"
import type { FileAccess, Operation } from "./FileAccess.ts"
import { gitAccesses } from "./git.ts"
import { foundBy } from "./outputOf.ts"
import { isWrapper } from "./childCommandsOf.ts"

const readers =
  setOf(`: [ basename cat cd cksum cmp column comm cut date declare df diff dirname du echo egrep eval exit
  export false fgrep file fold grep head hexdump id jq less local ls md5sum mktemp more nl od paste popd printenv printf
  ps pushd pwd read readlink readonly realpath return rev rg seq set sha1sum sha256sum shasum sleep stat strings tac
  tail test tr trap tree true type uname unset wait wc which whoami`)

/** Programs that write each of their operands, with their options that take a value. */
const writers = new Map(
  Object.entries({ mkdir: "-m --mode", mkfifo: "-m", shred: "-n -s", tee: "", touch: "-d -r -t", truncate: "-s -r" }),
)

/** The options by which a program is told the folder to work in. */
const folderOptions = new Map(
  Object.entries({
    bun: "--cwd",
    go: "-C",
    make: "-C --directory",
    npm: "-C --prefix",
    pnpm: "-C --dir",
    yarn: "--cwd",
  }),
)

const isFolder = (path: string): boolean => {
  try {
    return statSync(path).isDirectory()
  } catch {
    return false
  }
}

const accessing = (operation: Operation, paths: ReadonlyArray<string>): ReadonlyArray<FileAccess> =>
  paths.map((path) => ({ operation, path }))

/** `cp`, `mv` and their like: the last operand is the new file, or the folder for the new files. */
const copyAccesses = ({ program, args, cwd }: Call): ReadonlyArray<FileAccess> => {
  const valued = { install: "-t --target-directory -m -o -g", rsync: "-e --exclude --include" }[program]
  const { operands, has, values } = readOptions(args, valued ?? "-t --target-directory -S")
  const [folder = operands.length === 1 && program === "ln" ? "." : undefined] = values("-t", "--target-directory")
  const sources = folder === undefined ? operands.slice(0, -1) : operands
  const target = folder ?? operands.at(-1) ?? "."
  const isLink = program === "ln" && has("-s", "--symbolic")
  const replacesLink = isLink && has("-n", "-T")
  const intoFolder = !replacesLink && (folder !== undefined || isFolder(pathFrom(cwd, target)))
  return [
    ...(sources.length > 0 ? sources : [""]).map((source): FileAccess => {
      const path = intoFolder ? `${target}/${basename(source)}` : target
      return isLink ? { operation: "remove", path, linksTo: source } : { operation: "write", path }
    }),
    ...accessing("remove", program === "mv" ? sources : []),
  ]
}

const programAccesses = (call: Call): ReadonlyArray<FileAccess> => {
  const { program, args } = call
  const runsHere = accessing("run", ["."])
  const written = (valued: string): ReadonlyArray<FileAccess> =>
    accessing(
      "write",
      readOptions(args, valued)
        .values(...valued.split(" "))
        .filter((path) => path !== "-"),
    )

  if (program === "" || readers.has(program) || isWrapper(program)) return []
  if (writers.has(program)) return accessing("write", readOptions(args, writers.get(program)).operands)
  switch (program) {
    case "git":
      return gitAccesses(call)
    case "rm":
    case "rmdir":
    case "unlink":
    case "rimraf":
      return accessing("remove", readOptions(args).operands)
    case "cp":
    case "install":
    case "ln":
    case "mv":
    case "rsync":
      return copyAccesses(call)
    case "chgrp":
    case "chmod":
    case "chown":
      // The first operand is the mode or the owner, unless the mode looks like an option, as `-x` does.
      return accessing("write", readOptions(args).operands.slice(args.some((word) => /^-[rwx]+$/.test(word)) ? 0 : 1))
    case "sed":
    case "perl": {
      const scripts = ["-e", "--expression", ...(program === "sed" ? ["-f", "--file"] : ["-E"])]
      const { operands, has } = readOptions(args.filter(Boolean), scripts.join(" "))
      if (has("-i", "--in-place")) return accessing("write", operands.slice(has(...scripts) ? 0 : 1))
      return program === "sed" ? [] : runsHere
    }
    case "find":
      return accessing("remove", args.includes("-delete") ? foundBy(args) : [])
    case "dd":
      return accessing(
        "write",
        args.filter((word) => word.startsWith("of=")).map((word) => word.slice(3)),
      )
    case "sort":
      return written("-o --output")
    case "uniq":
      return accessing("write", readOptions(args, "-f -s -w").operands.slice(1))
    case "curl":
      return [...runsHere, ...written("-o --output --output-dir")]
    case "wget":
      return [...runsHere, ...written("-O --output-document -P --directory-prefix")]
    case "unzip":
      return [...runsHere, ...written("-d")]
    case "patch":
      return accessing("write", [readOptions(args, "-d --directory").values("-d", "--directory")[0] ?? "."]).concat(
        accessing("write", readOptions(args, "-d --directory -i --input -p").operands.slice(0, 1)),
      )
    case "tar": {
      const [mode = "", ...rest] = args
      const { has, values } = readOptions([mode.replace(/^(?!-)/, "-"), ...rest], "-f --file -C --directory")
      if (has("-x", "--extract")) return accessing("write", [values("-C", "--directory").at(-1) ?? "."])
      return accessing("write", has("-c", "--create") ? values("-f", "--file").filter((path) => path !== "-") : [])
    }
  }
  const valued = folderOptions.get(program) ?? ""
  const { operands, has, values } = readOptions(args, `${valued} --config --ignore-path`)
  const folders = values(...valued.split(" "))
  // Formatters and linters say by one of these options that they will rewrite their operands.
  const rewritten = has("--write", "--fix", "--in-place") ? operands : []
  return [...(folders.length > 0 ? accessing("run", folders) : runsHere), ...accessing("write", rewritten)]
}

/** What a call does to files, as far as its words show. The paths are absolute, or start with `unknown`. */
export const fileAccessesOf = (call: Call): ReadonlyArray<FileAccess> =>
  [...accessing("write", call.outputs), ...programAccesses(call)].map((access) => ({
    ...access,
    path: pathFrom(call.cwd, access.path),
  }))
