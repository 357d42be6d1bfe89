import { delimiter, join } from "node:path"
import { Environment, type Failure, onDisk, type Processes, type Repository, Settings } from "@specship/core/internal"
import { Effect } from "effect"
import { searchPath, type AddedVariables } from "../files.ts"
import { isolatePython } from "../python/isolatePython.ts"
import { relocationTo } from "../Relocation.ts"
import { privateCargoTarget, resultCachesOff } from "./caches.ts"
import { nodePathWithoutLinks, privateNpmPrefix } from "./linkedPackages.ts"
import { relocatedPath } from "./programs.ts"
import { relocatedVariables } from "./variables.ts"

/**
 * The variables to add for commands and agents that run in the checkout `cwd`, so that they use its source and no other
 * checkout's, and no cache answers for them. `privateDir` is outside the working tree, and belongs to this checkout.
 */
export const isolatedEnvironment = Effect.fnUntraced(function* (
  cwd: string,
  privateDir: string,
): Effect.fn.Return<AddedVariables, Failure, Processes | Repository | Settings> {
  const inherited = yield* Environment
  const { setup, checks, folder } = yield* Settings
  const commands = [setup?.install, setup?.update, ...checks.map(({ run }) => run)].join("\n")
  const relocation = yield* relocationTo(cwd)

  const relocated = yield* relocatedVariables(inherited, relocation)
  const npmPrefix = yield* privateNpmPrefix(commands, relocation, privateDir)
  const folders = yield* relocatedPath(searchPath(inherited.PATH), relocation, privateDir)
  const path = [...(npmPrefix === null ? [] : [join(npmPrefix, "bin")]), ...folders].join(delimiter)
  const current = { ...inherited, ...relocated, PATH: path }
  return {
    ...relocated,
    ...(path === "" ? {} : { PATH: path }),
    ...(npmPrefix === null ? {} : { npm_config_prefix: npmPrefix }),
    ...(yield* isolatePython(commands, { ...inherited, PATH: path }, relocation, privateDir)),
    ...(yield* onDisk(privateDir, () => ({
      ...nodePathWithoutLinks(current, relocation, privateDir),
      ...resultCachesOff(current, join(cwd, folder), privateDir),
      ...privateCargoTarget(inherited, cwd, join(cwd, folder), privateDir),
    }))),
  }
})
