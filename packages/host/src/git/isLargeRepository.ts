import { statSync } from "node:fs"
import { join } from "node:path"
import { Repository } from "@specship/core/internal"
import { Effect } from "effect"
import { orElse } from "../orElse.ts"
import { gitDirOf } from "./gitDir.ts"

/** The size of an index of about 5,000 files. */
const largeIndexBytes = 500_000

/** Whether writing or deleting a checkout takes long enough to be worth doing in the background. */
export const isLargeRepository: Effect.Effect<boolean, never, Repository> = Effect.map(
  Repository,
  ({ checkout }) => orElse(0, () => statSync(join(gitDirOf(checkout), "index")).size) > largeIndexBytes,
)
