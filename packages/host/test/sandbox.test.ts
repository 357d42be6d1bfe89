import { existsSync } from "node:fs"
import { createServer } from "node:net"
import { join } from "node:path"
import { describe, expect, it } from "@effect/vitest"
import { Repository, runHook, RunStore, Sandbox, Settings, withPurpose } from "@specship/core/internal"
import { hasSandbox, tempRepository } from "@specship/testkit"
import { Effect, Fiber } from "effect"
import { processesWith } from "../src/processes/processTable.ts"
import { mountArguments } from "../src/sandbox/Mount.ts"
import { sandboxLayer } from "../src/sandbox/sandboxLayer.ts"
import { sh, until, withHost } from "./support.ts"

const guarded = (guard) => ({ settings: { guard: { ...Settings.defaults.guard, ...guard } } })

/** Runs a generator beside a linked worktree. `as(kind)` runs scripts there for one purpose. */
const withWorktree = (body, options = {}, path = "../tree") =>
  withHost(
    function* (repository) {
      const cwd = join(repository.dir, path)
      repository.git("worktree", "add", "--quiet", "-b", "work", cwd)
      const env = { MAIN: repository.dir, RUN: (yield* RunStore).dir }
      const as = (kind) => {
        const confined = withPurpose(kind, cwd)
        return (script, more = {}) => confined(sh(script, { cwd, env, ...more }))
      }
      yield* Effect.provide(
        Effect.gen(() => body({ ...repository, cwd, as })),
        sandboxLayer(["~/.codex/auth.json"]),
      )
    },
    { files: { "a.txt": "a\n" }, ...options },
  )

/** The scripts that succeed. */
const succeeding = (run, scripts) =>
  Effect.filter(scripts, (script) => Effect.map(run(script), ({ exitCode }) => exitCode === 0))

