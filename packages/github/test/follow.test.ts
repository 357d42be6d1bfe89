import { assert, it } from "@effect/vitest"
import { PullRequests, Settings } from "@specship/core/internal"
import { Context, Effect, Layer } from "effect"
import { pullRequestsLayer } from "../src/index.ts"
import { by, refusal } from "./githubServer.ts"
import { failsWith, setUp } from "./setUp.ts"

const test = (name: string, body: Parameters<typeof it.live>[1]) => it.live(name, body, { concurrent: true })
const done = (id: number, name: string, conclusion: string) => ({ id, name, status: "completed", conclusion })

const following = Effect.gen(function* () {
  const { hub, services } = yield* setUp()
  const settings = { ...Context.get(services, Settings), follow: { bots: ["reviewer"] } }
  const built = yield* Effect.provide(Layer.build(pullRequestsLayer), Context.add(services, Settings, settings))
  const pulls = Context.get(built, PullRequests)
  const pull = hub.addPull({ head: { ref: "work", label: "owner:work", sha: "abc" } })
  const texts = Effect.map(pulls.conversation(100), ({ requests }) => requests.map(({ text }) => text.split("\n")[0]))
  return { hub, pull, pulls, texts }
})

test("takes the comments of writers and listed bots, whatever GitHub calls their authors", () =>
  Effect.gen(function* () {
    const { hub, pulls, texts } = yield* following
    Object.assign(hub.permissions, { private: "write", reader: "read" })
    hub.comment({ body: "one", ...by("private") })
    hub.comment({ body: "two", ...by("reviewer[bot]", "NONE", "Bot") })
    for (const author of [by("reader", "MEMBER"), by("stranger"), by("reviewer"), by("other[bot]", "NONE", "Bot")]) {
      hub.comment({ body: "noise", ...author })
    }
    hub.comment({ body: "Done\n\n<!-- specship:reply comment:1 -->", ...by("stranger") })
    assert.deepStrictEqual(yield* texts, ["one", "two"])

    hub.comment({ body: "noise", ...by("unknown", "MEMBER") })
    hub.fail("GET /collaborators/{username}/permission", refusal(403, "Must have push access"))
    assert.match((yield* pulls.conversation(100)).notices.join(), /may not ask who has write access/)
  }))

test("leaves out what is resolved, hidden, pending or approved, and keeps an outdated thread", () =>
  Effect.gen(function* () {
    const { hub, pulls } = yield* following
    const review = (id: number, state: string, body: string) => ({ id, state, body, ...by("owner", "OWNER") })
    hub.reviews = [
      review(51, "CHANGES_REQUESTED", "noise"),
      review(52, "APPROVED", "noise"),
      review(53, "CHANGES_REQUESTED", "after all"),
      review(54, "DISMISSED", "noise"),
      review(56, "COMMENTED", "noise"),
      review(55, "PENDING", "noise"),
    ]
    hub.hidden.add(56)
    hub.resolved.add(hub.comment({ body: "noise", path: "a.js" }).id)
    hub.hidden.add(hub.comment({ body: "noise", path: "a.js" }).id)
    hub.comment({ body: "noise", path: "a.js", pull_request_review_id: 55 })
    hub.comment({ body: "<!-- noise -->" })
    hub.comment({ body: "moved", path: "a.js", original_line: 4, diff_hunk: "@@ -1 +1 @@\n+old()" })
    const [first, second, ...rest] = (yield* pulls.conversation(100)).requests
    assert.deepStrictEqual([first?.text, rest], ["after all", []])
    assert.match(`${second?.heading} ${second?.text}`, /a\.js \(outdated: it was on line 4\) moved[^]*old\(\)/)
  }))

test("reads an edit before the reply, and never takes a comment or its own reply again", () =>
  Effect.gen(function* () {
    const { hub, pulls, texts } = yield* following
    const comment = hub.comment({ body: "first", path: "a.js" })
    yield* texts
    comment.body = "edited"
    assert.deepStrictEqual(yield* texts, ["edited"])

    hub.loseReply("POST /pulls/{pull_number}/comments/{comment_id}/replies", "drop")
    yield* pulls.reply(100, { thread: 1, text: "Done", keys: ["line:1"] })
    Object.assign(comment, { body: "again", updated_at: "2999-01-01T00:00:00Z" })
    const { requests, notices } = yield* pulls.conversation(100)
    assert.deepStrictEqual([requests, hub.reviewComments.length], [[], 2])
    assert.match(notices.join(), /edited after its reply/)

    hub.comment({ body: "No.\n> <!-- specship:reply line:1 -->", path: "a.js", in_reply_to_id: 1 })
    assert.match((yield* pulls.conversation(100)).requests[0]!.text, /^No\.[^]*wrote:\nagain[^]*wrote:\nDone$/)
  }))

