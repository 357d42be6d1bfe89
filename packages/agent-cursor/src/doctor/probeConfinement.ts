// The SDK runs in a temporary folder and with no key here, so it can neither touch the checkout nor spend tokens.
import { mkdirSync } from "node:fs"
import { homedir, tmpdir } from "node:os"
import { join } from "node:path"
import {
  type Diagnostic,
  Environment,
  failed,
  type Finding,
  listSome,
  ok,
  onDisk,
  type Processes,
  skipped,
  warning,
} from "@specship/core/internal"
import { Effect, Record, type Scope } from "effect"
import { type HookContext, hookVariable } from "../hook/HookContext.ts"
import { describeCallError, remedies } from "../parent/failures.ts"
import { defaultModel } from "../parent/models.ts"
import { type CallError, tempFolderIn, startChild } from "../parent/startChild.ts"
import { putState, textState } from "../project/FileState.ts"
import { ensureOwnFolder } from "../project/configOverlay.ts"
import {
  hooksFile,
  mcpServers,
  projectHooks,
  projectSandbox,
  sandboxFile,
  withOwnHooks,
} from "../project/projectFiles.ts"
import { type CursorSettings, type Turn } from "../protocol.ts"

type Probe = Effect.fn.Return<Finding, Diagnostic, Processes | Scope.Scope>

const noKey = ""

const tempWorkspace = Effect.gen(function* () {
  const tempDir = yield* tempFolderIn(tmpdir())
  const cwd = join(tempDir, "workspace")
  yield* onDisk(cwd, () => mkdirSync(cwd))
  return { cwd, tempDir }
})

/** Cursor merges this file into every workspace's rules, although no other user settings load. */
const userSandboxWarning = Effect.gen(function* () {
  const { HOME = homedir() } = yield* Environment
  const file = `~/${sandboxFile}`
  const read = yield* Effect.result(projectSandbox(HOME))
  if (read._tag === "Failure") return warning(`${file} cannot be read.`, "Fix it or remove it.")
  const { type, additionalReadwritePaths = [], networkPolicy } = read.success
  if (type === "insecure_none") {
    const detail = `${file} turns the sandbox off ("insecure_none"). By Cursor's docs, the type that specship sets for each turn outranks it.`
    return warning(detail, 'To be sure, remove "type" from that file.')
  }
  const opened = [
    ...additionalReadwritePaths,
    ...(networkPolicy?.default === "allow" ? ["the network"] : (networkPolicy?.allow ?? [])),
  ]
  return opened.length === 0
    ? null
    : warning(
        `${file} also applies, and opens ${listSome(opened)}.`,
        "Remove from it what an unattended agent should not reach.",
      )
})

export const probeSandbox = Effect.fnUntraced(function* (settings: CursorSettings, checkout: string): Probe {
  if (settings.sandbox === false) return skipped("Turned off in specship.json.")
  if ((yield* projectSandbox(checkout)).type === "insecure_none") {
    return warning(".cursor/sandbox.json turns the sandbox off.", 'Remove its "type" to confine shell commands.')
  }
  const ofUser = yield* userSandboxWarning
  const child = yield* startChild({ ...(yield* tempWorkspace), apiKey: noKey })
  return yield* Effect.match(child.ask({ _tag: "WarmSandbox" }), {
    onSuccess: () => ofUser ?? ok("This machine can run it."),
    onFailure: (failure) => failed(`It cannot run here (${describeCallError(failure)}).`, remedies.sandbox),
  })
})

/** Loads a copy of the repository's hooks whose commands do nothing, and ends the run as its session starts. */
export const probeHooks = Effect.fnUntraced(function* (checkout: string): Probe {
  yield* ensureOwnFolder(checkout)
  const own = yield* projectHooks(checkout)
  const idle = Record.map(own.hooks ?? {}, (entries) =>
    entries.flatMap((hook) => ("command" in hook ? [{ ...hook, command: "echo {}" }] : [])),
  )
  const sessionStart = [...(idle.sessionStart ?? []), { command: `echo '{"continue":false}'` }]
  const { cwd, tempDir } = yield* tempWorkspace
  const text = withOwnHooks({ ...own, hooks: { ...idle, sessionStart } })
  yield* onDisk(cwd, () => putState(join(cwd, hooksFile), textState(text)))

  const marker = join(tempDir, "hooks-loaded")
  const hook: HookContext = { marker, rules: { root: cwd, access: "read", denyCommands: [], protectedPaths: [] } }
  const child = yield* startChild({ cwd, tempDir, apiKey: noKey, env: { [hookVariable]: JSON.stringify(hook) } })
  const off = { sandbox: false, autoReview: false, reconnect: false }
  const turn: Turn = { role: "doctor", access: "read", prompt: "Say nothing.", model: defaultModel, marker, ...off }
  return yield* child.ask({ _tag: "Send", turn }).pipe(
    Effect.andThen(child.ask({ _tag: "Wait" })),
    Effect.timeoutOrElse({ duration: 30_000, orElse: () => Effect.fail<CallError>({ _tag: "TimedOut", seconds: 30 }) }),
    Effect.match({
      onSuccess: ({ hooksLoaded }) =>
        hooksLoaded ? ok("Cursor loads them.") : failed("Cursor did not load specship's hooks.", remedies.hooks),
      onFailure: (failure) => failed(`They could not be tried (${describeCallError(failure)}).`, remedies.hooks),
    }),
  )
})

export const probeMcp = Effect.fnUntraced(function* (settings: CursorSettings, checkout: string): Probe {
  const servers = yield* mcpServers(checkout)
  if (servers.length === 0) return skipped("The repository configures no MCP server.")
  if (settings.sandbox === false && !settings.autoReview) return ok(`Write turns can call ${listSome(servers)}.`)
  return warning(
    `${settings.sandbox === false ? "Auto-review" : "The sandbox"} will refuse MCP calls that need approval: ${listSome(servers)}.`,
    'If the work needs them, set "sandbox" and "autoReview" to false under "agent" in specship.json.',
  )
})
