import { readdirSync } from "node:fs"
import { Repository } from "@specship/core/internal"
import { orElse } from "../orElse.ts"
import { configValue } from "./configValue.ts"

/** `core.hooksPath`, if it is set. */
export const hooksPath = Repository.use((repository) => configValue(repository, "core.hookspath"))

/** The names of the hooks in a folder, which need not exist. */
export const hooksIn = (folder: string): ReadonlyArray<string> =>
  orElse([], () => readdirSync(folder)).filter((name) => !name.endsWith(".sample"))
