import { execFileSync, spawnSync } from "node:child_process"
import { existsSync } from "node:fs"
import { join } from "node:path"
import { assert, it, vi } from "@effect/vitest"
import { Clock, Duration, Effect } from "effect"
import { findTarget } from "../src/connection/Target.ts"
import { findToken } from "../src/connection/Token.ts"
import { refusal } from "./githubServer.ts"
import { requestFaults, replyFaults } from "./openApi.ts"
import { failsWith, setUp } from "./setUp.ts"

const noToken = { GH_TOKEN: "" }
const fromRemote = { GH_REPO: "", GITHUB_API_URL: "" }

it("holds the test server to the OpenAPI description", () => {
  const route = "POST /repos/{owner}/{repo}/pulls"
  assert.isEmpty(requestFaults(route, {}, { head: "a", base: "b" }))
  assert.lengthOf(requestFaults(route, { colour: "red" }, { head: "a", drafts: true }), 3)
  assert.lengthOf(replyFaults(route, 201, { number: 1 }), 1)
})

// These only work out where the API is. None of them sends a request.
it.live.each([
  ["https://user:secret@github.com/owner/repo.git", "https://api.github.com"],
  ["git@github.com:owner/repo.git", "https://api.github.com"],
  ["ssh://git@ssh.github.com:443/owner/repo", "https://api.github.com"],
  ["git@github.com-work:owner/repo.git", "https://api.github.com"],
  ["hub:owner/repo", "https://api.github.com"],
  ["https://git.example:8443/owner/repo/", "https://git.example:8443/api/v3"],
  ["ssh://git@Git.example:2222/owner/repo.git", "https://git.example/api/v3"],
  ["acme@acme.ghe.com:owner/repo.git", "https://api.acme.ghe.com"],
])("finds the API of %j", ([remote, apiUrl]) =>
  Effect.gen(function* () {
    const ssh = '#!/bin/sh\n[ "$3" = github.com-work ] && echo hostname github.com || echo hostname gateway.example\n'
    const { repository, services } = yield* setUp({ env: fromRemote, programs: { ssh } })
    repository.git("config", "url.https://github.com/.insteadOf", "hub:")
    repository.git("remote", "add", "origin", remote!)
    assert.deepInclude(yield* Effect.provide(findTarget, services), {
      owner: "owner",
      repo: "repo",
      apiUrl,
      fork: null,
    })
  }),
)

it.live.each<[string, Record<string, string>, RegExp]>([
  ["../origin.git", {}, /no remote on GitHub.*GH_REPO/],
  ["https://user:secret@git.example/a/b/c.git", {}, /no remote on GitHub/],
  ["git@gitlab.example:owner/repo.git", {}, /is not GitHub/],
  ["../origin.git", { GH_REPO: "owner/.." }, /GH_REPO does not name a repository/],
  ["../origin.git", { GH_REPO: "owner/repo", GITHUB_API_URL: "localhost:1" }, /not an HTTP URL/],
])("refuses %j", ([remote, env, message]) =>
  Effect.gen(function* () {
    const { repository, services } = yield* setUp({ env: { ...fromRemote, ...env } })
    repository.git("remote", "add", "origin", remote)
    const failure = yield* failsWith(Effect.provide(findTarget, services), "BadRepository", message)
    assert.notInclude(failure.message, "secret")
  }),
)

const everyToken = { GH_TOKEN: "public", GH_ENTERPRISE_TOKEN: "enterprise" }

it.live("calls the Enterprise API on the remote's host, with the login that gh has for it", () =>
  Effect.gen(function* () {
    const gh = '#!/bin/sh\necho "${GH_ENTERPRISE_TOKEN:-stored}"\n'
    const { hub, forge, repository } = yield* setUp({ env: { ...fromRemote, ...everyToken }, programs: { gh } })
    repository.git("remote", "add", "origin", `${hub.url}/owner/repo.git`)
    hub.repository.default_branch = "trunk"
    assert.deepStrictEqual(yield* forge.check, { defaultBranch: "trunk" })
    assert.strictEqual(hub.requests[0]!.headers.authorization, "token stored")
  }),
)

it.live("sends no token to a host that only the remote names", () =>
  Effect.gen(function* () {
    const { hub, forge, repository } = yield* setUp({ env: { ...fromRemote, ...everyToken } })
    repository.git("remote", "add", "origin", `${hub.url}/owner/repo.git`)
    hub.issues.push({ number: 7, title: "Public" })
    yield* forge.issue("7")
    yield* failsWith(forge.check, "BadRepository", /No token is sent.*GITHUB_API_URL/)
    assert.deepStrictEqual([...new Set(hub.requests.map(({ headers }) => headers.authorization))], [undefined])
  }),
)

