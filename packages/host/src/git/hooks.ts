import { readdirSync } from "node:fs"
import { Repository } from "@specship/core/internal"
import { Effect } from "effect"
import { orElse } from "../orElse.ts"

/** `core.hooksPath`, if it is set. */
export const hooksPath = Effect.map(
  Repository.use(({ config }) => config),
  (config) => config.findLast(([key]) => key === "core.hookspath")?.[1] ?? null,
)
/** The names of the hooks in a folder, which need not exist. */
export const hooksIn = (folder: string): ReadonlyArray<string> =>
  orElse([], () => readdirSync(folder)).filter((name) => !name.endsWith(".sample"))
