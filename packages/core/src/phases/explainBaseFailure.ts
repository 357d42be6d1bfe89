import { Effect } from "effect"
import { Diagnostic, type Failure } from "../failures.ts"
import { Journal } from "../record/Journal.ts"
import { Environment } from "../services/Processes.ts"
import { gitEntries, Repository } from "../services/Repository.ts"
import { Settings } from "../services/Settings.ts"
import { listSome } from "../text/clip.ts"

const packageFolder = /(^|\/)(node_modules|\.?venv|vendor)\/$/
const envFile = /(^|\/)\.env(\.[\w.-]+)?$/

/** How shells, Node and Python say that a program or a package is not installed. */
const notInstalled =
  /(command|:) not found|cannot find (module|package) ['"][^./]|failed to (resolve|load)|no module named|\/(node_modules|\.?venv|vendor)\/|\b(node_modules|\.?venv)\/.*no such file/i

/** Files that git does not track. A folder with none that it tracks is one entry, which ends in a slash. */
const untrackedIn = (cwd: string): Effect.Effect<ReadonlyArray<string>, never, Repository> =>
  Effect.orElseSucceed(gitEntries(["ls-files", "-z", "--others", "--directory"], { cwd }), () => [])

const isNamedIn = (output: string, path: string): boolean => {
  const name = /[^/]+\/?$/.exec(path)?.[0] ?? path
  // A plain word, such as "config", counts only as part of a path or in quotes.
  const isWord = /^\w+$/.test(name)
  return output
    .split(name)
    .some(
      (after, index, parts) =>
        index > 0 &&
        (isWord ? /['"/]$/ : /(^|[^\w.-])$/).test((parts[index - 1] ?? "").slice(-1)) &&
        (name.endsWith("/") || !/^\.?[\w-]/.test(after)),
    )
}

/**
 * Why a command may fail on the base in `cwd` when it works for the user, with the remedy. Empty if nothing points to a
 * cause. It goes by what the user's checkouts have and `cwd` lacks.
 */
export const explainBaseFailure = Effect.fnUntraced(function* (
  output: string,
  cwd: string,
): Effect.fn.Return<ReadonlyArray<string>, Failure, Journal | Repository> {
  const { checkout, mainClone } = yield* Repository
  const adopted = (yield* (yield* Journal).checkpoint).options.worktree
  const causes: Array<string> = []
  if ((yield* Environment).NODE_ENV === "production") {
    causes.push(
      "NODE_ENV is production, under which package managers skip devDependencies. Unset it (env -u NODE_ENV specship …), and try again.",
    )
  }

  const present = new Set(yield* untrackedIn(cwd))
  const seen = new Set<string>()
  for (const root of new Set([adopted ?? checkout, checkout, mainClone])) {
    const paths = (root === cwd ? [] : yield* untrackedIn(root)).filter((path) => !seen.has(path))
    for (const path of paths) seen.add(path)
    const packages = notInstalled.test(output) ? paths.filter((path) => packageFolder.test(path)) : []
    if (packages.length > 0) {
      causes.push(
        `Packages that were installed by hand in ${root} (${listSome(packages, 3)}) are not in a clean checkout. Set "setup" in specship.json to a command that installs them, or list the folder under "copy".`,
      )
    }
    const missing = paths.filter((path) => !present.has(path) && !packageFolder.test(path))
    const named = missing.filter((path) => isNamedIn(output, path))
    // A program that misses its variables seldom names the file.
    const needed = named.length > 0 ? named : missing.filter((path) => envFile.test(path))
    if (needed.length > 0) {
      const copy = JSON.stringify(needed.slice(0, 5).map((path) => path.replace(/\/$/, "")))
      causes.push(
        `A clean checkout lacks ${listSome(needed, 5)}, which git does not track and ${root} has. If the command needs that, add "copy": ${copy} to specship.json, or have "setup" make it.`,
      )
    }
  }
  return causes
})

export const setupFailedOnBase = Effect.fnUntraced(function* (
  problem: string,
  cwd: string,
): Effect.fn.Return<never, Failure, Journal | Repository | Settings> {
  const summary = 'Set-up fails on the base, before any change. Fix it, or set "setup" in specship.json, and resume.'
  return yield* new Diagnostic({
    reason: { _tag: "SetupFailed", command: (yield* Settings).setup?.install ?? "" },
    message: [summary, ...(yield* explainBaseFailure(problem, cwd)), problem].join("\n"),
    phase: "preflight",
  })
})
