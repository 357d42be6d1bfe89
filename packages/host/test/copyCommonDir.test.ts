import { copyFileSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "@effect/vitest"
import { tempRepository } from "@specship/testkit"
import { Effect } from "effect"
import { vi } from "vitest"
import { copyCommonDir } from "../src/git/copyCommonDir.ts"

// The files are real. The spy only chooses the moment at which another process updates a ref.
vi.mock("node:fs", { spy: true })

it.live("a reftable whose tables are merged during the copy is copied with every table that it lists", () =>
  Effect.gen(function* () {
    const { dir, scratch, write } = yield* tempRepository({})
    const [commonDir, copy] = [join(dir, ".git"), join(scratch, "copy")]
    write({ ".git/reftable/tables.list": "old.ref\n", ".git/reftable/old.ref": "" })
    const real = yield* Effect.promise(() => vi.importActual<{ copyFileSync: typeof copyFileSync }>("node:fs"))
    vi.mocked(copyFileSync).mockImplementation((source, target) => {
      if (String(source).endsWith("old.ref")) {
        write({ ".git/reftable/merged.ref": "", ".git/reftable/tables.list": "merged.ref\n" })
        rmSync(source)
      }
      real.copyFileSync(source, target)
    })
    copyCommonDir(copy, commonDir, commonDir)
    expect(readdirSync(join(copy, "reftable"))).toEqual(["merged.ref", "tables.list"])
    expect(readFileSync(join(copy, "reftable", "tables.list"), "utf8")).toBe("merged.ref\n")
  }),
)

it.live("only the user can read the copy of the config, which may hold a token", () =>
  Effect.map(tempRepository({}), ({ dir, scratch }) => {
    copyCommonDir(join(scratch, "copy"), join(dir, ".git"), join(dir, ".git"))
    expect(statSync(join(scratch, "copy", "config")).mode & 0o077).toBe(0)
  }),
)

it.live("a relative lfs.storage leads to the same folder from the copy", () =>
  Effect.map(tempRepository({}), ({ dir, scratch, git }) => {
    git("config", "lfs.storage", "../../store")
    git("config", "other.storage", "as it is")
    copyCommonDir(join(scratch, "copy"), join(dir, ".git"), join(dir, ".git"))
    const copied = (key) => git("config", "--file", join(scratch, "copy", "config"), key)
    expect([copied("lfs.storage"), copied("other.storage")]).toEqual([`${dir}/.git/../../store`, "as it is"])
  }),
)
