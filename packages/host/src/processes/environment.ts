import { type Launch, type Variables, withheldVariables } from "@specship/core/internal"
import { Effect } from "effect"

/** Set when specship is started from a git hook or alias. They would point every git command at the wrong checkout. */
const gitLocation = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX"]

export const childEnvironment = Effect.fnUntraced(function* (inherited: Variables, { credentials, login }: Launch) {
  const env = { ...inherited }
  for (const name of [...gitLocation, ...(yield* withheldVariables(credentials, login))]) delete env[name]
  return env
})