describe.runIf(hasSandbox())("in the sandbox", () => {
  const mainClone = [
    "echo x >> $MAIN/a.txt",
    "touch $MAIN/new",
    "touch $RUN/new",
    "echo > .git",
    "echo > $MAIN/.git/index",
  ]
  const sharedGit = ["touch $MAIN/.git/hooks/new", "git config a.b c", "git branch new", "git config --global a.b c"]

  it.live.each(["../tree", "inner/tree"])("a writer in %s has its worktree, HOME and temp folders", (path) =>
    withWorktree(
      function* ({ as, git, cwd }) {
        expect(yield* succeeding(as("write"), [...mainClone, ...sharedGit])).toEqual([])
        const ordinary = ["echo b > b.txt && git add b.txt", "git mv a.txt c.txt", "touch ~/state", "rm $(mktemp)"]
        expect(yield* succeeding(as("write"), ordinary)).toEqual(ordinary)
        expect(git("-C", cwd, "status", "--short")).toBe("A  b.txt\nR  a.txt -> c.txt")
      },
      {},
      path,
    ),
  )

  it.live("files can be hard-linked from HOME into the worktree, as pnpm does", () =>
    withWorktree(function* ({ as }) {
      expect(yield* as("check")("touch ~/stored && ln ~/stored linked")).toMatchObject({ exitCode: 0 })
    }),
  )

  it.live("a reader can use git, and writes neither in its copy nor in the run's other checkouts", () =>
    withWorktree(function* ({ as, cwd, git, scratch }) {
      const scripts = ["touch new", "git rm -q --cached a.txt", "git status && git diff HEAD && git log", ...mainClone]
      expect(yield* succeeding(as("read"), scripts)).toEqual(["git status && git diff HEAD && git log"])
      const other = join(scratch, "other")
      git("worktree", "add", "--quiet", other)
      const inOther = (script) => sh(script, { cwd: other }).pipe(withPurpose("write", other))
      expect(yield* succeeding(inOther, ["touch new", `touch ${cwd}/new`])).toEqual(["touch new"])
    }),
  )

  it.live("set-up's git config, hooks, refs and stash are its own", () =>
    withWorktree(function* ({ as, git, write, read, dir }) {
      write({ "a.txt": "private\n" })
      git("stash")
      git("pack-refs", "--all")
      const before = [read(".git/config"), git("for-each-ref")]
      const check = as("check")
      const scripts = [
        "git config a.b c",
        "git config a.b",
        "touch $MAIN/.git/hooks/new",
        "git tag v1",
        "git fetch -q $MAIN main:copy",
      ]
      expect(yield* succeeding(check, [...scripts, "git stash pop", ...mainClone.slice(0, 4)])).toEqual(scripts)
      expect(yield* check("echo b > a.txt && git stash -q && git stash pop -q && cat a.txt")).toMatchObject({
        output: "b\n",
      })
      yield* check("git gc --prune=now; git prune")
      expect([read(".git/config"), git("for-each-ref"), existsSync(join(dir, ".git/hooks/new"))]).toEqual([
        ...before,
        false,
      ])
      expect(git("show", "stash:a.txt")).toBe("private")
      expect(yield* as("check")("git config a.b")).toMatchObject({ exitCode: 1 })
    }),
  )

  it.live.each([
    ["mkdir own; git config core.hooksPath own", "own"],
    ["true", "$(git rev-parse --git-path hooks)"],
  ])("the hooks that set-up installs run, confined, and not in the user's clone (%s)", ([prepare, folder]) =>
    withWorktree(function* ({ as, cwd, git, read, dir }) {
      const hook = String.raw`#!/bin/sh\ntouch ${dir}/new; basename $0 >> ~/ran\n`
      const install = `for name in pre-commit pre-push; do printf '${hook}' > ${folder}/$name; chmod +x ${folder}/$name; done`
      yield* as("check")(`${prepare}; ${install}`)
      expect(yield* as("commit")("git commit --allow-empty -qm hooked")).toMatchObject({ exitCode: 0 })
      yield* runHook(cwd, ["pre-push"])
      git("commit", "--allow-empty", "-m", "mine")
      expect([read("../home/ran"), git("log", "-1", "--format=%s", "work"), git("status", "--short")]).toEqual([
        "pre-commit\npre-push\n",
        "hooked",
        "",
      ])
    }),
  )

  const homeFiles = [
    ".ssh/id",
    ".ssh/known_hosts",
    ".git-credentials",
    ".aws/credentials",
    ".codex/auth.json",
    ".npmrc",
  ]
  const readable = function* ({ as, write }, kind, more = {}) {
    write(Object.fromEntries(homeFiles.map((name) => [`../home/${name}`, `${name}\n`])))
    return (yield* as(kind)(`cd; cat ${homeFiles.join(" ")} 2>/dev/null; true`, more)).output.trim().split("\n")
  }

  it.live("credential stores are hidden, but for an agent's own login", () =>
    withWorktree(function* (world) {
      expect(yield* readable(world, "check")).toEqual([".npmrc"])
      expect(yield* readable(world, "commit")).toEqual([".npmrc"])
      expect(yield* readable(world, "write", { credentials: "agent" })).toEqual([".codex/auth.json", ".npmrc"])
      const login = { keys: [], stores: ["~/.gemini/oauth_creds.json"] }
      expect(yield* readable(world, "write", { credentials: "agent", login })).toEqual([".npmrc"])
      expect(yield* readable(world, "write", { unconfined: true })).toEqual(homeFiles)
    }),
  )

  it.live("allowRead shows a store, or one file in it, for reading only", () =>
    withWorktree(
      function* (world) {
        expect(yield* readable(world, "check")).toEqual([".ssh/known_hosts", ".aws/credentials", ".npmrc"])
        expect(yield* succeeding(world.as("check"), ["touch ~/.aws/new"])).toEqual([])
      },
      guarded({ allowRead: ["~/.ssh/known_hosts", "$HOME/.aws", "$UNSET/x"] }),
    ),
  )

  it.live("the SSH agent's socket is hidden", () =>
    Effect.gen(function* () {
      const socket = join((yield* tempRepository()).scratch, "agent")
      yield* Effect.acquireRelease(
        Effect.sync(() => createServer().listen(socket)),
        (server) => Effect.sync(() => server.close()),
      )
      yield* withWorktree(
        function* ({ as }) {
          const isSocket = (unconfined) => as("check")('test -S "$SSH_AUTH_SOCK"', { unconfined })
          expect([yield* isSocket(true), yield* isSocket(false)]).toMatchObject([{ exitCode: 0 }, { exitCode: 1 }])
        },
        { env: { SSH_AUTH_SOCK: socket } },
      )
    }),
  )

  it.live("a failure that the sandbox caused names the setting, and another does not", () =>
    withWorktree(function* ({ as, write }) {
      write({ "../home/.aws/config": "" })
      expect((yield* as("check")("cat ~/.aws/config")).output).toContain('add "~/.aws" to guard.allowRead')
      expect((yield* as("check")("touch $MAIN/new")).output).toContain("guard.sandbox")
      expect((yield* as("check")("echo wrong; false")).output).toBe("wrong\n")
      expect((yield* Effect.flip(as("check")("", { argv: ["no-such-program"] }))).reason._tag).toBe("CannotStart")
    }),
  )

  it.live("a stopped command has time to clean up, and even a detached child ends", () =>
    withWorktree(function* ({ as, cwd, read }) {
      const detached = `setsid env -i LEFT=${cwd} sleep 300 &`
      const left = () => processesWith(`LEFT=${cwd}`, 0).length
      const running = yield* Effect.forkChild(
        as("write")(`trap 'sleep 0.1; echo clean > done; exit' TERM; ${detached} wait`),
      )
      yield* until(() => left() > 0)
      yield* Fiber.interrupt(running)
      expect(read(cwd, "done")).toBe("clean\n")
      yield* until(() => left() === 0)
    }),
  )

  it.live("specship's own git is not confined, wherever it is called", () =>
    withWorktree(function* ({ cwd, git }) {
      yield* (yield* Repository).git(["branch", "new"]).pipe(withPurpose("read", cwd))
      expect(git("branch", "--list", "new")).toBe("new")
    }),
  )
})

