import { Context, Effect } from "effect"
import type { Failure } from "../failures.ts"
import type { Variables } from "./Processes.ts"

export interface FileChange {
  readonly status: "added" | "modified" | "deleted" | "renamed"
  readonly path: string
  /** Differs from `path` only for a rename. */
  readonly oldPath: string
  /** Blob ids. `null` on a side where there is no file, or a submodule. */
  readonly oldBlob: string | null
  readonly newBlob: string | null
  /** Git's mode: `100644`, `100755`, `120000` for a symbolic link, `160000` for a submodule, `000000` if deleted. */
  readonly newMode: string
  /** Git shows no lines for it: binary content, a `-diff` attribute, or more than 10 MB. */
  readonly binary: boolean
  /** This file's part of the unified diff, headers included. */
  readonly patch: string
}

export interface Diff {
  readonly from: string
  readonly to: string
  readonly files: ReadonlyArray<FileChange>
}

export interface GitOptions {
  /** By default, the checkout where the command was started. */
  readonly cwd?: string
  /** An index file to use in place of the checkout's own. */
  readonly index?: string
  readonly input?: string | Buffer
  /** Added to git's environment. `undefined` removes a variable. */
  readonly env?: Variables
}

export interface Remote {
  readonly name: string
  readonly url: string
}

/** The git repository that runs work in. */
export class Repository extends Context.Service<
  Repository,
  {
    /** The root of the checkout where the command was started. */
    readonly checkout: string
    readonly mainClone: string
    readonly commonDir: string
    /** Runs a local git command that needs no hook and no network, and gives its stdout. Waits out git's locks. */
    readonly git: (args: ReadonlyArray<string>, options?: GitOptions) => Effect.Effect<string, Failure>
    /** Git's config as it was when first asked for. Section and variable names are in lower case. */
    readonly config: Effect.Effect<ReadonlyArray<readonly [key: string, value: string]>, Failure>
    /** `origin`, or else the first remote. */
    readonly remote: Effect.Effect<Remote | null, Failure>
    /** Between two trees or commits, with renames found. */
    readonly diff: (from: string, to: string) => Effect.Effect<Diff, Failure>
    /** Writes the exact diff, binary files included, for `git apply`. Git LFS content goes in `lfs-objects/` beside it. */
    readonly savePatch: (from: string, to: string, file: string) => Effect.Effect<void, Failure>
    /** The texts of blobs, each named by id or as `<tree>:<path>`, in one call. `null` where there is none. */
    readonly readBlobs: (names: ReadonlyArray<string>) => Effect.Effect<ReadonlyArray<string | null>, Failure>
    /** The sizes of blobs in bytes, in one call. */
    readonly blobSizes: (ids: ReadonlyArray<string>) => Effect.Effect<ReadonlyArray<number>, Failure>
  }
>()("specship/core/Repository") {}

/** The variables that add these settings to git's config, after the `count` that the environment already has. */
export const gitConfigVariables = (
  settings: ReadonlyArray<readonly [key: string, value: string]>,
  count: number,
): Readonly<Record<string, string>> =>
  Object.fromEntries([
    ["GIT_CONFIG_COUNT", String(count + settings.length)],
    ...settings.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${count + index}`, key] as const,
      [`GIT_CONFIG_VALUE_${count + index}`, value] as const,
    ]),
  ])

/** The entries that a git command prints with `-z`. */
export const gitEntries = (
  args: ReadonlyArray<string>,
  options?: GitOptions,
): Effect.Effect<ReadonlyArray<string>, Failure, Repository> =>
  Repository.use(({ git }) => Effect.map(git(args, options), (listed) => listed.split("\0").slice(0, -1)))

/** The lines that a git command prints. */
export const gitLines = (
  args: ReadonlyArray<string>,
  options?: GitOptions,
): Effect.Effect<ReadonlyArray<string>, Failure, Repository> =>
  Repository.use(({ git }) => Effect.map(git(args, options), (listed) => listed.split("\n").slice(0, -1)))

/** The one line that a git command prints. */
export const gitLine = (
  args: ReadonlyArray<string>,
  options?: GitOptions,
): Effect.Effect<string, Failure, Repository> =>
  Repository.use(({ git }) => Effect.map(git(args, options), (output) => output.trim()))

/** The paths that differ between two trees or commits. A rename counts as both of its paths. */
export const changedPaths = (from: string, to: string): Effect.Effect<ReadonlyArray<string>, Failure, Repository> =>
  from === to ? Effect.succeed([]) : gitEntries(["diff-tree", "-r", "-z", "--name-only", from, to])

export const isShallow: Effect.Effect<boolean, Failure, Repository> = Effect.map(
  gitLine(["rev-parse", "--is-shallow-repository"]),
  (answer) => answer === "true",
)

/** Also true of a commit and itself. */
export const isAncestor = (ancestor: string, commit: string): Effect.Effect<boolean, Failure, Repository> =>
  ancestor === commit
    ? Effect.succeed(true)
    : Effect.map(gitLine(["rev-list", "-1", ancestor, "--not", commit]), (listed) => listed === "")

/** The commit that a full ref name points to, or an empty string if there is no such ref. */
export const tipOf = (ref: string): Effect.Effect<string, Failure, Repository> =>
  gitLine(["for-each-ref", "--format=%(objectname)", ref])

export const mergeBaseOf = (one: string, other: string): Effect.Effect<string, Failure, Repository> =>
  gitLine(["merge-base", one, other])

export const treeOf = (commit: string): Effect.Effect<string, Failure, Repository> =>
  gitLine(["rev-parse", `${commit}^{tree}`])
