import { delimiter, resolve } from "node:path"
import { type Diagnostic, diagnostic, type Launch, messageOf } from "@specship/core/internal"
import { Effect } from "effect"
import which from "which"

export const cannotStart = ({ argv: [program], cwd }: Launch, error: unknown): Diagnostic =>
  diagnostic(
    { _tag: "CannotStart", command: program },
    `Cannot start "${program}" in ${cwd} (${messageOf(error)}). Check that it is installed and on the PATH.`,
    error,
  )

export const find = (program: string, cwd: string, path = "/usr/bin:/bin"): Effect.Effect<string, Diagnostic> =>
  Effect.try({
    try: () => {
      const folders = path.split(delimiter).map((folder) => resolve(cwd, folder))
      return which.sync(program.includes("/") ? resolve(cwd, program) : program, { path: folders.join(delimiter) })
    },
    catch: (error) => cannotStart({ argv: [program], cwd }, error),
  })