// None of these sends a request.
it.live.each<[string, Record<string, string>, string | undefined]>([
  ["git@github.com:owner/repo.git", {}, "GH_TOKEN"],
  ["https://acme.ghe.com/owner/repo.git", {}, "GH_TOKEN"],
  ["https://github.com.example/owner/repo.git", {}, undefined],
  ["git@git.example:owner/repo.git", { GH_REPO: "other/repo" }, undefined],
  ["git@git.example:owner/repo.git", { GH_HOST: "other.example" }, undefined],
  ["git@git.example:owner/repo.git", { GH_HOST: "git.example" }, "GH_ENTERPRISE_TOKEN"],
  ["git@git.example:owner/repo.git", { GH_HOST: "git.example", GH_ENTERPRISE_TOKEN: "" }, undefined],
  ["http://git.example/owner/repo.git", { GH_HOST: "git.example" }, undefined],
  ["../origin.git", { GH_REPO: "git.example/owner/repo" }, "GH_ENTERPRISE_TOKEN"],
  ["../origin.git", { GH_REPO: "owner/repo", GH_HOST: "git.example" }, "GH_ENTERPRISE_TOKEN"],
  ["git@git.example:owner/repo.git", { GITHUB_API_URL: "https://git.example/api/v3" }, "GH_ENTERPRISE_TOKEN"],
  ["git@github.com:owner/repo.git", { GITHUB_API_URL: "https://api.github.com" }, "GH_TOKEN"],
])("matches a token to %j", ([remote, env, source]) =>
  Effect.gen(function* () {
    const { repository, services } = yield* setUp({ env: { ...fromRemote, ...everyToken, ...env } })
    repository.git("remote", "add", "origin", remote)
    assert.strictEqual((yield* Effect.provide(Effect.flatMap(findTarget, findToken), services))?.source, source)
  }),
)

it.live.each<[Record<string, string>, string]>([
  [{ GH_TOKEN: "first\n", GITHUB_TOKEN: "second" }, "token first"],
  [{ ...noToken, GITHUB_TOKEN: "second" }, "token second"],
])("takes the token from %j", ([env, authorization]) =>
  Effect.gen(function* () {
    const { hub, forge } = yield* setUp({ env })
    yield* forge.check
    assert.strictEqual(hub.requests[0]!.headers.authorization, authorization)
  }),
)

it.live("asks gh once, on first use, and leaves its token in no file or message", () =>
  Effect.gen(function* () {
    const gh = '#!/bin/sh\necho "$@" >> ../asked\n[ -f /dev/stdout ] && exit 1\nprintf "%s-%s\\n" from gh\n'
    const { hub, forge, repository } = yield* setUp({ env: noToken, programs: { gh } })
    assert.isFalse(existsSync(join(repository.scratch, "asked")))
    yield* Effect.all([forge.check, forge.check], { concurrency: 2 })
    assert.strictEqual(repository.read("../asked"), `auth token --hostname ${new URL(hub.url).host}\n`)
    assert.strictEqual(hub.requests[0]!.headers.authorization, "token from-gh")
    hub.fail("GET ", refusal(401, "Bad credentials: from-gh"))
    const failure = yield* failsWith(
      forge.check,
      "Unauthorized",
      /not accept the token from `gh auth token`.*gh auth login/,
    )
    assert.notInclude(JSON.stringify(failure) + failure.message, "from-gh")
    assert.strictEqual(spawnSync("grep", ["-r", "from-gh", repository.scratch]).status, 1)
  }),
)

it.live("refuses a malformed token without quoting it", () =>
  Effect.gen(function* () {
    const { forge } = yield* setUp({ env: { GH_TOKEN: "abc\ndef" } })
    assert.notInclude((yield* failsWith(forge.check, "Unauthorized", /GH_TOKEN has spaces/)).message, "abc")
  }),
)

it.live("reads a public issue without a token, and asks for one for anything more", () =>
  Effect.gen(function* () {
    const { hub, forge } = yield* setUp({ env: noToken })
    hub.issues.push({ number: 7, title: "Public" })
    assert.strictEqual((yield* forge.issue("7")).title, "Public")
    assert.isUndefined(hub.requests[0]!.headers.authorization)
    yield* failsWith(forge.issue("8"), "Unauthorized", /If it is private.*Set GH_TOKEN/)
    yield* failsWith(forge.check, "Unauthorized", /takes a GitHub token/)
  }),
)

