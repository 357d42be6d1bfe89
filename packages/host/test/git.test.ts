import { chmodSync, existsSync, renameSync, rmSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "@effect/vitest"
import { classifyGitOutput, Processes, Repository, Settings } from "@specship/core/internal"
import { hasSandbox } from "@specship/testkit"
import { Effect, Fiber } from "effect"
import * as fc from "fast-check"
import { parseDiff } from "../src/git/parseDiff.ts"
import { parseBlobs, parseConfig } from "../src/git/parseOutput.ts"
import { sh, until, withHost } from "./support.ts"

it.live("a git lock that stays is retried, and then pauses", () =>
  withHost(
    function* ({ write }) {
      write({ ".git/index.lock": "", a: "" })
      const failure = yield* Effect.flip((yield* Repository).git(["add", "a"]))
      expect(failure.reason).toMatchObject({ _tag: "RetriesExhausted", attempts: 3, last: { _tag: "GitLocked" } })
    },
    { settings: { limits: { ...Settings.defaults.limits, retries: 2, retryDelaySeconds: 0 } } },
  ),
)

it.live("each file of a diff gets its own patch, whatever its name or change", () =>
  withHost(
    function* ({ dir, git, commit }) {
      const from = git("rev-parse", "HEAD")
      renameSync(join(dir, "moved"), join(dir, 'new "name"\n仕様'))
      rmSync(join(dir, "link"))
      symlinkSync("target", join(dir, "link"))
      chmodSync(join(dir, "mode"), 0o755)
      const to = commit({ binary: "\0", z: "diff --git a/x b/x\nBinary files a and b differ\n" })
      const { files } = yield* (yield* Repository).diff(from, to)
      expect(files).toMatchObject([
        { path: "binary", binary: true },
        {
          path: "link",
          status: "modified",
          newMode: "120000",
          patch: expect.stringMatching(/-was a file[^]*\+target/),
        },
        { path: "mode", patch: expect.stringContaining("new mode 100755") },
        { path: 'new "name"\n仕様', oldPath: "moved", status: "renamed" },
        { path: "z", binary: false, oldBlob: null, patch: expect.stringContaining("+diff --git") },
      ])
    },
    { files: { moved: "some content\n", link: "was a file\n", mode: "plain\n" } },
  ),
)

it.live("a replaced Processes sees local git", () =>
  withHost(function* ({ git }) {
    const real = yield* Processes
    const seen = []
    const run = (command) => (seen.push(command.argv), real.run(command))
    const head = yield* Effect.provideService((yield* Repository).git(["rev-parse", "HEAD"]), Processes, {
      ...real,
      run,
    })
    expect([head.trim(), seen]).toEqual([git("rev-parse", "HEAD"), [["git", "rev-parse", "HEAD"]]])
  }),
)

it.live("git gets its input and its variables, and long output arrives whole", () =>
  withHost(function* () {
    const { git, readBlobs } = yield* Repository
    const text = "é\0".repeat(1e6)
    const id = (yield* git(["hash-object", "-w", "--stdin"], { input: Buffer.from(text) })).trim()
    expect((yield* readBlobs([id, "HEAD:none"])).map((blob) => blob === text)).toEqual([true, false])
    expect(yield* git(["var", "GIT_AUTHOR_IDENT"], { env: { GIT_AUTHOR_NAME: "Given" } })).toMatch(/^Given </)
  }),
)

it.live("an interrupted git command finishes, and leaves no lock", () =>
  withHost(function* ({ dir, git, write }) {
    write({ ".gitattributes": "a filter=slow\n", a: "a" })
    git("config", "filter.slow.clean", "touch started; sleep 0.2; cat")
    const adding = yield* Effect.forkChild((yield* Repository).git(["add", "a"]))
    yield* until(() => existsSync(join(dir, "started")))
    yield* Fiber.interrupt(adding)
    expect([git("ls-files"), existsSync(join(dir, ".git/index.lock"))]).toEqual(["a", false])
  }),
)

it.live("a failure has git's exit code, and a missing object has a reason of its own", () =>
  withHost(function* ({ dir }) {
    const { git } = yield* Repository
    const reasonOf = (args, options) => Effect.map(Effect.flip(git(args, options)), ({ reason }) => reason)
    expect(yield* reasonOf(["config", "no.such"])).toMatchObject({ _tag: "GitFailed", exitCode: 1 })
    expect(yield* reasonOf(["status"], { cwd: join(dir, "gone") })).toMatchObject({ _tag: "GitFailed" })
    const object = "1".repeat(40)
    for (const args of [
      ["diff-tree", "HEAD", object],
      ["read-tree", object],
      ["ls-tree", object],
      ["cat-file", "-p", object],
      ["commit-tree", "-m", "a", object],
      ["merge-base", "HEAD", object],
      ["reset", "--hard", object],
      ["checkout", object],
      ["update-ref", "refs/specship/a", object],
      ["rev-list", `${object}..HEAD`],
      ["worktree", "add", "--detach", join(dir, "../other"), object],
    ]) {
      expect.soft(yield* reasonOf(args), args[0]).toEqual({ _tag: "GitObjectMissing" })
    }
  }),
)

it.live.runIf(process.platform === "linux")("a full disk that git meets is a file system failure", () =>
  withHost(function* ({ git }) {
    const failure = yield* Effect.flip(
      (yield* Repository).git(["archive", "--output=/dev/full", git("rev-parse", "HEAD")]),
    )
    expect(failure.reason._tag).toBe("FileSystemFailed")
    expect(failure.message).toContain("Free some space")
  }),
)

it.live.runIf(hasSandbox())("git's words for a really full disk are recognised", () =>
  withHost(function* ({ scratch }) {
    const small = ["bwrap", "--dev-bind", "/", "/", "--size", "300000", "--tmpfs", join(scratch, "home")]
    const fill = "cd; git init -q; head -c 200000 /dev/urandom > large; git add large"
    const { output } = yield* sh("", { argv: [...small, "sh", "-c", fill] })
    expect(classifyGitOutput(output, scratch)?.reason._tag, output).toBe("FileSystemFailed")
  }),
)

it("the remote's full disk is not ours", () => {
  const output =
    "remote: fatal: write error: No space left on device\nerror: remote unpack failed: No space left on device"
  expect(classifyGitOutput(output, "/repo")).toBeNull()
})

const seeded = { seed: 1, numRuns: 200 }
const text = fc
  .array(fc.constantFrom("a", "é", " ", "\n", ":", "diff --git ", "Binary files ", "0 blob 1\n"))
  .map((parts) => parts.join(""))

it("blobs are read back whatever they hold", () => {
  return fc.assert(
    fc.property(fc.array(fc.option(text)), (blobs) => {
      const output = blobs.map((blob) =>
        blob === null ? "HEAD:a b missing\n" : `ab12 blob ${Buffer.byteLength(blob)}\n${blob}\n`,
      )
      expect(parseBlobs(Buffer.from(output.join("")))).toEqual(blobs)
    }),
    seeded,
  )
})

it("config values are read back whatever they hold", () => {
  return fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom("a.b", "remote.a b.url"), text)), (entries) => {
      expect(parseConfig(entries.map(([key, value]) => `${key}\n${value}\0`).join(""))).toEqual(entries)
    }),
    seeded,
  )
})

it("each record of a diff is paired with its paths and its patch", () => {
  const file = fc.record({ letter: fc.constantFrom("A", "M", "D", "R", "T"), name: text, body: text })
  return fc.assert(
    fc.property(fc.array(file), (files) => {
      const expected = files.map(({ letter, name, body }) => ({
        oldPath: `old${name}`,
        path: `${letter === "R" ? "new" : "old"}${name}`,
        binary: false,
        patch: `diff --git a/x b/x\n+${body.replaceAll("\n", "\n+")}\n`.repeat(letter === "T" ? 2 : 1),
      }))
      const records = files.map(
        ({ letter, name }) => `:100644 100644 1 2 ${letter}\0old${name}\0${letter === "R" ? `new${name}\0` : ""}`,
      )
      const output = files.length === 0 ? "" : `${records.join("")}\0${expected.map(({ patch }) => patch).join("")}`
      expect(parseDiff(output)).toMatchObject(expected)
    }),
    seeded,
  )
})
