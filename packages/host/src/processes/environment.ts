import { type Launch, type Variables, withheldVariables } from "@specship/core/internal"
import { Effect } from "effect"

/** Set when specship is started from a git hook or alias. They would point every git command at the wrong checkout. */
const gitLocation = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX"]

export const childEnvironment = Effect.fnUntraced(function* (
  inherited: Variables,
  { credentials, login, cwd, env }: Launch,
): Effect.fn.Return<Variables> {
  const withheld = [...gitLocation, ...(yield* withheldVariables(credentials, login))]
  // A program that trusts an inherited PWD would work in the main clone.
  return {
    ...inherited,
    ...Object.fromEntries(withheld.map((name) => [name, undefined])),
    ...env,
    PWD: cwd,
    OLDPWD: undefined,
  }
})