it.live("with the sandbox off, nothing is confined", () =>
  withWorktree(
    function* ({ as }) {
      expect(yield* (yield* Sandbox).status).toEqual({ _tag: "Off" })
      expect(yield* as("read")("touch $MAIN/new")).toMatchObject({ exitCode: 0 })
    },
    guarded({ sandbox: "off" }),
  ),
)

it.live.each([
  ["echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1", "uid map"],
  ['while [ "$1" != -- ]; do shift; done; shift; exec "$@"', "exited with 1"],
])("a bwrap that does not confine is unavailable (%s)", ([script, said]) =>
  Effect.flatMap(tempRepository({ "bin/bwrap": `#!/bin/sh\n${script}\n` }), ({ dir }) =>
    withWorktree(
      function* ({ as }) {
        expect(yield* (yield* Sandbox).status).toMatchObject({
          _tag: "Unavailable",
          problem: expect.stringContaining(process.platform === "linux" ? said : "Linux"),
        })
        expect(yield* as("check")("true")).toMatchObject({ exitCode: 0 })
      },
      { env: { PATH: `${dir}/bin:${process.env.PATH}` } },
    ),
  ),
)

it("mounts go from the outside in, and those that change nothing are left out", () => {
  const wanted = { "/a/b/c": "write", "/a": "read", "/a/b": "read", "/ab": "write" }
  expect(mountArguments(Object.entries(wanted).map(([path, access]) => ({ path, access }))).join(" ")).toBe(
    "--ro-bind-try /a /a --bind-try /a/b/c /a/b/c",
  )
})
