import { commandLine, plain, resumeCommand } from "@specship/core/internal"
import { closingLines, type ListedRun, statusTable } from "@specship/reporting"
import { awaitedBatches, caveatsOfRun, describeRun, findRun, locate, runsIn } from "@specship/runtime/operate"
import { Effect } from "effect"
import type { StatusFlags } from "../commands/status.ts"
import { print, printJson, refuse } from "../output.ts"

const details = ({ id, result, isCustom, isLanding }: ListedRun): Effect.Effect<string> => {
  const resume = isCustom ? (runDir: string): string => resumeCommand(runDir, true) : undefined
  return result.status === "running"
    ? Effect.succeed(`\nWatch it:\n  ${commandLine("specship", "logs", id, "--follow")}\n`)
    : Effect.map(caveatsOfRun(result), (caveats) =>
        closingLines(result, { caveats, resume, isLanding }, process.stdout, process.env),
      )
}

const printRuns = (runs: ReadonlyArray<ListedRun>, json: boolean): Effect.Effect<void> =>
  json ? printJson(runs.map(({ result }) => result)) : print(statusTable(runs, process.stdout, process.env))

const showAll = Effect.fnUntraced(function* (json: boolean) {
  const layout = yield* locate(process.cwd())
  yield* printRuns(yield* runsIn(layout), json)
  for (const dir of yield* Effect.orElseSucceed(awaitedBatches(layout), () => [])) {
    const command = plain(commandLine("specship", "batch", "--resume-from", dir))
    process.stderr.write(`\nA batch on a queue has results that are not here yet. Fetch them:\n  ${command}\n`)
  }
})

const showOne = Effect.fnUntraced(function* (reference: string, json: boolean) {
  const run = yield* describeRun(yield* findRun(".", reference))
  yield* printRuns([run], json)
  if (!json) yield* print(yield* details(run))
})

export const handleStatus = ({ run, json }: StatusFlags): Effect.Effect<void> =>
  Effect.catch(run === undefined ? showAll(json) : showOne(run, json), (failure) =>
    refuse(failure, { json, command: "status" }),
  )
