import { mkdirSync, writeFileSync } from "node:fs"
import { dirname } from "node:path"
import {
  bindServices,
  type Diff,
  type Failure,
  type GitOptions,
  onDisk,
  type Processes,
  Repository,
  retrying,
} from "@specship/core/internal"
import { Cache, Effect, Exit, Layer } from "effect"
import { saveLfsObjects } from "./lfsObjects.ts"
import type { Layout } from "./locate.ts"
import { parseDiff } from "./parseDiff.ts"
import { parseBlobs, parseConfig } from "./parseOutput.ts"
import { runGit } from "./runGit.ts"

// Plumbing, so that the user's diff settings change nothing.
const diffTree = ["diff-tree", "-r", "--patch", "--find-renames"]

export const repositoryLayer = (layout: Layout): Layer.Layer<Repository, never, Processes> =>
  Layer.effect(
    Repository,
    Effect.gen(function* () {
      const bind = yield* bindServices<Processes>()
      const bytes = (args: ReadonlyArray<string>, options?: GitOptions): Effect.Effect<Buffer, Failure> =>
        bind(retrying(runGit(args, { ...options, cwd: options?.cwd ?? layout.checkout })))
      const git = Effect.fn("Repository.git")(function* (args: ReadonlyArray<string>, options?: GitOptions) {
        return String(yield* bytes(args, options))
      })
      const catFile = (mode: string, names: ReadonlyArray<string>): Effect.Effect<Buffer, Failure> =>
        names.length === 0
          ? Effect.succeed(Buffer.alloc(0))
          : bytes(["cat-file", mode], { input: names.map((name) => `${name.replaceAll("\n", "?")}\n`).join("") })

      const config = yield* Effect.cached(
        Effect.map(git(["config", "--list", "-z"]), parseConfig).pipe(Effect.uninterruptible),
      )

      // Prompts, the verifier and the reports all ask for the same diff.
      const diffs = yield* Cache.makeWith(
        (range: string): Effect.Effect<Diff, Failure> => {
          const [from = "", to = ""] = range.split(" ")
          const settings = ["-c", "core.quotePath=false", "-c", "core.bigFileThreshold=10m"]
          return Effect.map(git([...settings, ...diffTree, "-z", "--raw", from, to]), (output) => ({
            from,
            to,
            files: parseDiff(output),
          }))
        },
        { capacity: 3, timeToLive: (exit) => (Exit.isSuccess(exit) ? Infinity : 0) },
      )
      const diff = Effect.fn("Repository.diff")(function* (from: string, to: string) {
        return from === to ? { from, to, files: [] } : yield* Cache.get(diffs, `${from} ${to}`)
      })

      const savePatch = Effect.fn("Repository.savePatch")(function* (from: string, to: string, file: string) {
        const { files } = yield* diff(from, to)
        yield* onDisk(file, () => mkdirSync(dirname(file), { recursive: true }))
        // The text at hand is exact unless git left a file out or a byte was not UTF-8.
        if (files.some(({ binary, patch }) => binary || patch.includes("\uFFFD"))) {
          yield* git([...diffTree, "--binary", `--output=${file}`, from, to])
        } else yield* onDisk(file, () => writeFileSync(file, files.map(({ patch }) => patch).join("")))
        yield* saveLfsObjects(repository, files, dirname(file))
      })

      const repository: Repository["Service"] = Repository.of({
        ...layout,
        git,
        config,
        remote: Effect.map(config, (entries) => {
          const remotes = entries.flatMap(([key, url]) => {
            const name = /^remote\.(.+)\.url$/.exec(key)?.[1]
            return name === undefined ? [] : [{ name, url }]
          })
          return remotes.find(({ name }) => name === "origin") ?? remotes[0] ?? null
        }),
        diff,
        savePatch,
        readBlobs: Effect.fn("Repository.readBlobs")(function* (names) {
          return parseBlobs(yield* catFile("--batch", names))
        }),
        blobSizes: Effect.fn("Repository.blobSizes")(function* (ids) {
          return String(yield* catFile("--batch-check=%(objectsize)", ids))
            .split("\n")
            .slice(0, -1)
            .map(Number)
        }),
      })
      return repository
    }),
  )
