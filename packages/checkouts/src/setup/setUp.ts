import { mkdirSync, rmSync } from "node:fs"
import { join } from "node:path"
import {
  clip,
  describeEnding,
  fingerprint,
  Journal,
  onDisk,
  plain,
  Position,
  Processes,
  recordedWork,
  repositoryCommand,
  RunStore,
  Secrets,
  Settings,
  type WorkingDirectory,
} from "@specship/core/internal"
import { copyInto, environmentOf, localFiles, privateDirOf, recordingSetUpChanges } from "@specship/isolation"
import { Effect } from "effect"
import { manifestsDiffer, uninstalledIn } from "./manifests.ts"

const install = Effect.fnUntraced(function* (script: string, { cwd, env }: WorkingDirectory, name: string) {
  const journal = yield* Journal
  const timeoutSeconds = (yield* Settings).limits.checkTimeoutSeconds
  const event = { name, stage: "setup", phase: (yield* Position)?.phase, checkout: fingerprint(cwd) } as const
  yield* journal.emit({ _tag: "CheckStarted", ...event })
  const command = repositoryCommand(script, (yield* RunStore).id)
  const finished = yield* (yield* Processes).run({
    ...command,
    env: { ...env, ...command.env },
    cwd,
    timeoutSeconds,
  })
  const result = finished.timedOut ? "timeout" : finished.exitCode === 0 ? "passed" : "failed"
  yield* journal.emit({ _tag: "CheckEnded", ...event, result })
  if (result === "passed") return null
  const problem = yield* (yield* Secrets).redact(`"${script}" ${describeEnding(finished)}:\n${plain(finished.output)}`)
  return clip(problem, 12_000)
})

/**
 * Gives the checkout of `tree` in `cwd` what no commit holds: the `copy` files and what set-up installs. Gives the
 * variables for commands there, and how set-up failed, or `null`. `name` is for the progress view.
 */
export const setUpIn = Effect.fnUntraced(function* (cwd: string, tree: string, name: string) {
  const { setup, folder } = yield* Settings
  const project = join(cwd, folder)
  // A tree lacks the folder if its config is all that it holds, and that is not committed.
  yield* onDisk(project, () => mkdirSync(project, { recursive: true }))
  const uninstalled = yield* onDisk(cwd, () => uninstalledIn(project, setup))
  if (uninstalled !== null) yield* (yield* Journal).notice(uninstalled)
  yield* copyInto(cwd, yield* localFiles)
  yield* onDisk(cwd, () => rmSync(privateDirOf(cwd), { recursive: true, force: true }))
  const env = yield* environmentOf(cwd)
  if (setup === null) return { env, problem: null }
  // An agent in a sandbox cannot install, so after it changes a manifest the lockfile is ours to bring up to date.
  const isUpdate = yield* manifestsDiffer((yield* recordedWork).base.tree, tree)
  const script = isUpdate ? setup.update : setup.install
  return { env, problem: yield* recordingSetUpChanges(install(script, { cwd: project, env }, name)) }
})
