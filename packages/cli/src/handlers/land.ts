import { basename } from "node:path"
import { commandLine, oneLine, plain } from "@specship/core/internal"
import { paintFor } from "@specship/reporting"
import { land, landExitCode, type Landing, withProgress } from "@specship/runtime"
import { Effect } from "effect"
import type { LandFlags } from "../commands/land.ts"
import { exitWith, printJson } from "../output.ts"

const indented = (text: string): string => `  ${plain(text).trim().replaceAll("\n", "\n  ")}\n`

const describe = ({ runDir, commit, failure, hookOutput }: Landing, branch: string): string => {
  const paint = paintFor(process.stderr, process.env)
  if (commit === null) {
    // Land's own refusals say what to do. A pause has one next step for all runs. Any other failure is the run's.
    const next =
      failure?.phase === "land" || failure?.kind === "resumable"
        ? ""
        : `\n\nFor its worktree and next steps:\n  ${commandLine("specship", "status", basename(runDir))}`
    return `${paint("bad", "✗ Not landed")} ${basename(runDir)}\n${indented((failure?.message ?? "").trimEnd() + next)}`
  }
  const hook = hookOutput === undefined ? "" : indented(hookOutput)
  return `${paint("good", "✓ Landed")} ${basename(runDir)} on ${oneLine(branch)} (${commit.slice(0, 12)})\n${hook}`
}

export const handleLand = Effect.fnUntraced(function* ({ json, ...request }: LandFlags) {
  const { value: result, signalCode } = yield* withProgress(land(request))
  const code = landExitCode(result)
  const lines = result.runs.map((run) => describe(run, result.branch ?? ""))
  const left = result.runs.flatMap(({ runDir, commit }) => (commit === null ? basename(runDir) : []))
  const again = commandLine("specship", "land", ...left, ...(request.unverified ? ["--unverified"] : []))
  const next =
    { 0: "\nRemove the worktrees:\n  specship clean\n", 75: `\nTo go on, land again:\n  ${again}\n` }[code] ?? ""
  process.stderr.write(result.failure === null ? `\n${lines.join("")}${next}` : `${plain(result.failure.message)}\n`)
  if (json) yield* printJson(result)
  yield* exitWith((code === 75 ? signalCode : undefined) ?? code)
})
