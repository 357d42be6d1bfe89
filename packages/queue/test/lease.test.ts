import { it } from "@effect/vitest"
import type { Batch } from "@specship/batch"
import { firstCheckpoint, noOptions, runFiles } from "@specship/core/internal"
import { tempRepository, testServices, writeFiles } from "@specship/testkit"
import { Effect, Layer } from "effect"
import { expect } from "vitest"
import { Database, readAddress } from "../src/index.ts"
import { takeJob } from "../src/jobs/Job.ts"
import { saveRun } from "../src/jobs/JobLease.ts"
import { openQueue } from "../src/jobs/openQueue.ts"
import { submit } from "../src/submitter/submit.ts"
import { unpack } from "../src/transfer/objects.ts"
import { fetchBundle } from "../src/transfer/RunBundle.ts"
import { makeUploader } from "../src/transfer/RunUploader.ts"
import { hasPostgres, startPostgres } from "./postgres.ts"

it.live.skipIf(!hasPostgres("the test of a job's lease"))(
  "work is uploaded incrementally, and a later attempt takes the lease from the earlier one",
  Effect.fnUntraced(function* () {
    const postgres = yield* Effect.acquireRelease(Effect.promise(startPostgres), ({ remove }) => Effect.promise(remove))
    const url = yield* Effect.promise(postgres.newDatabase)
    const bulk = Array.from({ length: 5000 }, () => crypto.randomUUID()).join()
    const repo = yield* tempRepository({ "bulk.txt": bulk })
    const other = { ...repo, dir: `${repo.scratch}/other` }
    repo.git("clone", "--quiet", "--no-local", ".", other.dir)
    const base = repo.git("rev-parse", "HEAD")
    const source = { _tag: "Text", name: "a" } as const
    const entries = [{ id: "a", name: "a", title: "A \0", source, text: "# A", needs: [] }]
    const options = { id: "one", base, targetBranch: null, complexity: null, model: null, maxTokens: null }
    const batch: Batch = { version: 1, ...options, concurrency: null, queued: true, entries }
    const database = yield* Layer.build(Database.layer(yield* readAddress(url), { supervise: false }))

    yield* Effect.gen(function* () {
      yield* submit(batch, { queue: yield* openQueue, takeoverSeconds: 10, retryFailed: false })
      const job = yield* Effect.promise(() => postgres.sql(url, "select job from specship.runs"))
      const [first, second] = [0, 1].map((attempt) => ({ run: "a", job, attempt }))
      expect(yield* takeJob(first)).toMatchObject({ options, entry: entries[0] })

      const dir = `${repo.scratch}/run`
      const upload = yield* makeUploader(dir, base, yield* fetchBundle("a"))
      const uploadEdit = (text: string) => {
        repo.write({ "edit.txt": text })
        repo.git("add", "edit.txt")
        const tree = repo.git("write-tree")
        writeFiles(dir, { "turns/1.reply.md": text, "processes.log": "1" })
        const work = { head: base, tree, edition: tree, setUpFor: null, byProducts: [], claimed: [] }
        const checkpoint = {
          ...firstCheckpoint({ id: "a", startedAt: 0, title: "A", source, options: noOptions }),
          work,
        }
        const uploaded = upload(checkpoint, (update) =>
          Effect.provide(saveRun(first, { ...update, spent: { tokens: 0, costUsd: 0 } }), database),
        )
        return Effect.as(uploaded, tree)
      }
      const trees = [yield* uploadEdit("one"), yield* uploadEdit("three")]

      expect(yield* takeJob(second)).not.toBeNull()
      expect(yield* takeJob(first)).toBeNull()
      expect((yield* Effect.flip(uploadEdit("too late"))).message).toContain("no longer holds")

      const { files, packs } = yield* fetchBundle("a")
      expect([...files.keys()].toSorted()).toEqual([runFiles.events, "turns/1.reply.md", runFiles.checkpoint])
      expect([String(files.get("turns/1.reply.md")), packs.length]).toEqual(["three", 2])
      expect(Buffer.concat(packs).length).toBeLessThan(1000)
      yield* Effect.provide(unpack(packs), testServices(other))
      expect(trees.map((tree) => repo.git("-C", other.dir, "show", `${tree}:edit.txt`))).toEqual(["one", "three"])
    }).pipe(Effect.provide(database), Effect.provide(testServices(repo)))
  }),
)