it.live("check refuses a token or a repository that cannot take a pull request", () =>
  Effect.gen(function* () {
    const { hub, forge } = yield* setUp()
    hub.headers = { "x-oauth-scopes": "gist, public_repo" }
    yield* forge.check
    hub.repository.private = true
    yield* failsWith(forge.check, "Unauthorized", /lacks the "repo" scope/)
    hub.headers = {}
    hub.fail("GET /pulls", refusal(403, "Resource not accessible by personal access token"))
    yield* failsWith(forge.check, "Unauthorized", /Pull requests: write/)
    hub.repository.permissions = { pull: true, push: false }
    yield* failsWith(forge.check, "Unauthorized", /no write access to owner\/repo/)
    hub.repository.pull_request_creation_policy = "collaborators_only"
    yield* failsWith(forge.check, "Unauthorized", /Only collaborators/)
    hub.repository.archived = true
    yield* failsWith(forge.check, "ServiceFailed", /archived/)
  }),
)

it.live("check accepts the installation token of GitHub Actions", () =>
  Effect.gen(function* () {
    const { hub, forge } = yield* setUp({ env: { GH_TOKEN: ["ghs", "test"].join("_") } })
    hub.headers = { "x-oauth-scopes": "" }
    hub.repository.permissions = { admin: false, pull: false, push: false }
    assert.deepStrictEqual(yield* forge.check, { defaultBranch: "main" })
  }),
)

it.live("repeats a read that breaks, hangs or is cut off", () =>
  Effect.gen(function* () {
    const { hub, forge } = yield* setUp({ limits: { retries: 6, checkTimeoutSeconds: 1 } })
    hub.issues.push({ number: 7, labels: [{ name: "go" }] })
    hub.fail("GET /issues", refusal(500, "Oops"), "drop", "cut", "hang")
    assert.deepStrictEqual(yield* forge.labelledIssues("go"), [7])
  }),
)

it.live.each([
  [0, [502]],
  [2, [502, 502, 502]],
  [2, [503, 503, 503]],
  [2, [429, 429, 429]],
] as const)("pauses after the configured tries: %j", ([retries, statuses]) =>
  Effect.gen(function* () {
    const { hub, forge } = yield* setUp({ limits: { retries } })
    hub.fail("GET ", ...statuses.map((status) => refusal(status, "Oops")))
    yield* failsWith(forge.check, "RetriesExhausted", new RegExp(`after ${retries + 1} tr`))
    assert.lengthOf(hub.requests, retries + 1)
  }),
)

it.live("waits as long as GitHub asks, and pauses if that is too long", () =>
  Effect.gen(function* () {
    const { hub, forge } = yield* setUp()
    const waits: Array<number> = []
    const clock = Object.assign(Object.create(yield* Clock.Clock), {
      sleep: (wait: Duration.Duration) => Effect.sync(() => void waits.push(Duration.toSeconds(wait))),
    })
    hub.fail("GET ", refusal(429, "Slow down", { "retry-after": "7" }), refusal(403, "You hit a secondary rate limit"))
    hub.fail("GET ", refusal(503, "Maintenance", { "retry-after": "9" }))
    yield* Effect.provideService(forge.check, Clock.Clock, clock)
    assert.deepStrictEqual(waits, [7, 60, 9])

    const inAnHour = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.ceil(Date.now() / 1000) + 3600) }
    hub.fail("GET ", refusal(403, "API rate limit exceeded", inAnHour))
    yield* failsWith(forge.check, "RetriesExhausted", /rate limit is reached for another 3\d{3} s/)
  }),
)

it.live("says so when something else than GitHub answers", () =>
  Effect.gen(function* () {
    const { hub, forge } = yield* setUp()
    const loginPage = { status: 200, body: "<html>Sign in</html>" }
    hub.fail("GET ", loginPage)
    hub.fail("GET /issues", loginPage)
    yield* failsWith(forge.check, "ServiceFailed", /Check GITHUB_API_URL/)
    yield* failsWith(forge.labelledIssues("go"), "ServiceFailed", /Check GITHUB_API_URL/)
  }),
)

it.live("prints nothing, even about a deprecated route", () =>
  Effect.gen(function* () {
    const { hub, forge } = yield* setUp()
    const warn = vi.spyOn(console, "warn")
    hub.headers = { deprecation: "true" }
    yield* forge.check
    assert.isEmpty(warn.mock.calls)
  }),
)

it("does not load Octokit on import", () => {
  const script = `
    import { registerHooks } from "node:module"
    registerHooks({ load: (url, context, next) => (console.log(url), next(url, context)) })
    await import(${JSON.stringify(new URL("../src/index.ts", import.meta.url).href)})`
  const loaded = execFileSync(process.execPath, [
    "--conditions=@specship/source",
    "--input-type=module",
    "--eval",
    script,
  ])
  assert.include(String(loaded), "githubLayer.ts")
  assert.notInclude(String(loaded), "@octokit")
})
