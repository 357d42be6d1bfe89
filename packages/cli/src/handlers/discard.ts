import { basename } from "node:path"
import { commandLine, plain } from "@specship/core/internal"
import { discard, type Discarding } from "@specship/runtime"
import { Effect } from "effect"
import type { DiscardFlags } from "../commands/discard.ts"
import { exitWith, print, printJson, refuse } from "../output.ts"

const describe = ({ runDir, patch, restoreLfs, failure }: Discarding): string => {
  if (failure !== null) return `Kept ${basename(runDir)}\n  ${failure.message}\n`
  const first = restoreLfs === undefined ? "" : `${restoreLfs} && `
  const undo = patch === null ? "" : `  To get its work back: ${first}${commandLine("git", "apply", "--3way", patch)}\n`
  return `Discarded ${basename(runDir)}\n${undo}`
}

export const handleDiscard = Effect.fnUntraced(
  function* ({ runs, json }: DiscardFlags) {
    const results = yield* discard({ runs })
    yield* json ? printJson({ runs: results, failure: null }) : print(plain(results.map(describe).join("")))
    if (results.some(({ failure }) => failure !== null)) yield* exitWith(1)
  },
  (shown, { json }) => Effect.catch(shown, (failure) => refuse(failure, { json, command: "discard" })),
)
