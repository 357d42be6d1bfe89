import { globSync, rmSync, statSync } from "node:fs"
import { join, resolve } from "node:path"
import {
  type Check,
  describeEnding,
  type Diagnostic,
  Environment,
  type Finished,
  fingerprint,
  knownSecretsMasker,
  maskText,
  onDisk,
  plain,
  Processes,
  repositoryCommand,
  RunStore,
  Secrets,
  Settings,
  type WorkingDirectory,
} from "@specship/core/internal"
import { Clock, Effect, type Scope } from "effect"
import { readResults } from "../results/readResults.ts"
import { requestReports } from "../results/requestReports.ts"
import type { TestResults } from "../results/TestResult.ts"

const keepBytes = 32_000
/** The words on both sides of a cut go too: no rule would know half a secret. */
const aroundCut = /\S{0,200}(\n\[… \d+ bytes cut …\]\n)\S{0,200}/

/** One run of one check. */
export interface Try {
  readonly finished: Finished
  readonly passed: boolean
  readonly durationMs: number
  /** The output's start and end, fit to be shown, and how the command ended if it failed. */
  readonly log: string
  /** The whole output. It is there until the scope closes. */
  readonly file: string
  readonly tests: TestResults
}

/** When each of a check's JUnit files was written. One may be left from an earlier run, in a `cache` folder. */
const junitTimes = ({ junit }: Check, cwd: string): Effect.Effect<ReadonlyMap<string, number>, Diagnostic> =>
  onDisk(cwd, () => {
    const files = junit === undefined ? [] : globSync(junit, { cwd }).map((name) => resolve(cwd, name))
    return new Map(files.flatMap((name) => (statSync(name).isFile() ? [[name, statSync(name).mtimeMs]] : [])))
  })

const isCut = (file: string): boolean => (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > 2 * keepBytes

/** Names are stored and compared, so they are masked as soon as they are read. */
const withMaskedNames = Effect.fnUntraced(function* (tests: TestResults) {
  if (tests === null) return null
  const masker = yield* knownSecretsMasker(yield* Secrets)
  const all = tests.flatMap(({ names }) => names).join("\0")
  if (maskText(masker, all) === all) return tests
  return tests.map((test) => ({ ...test, names: test.names.map((name) => maskText(masker, name)) }))
})

/** With `only`, the runners that can do so run just those test files. */
export const runOnce = Effect.fnUntraced(function* (
  check: Check,
  { cwd, env }: WorkingDirectory,
  label: string,
  only: ReadonlyArray<string> | null = null,
): Effect.fn.Return<Try, Diagnostic, Settings | Processes | RunStore | Secrets | Scope.Scope> {
  const { limits, folder } = yield* Settings
  const store = yield* RunStore
  const safeName = /^[a-z0-9_]{1,40}$/.test(check.name)
    ? check.name
    : `${check.name.slice(0, 40).replaceAll(/\W/g, "_")}.${fingerprint(check.name).slice(0, 6)}`
  const file = join(store.dir, "logs", `${label}-${safeName}.log`)
  // A raw log may hold a printed secret, so it stays only if it has more to tell than `log`.
  yield* Effect.addFinalizer(() => Effect.ignore(Effect.try(() => isCut(file) || rmSync(file, { force: true }))))

  const asksRunners = check.tests !== false && check.junit === undefined
  const request = asksRunners ? yield* requestReports({ ...(yield* Environment), ...env }, cwd, only) : null
  const stale = yield* junitTimes(check, join(cwd, folder))

  const startedAt = yield* Clock.currentTimeMillis
  const command = repositoryCommand(check.run, store.id)
  const finished = yield* (yield* Processes).run({
    ...command,
    env: { ...env, ...request?.env, ...command.env },
    cwd: join(cwd, folder),
    log: file,
    keepBytes,
    timeoutSeconds: limits.checkTimeoutSeconds,
  })
  const durationMs = (yield* Clock.currentTimeMillis) - startedAt
  const passed = finished.exitCode === 0
  const junit = [...(yield* junitTimes(check, join(cwd, folder)))].flatMap(([name, time]) =>
    stale.get(name) === time ? [] : name,
  )
  const tests =
    check.tests === false
      ? null
      : yield* readResults({ root: cwd, from: folder, folder: request?.folder ?? null, junit, log: file }).pipe(
          Effect.flatMap(withMaskedNames),
        )
  const cut = isCut(file)
  const output = plain(cut ? finished.output.replace(aroundCut, "$1") : finished.output).trimEnd()
  const lines = [
    output === "" ? "" : yield* (yield* Secrets).redact(output),
    cut ? `[The whole output is in ${file}]` : "",
    passed ? "" : `[The command ${describeEnding(finished)}]`,
  ]
  return { finished, passed, durationMs, file, tests, log: lines.filter((line) => line !== "").join("\n") }
})
