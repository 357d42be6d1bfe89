import { statSync } from "node:fs"
import { join, normalize, resolve } from "node:path"
import { Journal, onDisk, Repository } from "@specship/core/internal"
import { gitDirOf, hooksIn, hooksPath, textOf } from "@specship/host"
import { Effect, Option, Schema } from "effect"

export const hasHooks = Effect.gen(function* () {
  return (yield* hooksPath) !== null || hooksIn(join((yield* Repository).commonDir, "hooks")).length > 0
})

/** The hooks folder that git has to be told of, because it would not find the user's by itself. */
export const hooksToName = Effect.fnUntraced(function* (worktree: string) {
  const { mainClone, commonDir } = yield* Repository
  const { startedAt } = yield* (yield* Journal).checkpoint
  const hooks = yield* hooksPath
  // In a linked worktree .git is a file, so a relative path into it leads nowhere.
  if (hooks !== null && normalize(hooks).startsWith(".git/")) return resolve(mainClone, hooks)
  const usual = join(commonDir, "hooks")
  return yield* onDisk(commonDir, () => {
    // An agent can rewrite the shared config or the worktree's, and so switch off the hooks that the run began with.
    const own = join(gitDirOf(worktree), "config.worktree")
    const configs = [join(commonDir, "config"), ...(/hookspath/i.test(textOf(own) ?? "") ? [own] : [])]
    if (configs.every((file) => statSync(file).mtimeMs < startedAt)) return null
    return hooks ?? (hooksIn(usual).length > 0 ? usual : null)
  })
})

const decodeTraceLine = Schema.decodeUnknownOption(
  Schema.fromJsonString(
    Schema.Struct({
      sid: Schema.String,
      child_id: Schema.Int,
      hook_name: Schema.optionalKey(Schema.String),
      code: Schema.optionalKey(Schema.Int),
    }),
  ),
)

/** Git's exit code does not say which hook refused. Its trace does. */
export const refusingHook = (trace: string): string | null => {
  const all = trace.split("\n").flatMap((line) => Option.toArray(decodeTraceLine(line)))
  const own = all.filter(({ sid }) => sid === all[0]?.sid)
  const failed = own.findLast(({ code }) => code !== undefined && code !== 0)
  return own.find(({ child_id, hook_name }) => child_id === failed?.child_id && hook_name)?.hook_name ?? null
}

export const startsPrograms = (trace: string): boolean => trace.includes('"event":"child_')
