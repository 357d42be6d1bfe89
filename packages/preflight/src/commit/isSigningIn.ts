import { gitLine, Repository } from "@specship/core/internal"
import { Effect } from "effect"

/** Whether git signs the commits that are made in a checkout. */
export const isSigningIn = Effect.fnUntraced(function* (cwd: string) {
  const config = yield* (yield* Repository).config
  if (!config.some(([key]) => key === "commit.gpgsign" || key.startsWith("includeif."))) return false
  return (yield* gitLine(["config", "--type=bool", "--default=false", "commit.gpgSign"], { cwd })) === "true"
})
