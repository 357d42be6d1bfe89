import {
  bindServices,
  type Diagnostic,
  diagnostic,
  Environment,
  type Failure,
  gitConfigVariables,
  isWithin,
  Journal,
  type Launch,
  onDisk,
  type Processes,
  type Purpose,
  Repository,
  RunStore,
  Sandbox,
  type SandboxStatus,
  Settings,
  type Variables,
} from "@specship/core/internal"
import { Effect, Layer, Option } from "effect"
import { expand, hiddenStores } from "./credentialStores.ts"
import { explain } from "./explain.ts"
import { gitMounts, ownGitDir } from "./gitMounts.ts"
import { type Mount, mountArguments, mounts } from "./Mount.ts"
import { existing } from "./paths.ts"
import { installedHooks } from "./privateGitFolder.ts"
import { baseArguments, probe } from "./probe.ts"

/** The run's own folders, if this is a run. */
const runFolders = Effect.gen(function* () {
  const store = Option.getOrUndefined(yield* Effect.serviceOption(RunStore))
  const journal = Option.getOrUndefined(yield* Effect.serviceOption(Journal))
  return [store?.dir, journal && (yield* journal.checkpoint).worktree?.path]
})

/** Git runs programs that these name, in the user's clone too. Set-up may still write the user's own config. */
const globalGitFiles = Effect.fnUntraced(function* ({ kind }: Purpose, env: Variables) {
  const config = yield* Effect.orElseSucceed((yield* Repository).config, () => [])
  const hooks = config.flatMap(([key, value]) => (key === "core.hookspath" && value !== "/dev/null" ? value : []))
  const files =
    kind === "check"
      ? []
      : ["~/.gitconfig", "~/.config/git/config", "$XDG_CONFIG_HOME/git/config", "$GIT_CONFIG_GLOBAL"]
  return [...hooks, ...files].flatMap((entry) => expand(entry, env)).filter((path) => !path.startsWith("/dev/"))
})

const mountsFor = Effect.fnUntraced(function* (
  launch: Launch,
  purpose: Purpose,
  otherDirs: ReadonlyArray<string>,
  agentLogins: ReadonlyArray<string>,
) {
  const repository = yield* Repository
  const env = yield* Environment
  const { allowRead = [] } = (yield* Settings).guard
  const paths = (entries: ReadonlyArray<string>): ReadonlyArray<string> =>
    existing(...entries.flatMap((entry) => expand(entry, env)))
  const folders = [
    repository.mainClone,
    repository.checkout,
    repository.commonDir,
    ...(yield* runFolders),
    ...otherDirs,
  ]
  const gitFiles = yield* globalGitFiles(purpose, env)

  return yield* onDisk(purpose.dir, (): ReadonlyArray<Mount> => {
    const readOnly = existing(...folders, ...gitFiles)
    const own = existing(purpose.dir)
    // CI systems often keep these inside the clone.
    const scratch = paths(["$HOME", "$TMPDIR", "$XDG_CACHE_HOME"])
    const allowed = paths(allowRead)
    // A variable may name a folder that holds much else.
    const stores = paths(hiddenStores(launch, purpose, env, agentLogins)).filter(
      (store) => ![repository.mainClone, ...own, ...scratch].some((path) => isWithin(store, path)),
    )
    const isAllowed = (store: string): boolean => allowed.some((path) => isWithin(path, store))
    return [
      ...mounts("write", scratch),
      ...mounts("read", readOnly),
      ...mounts(purpose.kind === "read" ? "read" : "write", own),
      ...existing(repository.commonDir).flatMap((commonDir) => gitMounts(purpose, commonDir)),
      ...mounts("write", existing(...(launch.writable ?? []))),
      ...stores.map((path): Mount => ({ path, access: isAllowed(path) ? "read" : "hidden" })),
      ...mounts(
        "read",
        allowed.filter((path) => stores.some((store) => isWithin(store, path))),
      ),
    ]
  })
})

const unreadableHooks = (failure: Failure): Diagnostic =>
  diagnostic(
    { _tag: "ConfinementUnavailable" },
    `Cannot read the hooks that set-up installed. ${failure.message}`,
    failure,
  )

/** A `-c core.hooksPath` on git's own command line still outranks this. */
const hooksArguments = Effect.fnUntraced(function* (launch: Launch, { kind, dir }: Purpose) {
  const gitDir = kind === "commit" || kind === "hook" ? yield* onDisk(dir, () => ownGitDir(dir)) : undefined
  const hooks = gitDir === undefined ? null : yield* Effect.mapError(installedHooks(gitDir), unreadableHooks)
  if (hooks === null) return []
  const count = Number(launch.env?.GIT_CONFIG_COUNT ?? (yield* Environment).GIT_CONFIG_COUNT) || 0
  return Object.entries(gitConfigVariables([["core.hooksPath", hooks]], count)).flatMap((variable) => [
    "--setenv",
    ...variable,
  ])
})

type Needs = Processes | Repository | Settings

/** The sandbox, on bubblewrap. It denies a list of paths and allows the rest, so that ordinary tools keep working. */
export const sandboxLayer = (agentLogins: ReadonlyArray<string>): Layer.Layer<Sandbox, never, Needs> =>
  Layer.effect(
    Sandbox,
    Effect.gen(function* () {
      const bind = yield* bindServices<Needs>()
      const probed = yield* Effect.cached(Effect.uninterruptible(Effect.result(bind(probe))))
      /** The run's checkouts so far. A child may write only in its own. */
      const dirsSeen = new Set<string>()
      /** Bubblewrap's path, or why it is not used. */
      const program = Effect.gen(function* () {
        if ((yield* Settings).guard.sandbox === "off") return yield* Effect.fail<SandboxStatus>({ _tag: "Off" })
        return yield* Effect.fromResult(yield* probed)
      })

      const prefix = Effect.fnUntraced(function* (launch: Launch, purpose: Purpose | null) {
        if (purpose === null) return []
        const bwrap = yield* Effect.option(program)
        if (Option.isNone(bwrap)) return []
        const wanted = yield* mountsFor(launch, purpose, [...dirsSeen.add(purpose.dir)], agentLogins)
        return [
          bwrap.value,
          ...baseArguments,
          // Git is left to finish a commit, so that it leaves no lock file.
          ...(purpose.kind === "commit" ? [] : ["--die-with-parent"]),
          ...(yield* onDisk(purpose.dir, () => mountArguments(wanted))),
          ...(yield* hooksArguments(launch, purpose)),
          "--chdir",
          launch.cwd,
          "--",
        ]
      })

      const status = bind(
        Effect.match(program, { onSuccess: (): SandboxStatus => ({ _tag: "On" }), onFailure: (why) => why }),
      )
      return Sandbox.of({
        status,
        prefix: (launch, purpose) => bind(prefix(launch, purpose)),
        explain: (output) => Effect.map(status, ({ _tag }) => (_tag === "On" ? explain(output, agentLogins) : null)),
      })
    }),
  )