test("costs no rate limit while nothing changes, and sees a new page behind a full one", () =>
  Effect.gen(function* () {
    const { hub, pulls, texts } = yield* following
    for (let count = 0; count < 200; count++) hub.comment({ body: "noise", ...by("stranger") })
    hub.resolved.add(hub.comment({ body: "noise", path: "a.js" }).id)
    const poll = Effect.all([pulls.read("100"), pulls.checks("abc"), texts])
    yield* poll
    const before = hub.counted()
    yield* poll
    assert.strictEqual(hub.counted(), before)
    hub.comment({ body: "new" })
    hub.fail("GET /pulls/{pull_number}/reviews", refusal(429, "Too many requests"))
    assert.deepStrictEqual(yield* texts, ["new"])
  }))

test("waits out GraphQL's rate limit, and never guesses which threads are resolved", () =>
  Effect.gen(function* () {
    const { hub, texts } = yield* following
    const error = (type: string) => ({ status: 200, body: { errors: [{ type, message: "No" }] } })
    hub.comment({ body: "open", path: "a.js" })
    hub.fail("POST /graphql", error("FORBIDDEN"), error("RATE_LIMITED"))
    yield* failsWith(texts, "Unauthorized", /denies/)
    assert.deepStrictEqual(yield* texts, ["open"])
  }))

test("CI that is pending, cancelled or absent is no failure", () =>
  Effect.gen(function* () {
    const { hub, pulls } = yield* following
    assert.deepStrictEqual(yield* pulls.checks("abc"), { failed: [], notices: [] })
    hub.statuses.abc = [{ context: "ci", state: "pending" }]
    hub.checkRuns.abc = [
      { id: 1, name: "slow", status: "in_progress", conclusion: null },
      done(2, "old", "cancelled"),
      done(3, "specship-follow", "failure"),
      done(4, "held", "action_required"),
    ]
    const { failed, notices } = yield* pulls.checks("abc")
    assert.deepStrictEqual([failed, notices], [[], ["CI is waiting for someone to approve it on GitHub."]])
  }))

test("gives a failed check's summary, annotations and log, from any page", () =>
  Effect.gen(function* () {
    const { hub, pulls } = yield* following
    const output = { title: "1 failed", summary: "See below<!-- unseen -->", annotations_count: 1 }
    const passing = Array.from({ length: 100 }, (_, id) => done(id, `shard ${id}`, "success"))
    hub.checkRuns.abc = [...passing, { ...done(700, "test", "timed_out"), output }]
    hub.annotations = [{ path: "a.js", start_line: 3, message: "Expected 2" }]
    hub.logs[700] =
      "2027-01-04T10:00:00.0000000Z \u001B[31mnot\u200B ok\u001B[0m<!-- unseen -->\n##[error]Exit 1\nClean-up"
    const { failed } = yield* pulls.checks("abc")
    assert.deepStrictEqual(yield* Effect.forEach(failed, ({ details }) => details), [
      { summary: "1 failed\n\nSee below\n\na.js:3: Expected 2", log: "not ok\n##[error]Exit 1" },
    ])
  }))

test("keeps the first failure of a long log, its step and its end", () =>
  Effect.gen(function* () {
    const { hub, pulls } = yield* following
    hub.checkRuns.abc = [done(7, "test", "failure")]
    const noise = "2027-01-04T10:00:00.0000000Z ok 1 - has an error to say\n".repeat(50_000)
    const earlier = `##[group]Run npm ci\n${"Error: harmless\n".repeat(30)}${noise}`
    const long = `${"x".repeat(15_990)} half-of-a-secret ${"y".repeat(200_000)}\n`
    hub.logs[7] = `${earlier}##[group]Run npm test\n${noise}\u001B[31mFAIL the-cause\n${long}${noise}##[error]Exit 1\n${noise}`
    const { log } = yield* (yield* pulls.checks("abc")).failed[0]!.details
    assert.match(log, /\n##\[group\]Run npm test\n[^]*\nFAIL the-cause\nx+ …\nok[^]*say\n##\[error\]Exit 1$/)
    assert.isBelow(log.length, 50_000)
  }))

test("a token that cannot read checks gets the jobs of Actions, and is refused only once", () =>
  Effect.gen(function* () {
    const { hub, pulls } = yield* following
    hub.fail("GET /commits/{ref}/check-runs", refusal(403, "Resource not accessible by personal access token"))
    hub.checkRuns.abc = [done(1, "lint", "success"), done(2, "test", "failure")]
    hub.logs[2] = "the-cause"
    yield* pulls.checks("abc")
    const { failed, notices } = yield* pulls.checks("abc")
    assert.deepStrictEqual([failed.map(({ name }) => name), (yield* failed[0]!.details).log], [["test"], "the-cause"])
    assert.match(notices.join(), /may not read the repository's checks/)
    assert.lengthOf(hub.sent("GET /commits/{ref}/check-runs"), 1)
  }))

test("refuses a fork, and a stranger's description", () =>
  Effect.gen(function* () {
    const { pull, pulls } = yield* following
    Object.assign(pull, { body: "noise", ...by("stranger") })
    assert.isNull(yield* pulls.description(100))
    pull.head.repo = { full_name: "stranger/repo" }
    yield* failsWith(pulls.read("100"), "BadRepository", /comes from stranger\/repo/)
  }))
