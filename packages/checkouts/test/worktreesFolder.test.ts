import { dirname, join } from "node:path"
import { assert, it } from "@effect/vitest"
import { Environment, Repository } from "@specship/core/internal"
import { tempRepository, testServices } from "@specship/testkit"
import { Effect } from "effect"
import { worktreesFolder } from "../src/folders/worktreesFolder.ts"

it.live("worktrees go beside the main clone, or else in the cache folder", () =>
  Effect.gen(function* () {
    const repository = yield* tempRepository({ "a.txt": "" })
    const { dir, scratch } = repository
    const folderFor = (mainClone: string, XDG_CACHE_HOME: string) =>
      worktreesFolder.pipe(
        Effect.updateService(Repository, (service) => ({ ...service, mainClone })),
        Effect.provideService(Environment, { XDG_CACHE_HOME }),
        Effect.provide(testServices(repository)),
      )
    // Root can write in a read-only folder, and nobody can write under a file.
    const unwritable = join(dir, "a.txt", "under")
    const cache = join(scratch, "cache")

    assert.strictEqual(yield* folderFor(dir, cache), dirname(dir))
    assert.strictEqual(dirname(yield* folderFor(join(unwritable, "clone"), cache)), join(cache, "specship/worktrees"))
    assert.include((yield* Effect.flip(folderFor(join(unwritable, "clone"), unwritable))).message, "Set XDG_CACHE_HOME")
  }),
)
