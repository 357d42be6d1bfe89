import type { Failure, Repository } from "@specship/core/internal"
import { Effect } from "effect"

/** The value that git uses for a key, which is the last one given, or `null`. The key is in lower case. */
export const configValue = ({ config }: Repository["Service"], key: string): Effect.Effect<string | null, Failure> =>
  Effect.map(config, (entries) => entries.findLast(([name]) => name === key)?.[1] ?? null)
