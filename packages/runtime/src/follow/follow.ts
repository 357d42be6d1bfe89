import { basename, resolve } from "node:path"
import {
  badFlags,
  catchFailure,
  diagnostic,
  type Failure,
  emptyResult,
  Listener,
  Locks,
  oneLine,
  type PullRequest,
  PullRequests,
  resumeCommand,
  restate,
  Retryable,
  revisionOf,
  type RevisionRequest,
  RunOverrides,
  type RunResult,
  statusAfter,
  summarize,
  unlessPaused,
  Upstream,
} from "@specship/core/internal"
import { type Layout, layoutOfRun, locate, readCheckpoint } from "@specship/host"
import { Clock, Effect, Layer, Option } from "effect"
import { nearestProject } from "../config/Project.ts"
import { describeRun } from "../operate/listRuns.ts"
import type { Customisation, Unprovided } from "../run/Customisation.ts"
import { findRun } from "../run/findRun.ts"
import { configFor, servicesOutsideRun } from "../run/layers.ts"
import { resumeWithRevision } from "../run/resume.ts"
import { hasEnded, nextAction } from "./nextAction.ts"
import { createRunFor, findRunOf } from "./pullRequestRun.ts"

/** What `specship follow` takes. Give either `run` or `pr`. */
export interface FollowRequest {
  readonly cwd?: string | undefined
  /** The run's folder or its id, or `latest`. */
  readonly run?: string | undefined
  /** A pull request's number or URL. It needs no run in this clone. */
  readonly pr?: string | undefined
  /** Handle what is there now, and do not wait. */
  readonly once?: boolean | undefined
}

/** The run's value, and what happened to its pull request. With no run and nothing to do, it is `succeeded`. */
export interface FollowResult extends RunResult {
  readonly follow: {
    /** `null` if the pull request could not be read. */
    readonly state: PullRequest["state"] | null
    readonly revisions: number
    readonly replies: number
  }
}

/** What is known so far, which the result needs however the command ends. */
interface Progress {
  runDir: string | null
  pull: PullRequest | null
  revisions: number
  replies: number
}

/** In seconds. The wait doubles for as long as nothing happens. */
const waits = { shortest: 2, longest: 60 }
const mostPushRaces = 3

const findTarget = Effect.fnUntraced(function* ({ cwd = ".", run, pr }: FollowRequest, progress: Progress) {
  if (run === undefined && pr !== undefined) {
    const layout = yield* locate(resolve(cwd))
    return { layout, folder: (yield* nearestProject(layout.checkout, cwd)).folder, reference: pr }
  }
  if (run === undefined || pr !== undefined) return yield* badFlags("Give either a run or --pr <number or URL>.")
  const dir = (progress.runDir = yield* findRun(cwd, run))
  const checkpoint = yield* readCheckpoint(dir)
  const reference = /(\d+)\/?$/.exec(revisionOf(checkpoint).delivery?.pullRequest ?? "")?.[1]
  if (reference === undefined) {
    return yield* badFlags(`This run has no pull request. To open one: ${resumeCommand(dir)} --open-pr`)
  }
  if (checkpoint.status === "discarded") return yield* badFlags(`This run was discarded. Use --pr ${reference}.`)
  return {
    layout: yield* layoutOfRun(dir, checkpoint.checkout),
    folder: checkpoint.options.configFolder ?? "",
    reference,
  }
})

/** A push to a pull request that was merged during the revision would bring its branch back, and open another. */
const pushingOnlyIfOpen = (read: Effect.Effect<PullRequest, Failure>): Layer.Layer<Upstream, never, Upstream> =>
  Layer.effect(
    Upstream,
    Upstream.useSync((upstream) => ({
      ...upstream,
      push: Effect.fnUntraced(function* (request) {
        const { state, url } = yield* read
        if (state === "open") return yield* upstream.push(request)
        const message = `${url} was ${state} during the revision, so nothing was pushed. The commit is on the run's branch.`
        return yield* diagnostic({ _tag: "Refused" }, message)
      }),
    })),
  )

/** Gives the result of the revision that stopped it, or `null` if none did. */
const followUntilDone = Effect.fnUntraced(function* <R, Provided>(
  { layout, folder, reference }: { readonly layout: Layout; readonly folder: string; readonly reference: string },
  once: boolean,
  custom: Customisation<R, Provided>,
  progress: Progress,
) {
  const pullRequests = yield* PullRequests
  const locks = yield* Locks
  const listener = yield* Listener
  const read = pullRequests.read(reference)
  const replied = new Set<string>()
  const told = new Set<string>()
  let failed: RunResult | null = null
  let pushRaces = 0
  let hasTakenAll = false

  const notice = Effect.fnUntraced(function* (text: string) {
    if (told.has(text)) return
    told.add(text)
    listener({ _tag: "Notice", text, at: yield* Clock.currentTimeMillis }, basename(progress.runDir ?? ""))
  })

  /** Gives the result if following has to stop, and otherwise "busy". */
  const revise = Effect.fnUntraced(function* (pull: PullRequest, run: string, revision?: RevisionRequest) {
    const result = yield* resumeWithRevision({ run }, custom, revision).pipe(
      Effect.provideService(RunOverrides, pushingOnlyIfOpen(read)),
    )
    if (result.status === "failed") failed = result
    if (hasEnded(result)) return "busy"
    if (result.failure?.reason !== "PushFailed" || ++pushRaces > mostPushRaces) return result
    // If someone pushed during the revision, a resume takes their commits in.
    const tip = yield* Effect.option((yield* Upstream).fetch(pull.head.branch))
    const { delivery } = revisionOf(yield* readCheckpoint(run))
    return Option.exists(tip, ({ commit }) => commit !== delivery?.pushed) ? "busy" : result
  })

  const act = Effect.gen(function* () {
    const pull = (progress.pull = yield* read)
    const runDir = (progress.runDir ??= yield* findRunOf(layout, pull))
    if (pull.state !== "open") return null
    if (!once && runDir !== null && (yield* locks.isRunHeld(runDir))) return "idle"
    const checkpoint = runDir === null ? null : yield* readCheckpoint(runDir)
    const mayRevise = failed === null && !(once && hasTakenAll)
    const action = yield* nextAction({ pull, checkpoint, replied, mayRevise, notice })

    if (action._tag === "Wait") return once || failed !== null ? failed : "idle"
    if (action._tag === "Resume") return yield* revise(pull, runDir ?? "")
    if (action._tag === "Revise") {
      progress.runDir ??= yield* createRunFor(pull, action.tips, folder, custom.workflow !== undefined)
      progress.revisions++
      hasTakenAll = !action.isPartial
      return yield* revise(pull, progress.runDir, action.revision)
    }
    for (const reply of action.replies) {
      yield* pullRequests.reply(pull.number, reply)
      for (const key of reply.keys) replied.add(key)
      progress.replies++
    }
    if (action._tag === "Reply") return "busy"
    const message = `There is more to do on ${oneLine(pull.url)}, and it has had its ${action.limit} round(s). Raise limits.followRounds, or use "specship revise".`
    return yield* restate(diagnostic({ _tag: "LoopExhausted", gates: ["follow"] }, message), { phase: "follow" })
  })

  /** Waiting is what this command is for, so an outage or a rate limit does not end it. */
  const waitOut = Effect.fnUntraced(function* (failure: Failure) {
    if (once || failure.reason._tag !== "RetriesExhausted" || !(failure.cause instanceof Retryable))
      return yield* failure
    yield* notice(`${failure.cause.message} Waiting for that to clear.`)
    yield* Effect.sleep(Math.max(failure.cause.retryAfterMs ?? 0, waits.longest * 1000))
    return "busy" as const
  })

  for (let wait = waits.shortest; ;) {
    // Two processes that follow one pull request take turns, and the second finds the work done.
    const lock = locks.holding(`follow ${/(\d+)\D*$/.exec(reference)?.[1]}`)
    const next = yield* Effect.catch(lock(act), waitOut)
    if (next !== "idle" && next !== "busy") return next
    if (next === "idle") {
      yield* notice(`Following ${oneLine(progress.pull?.url ?? "")} until it is merged or closed. Ctrl-C stops.`)
      yield* Effect.sleep(wait * 1000)
    }
    wait = next === "idle" ? Math.min(wait * 2, waits.longest) : waits.shortest
  }
})

const resultAfter = Effect.fnUntraced(function* (
  { runDir, pull, revisions, replies }: Progress,
  ending: RunResult | Failure | null,
): Effect.fn.Return<FollowResult> {
  const follow = { state: pull?.state ?? null, revisions, replies }
  const run = runDir === null ? null : (yield* describeRun(runDir)).result
  const known = run ?? { ...emptyResult, status: "succeeded" as const }
  const failure = ending === null || "status" in ending ? null : summarize(ending, "input")
  const result =
    ending !== null && "status" in ending
      ? ending
      : { ...known, ...(failure && { status: statusAfter(failure), failure }) }
  return { ...result, pullRequest: pull?.url ?? result.pullRequest, follow }
})

/**
 * Keeps a pull request moving until it is merged or closed: each revision takes its new comments, failed CI and
 * conflict, and each comment gets a reply. It does not fail: how it ended is in the result.
 */
export const follow = <R = never, Provided = never>(
  request: FollowRequest,
  custom: Customisation<R, Provided> = {},
): Effect.Effect<FollowResult, never, Unprovided<R, Provided>> =>
  Effect.suspend(() => {
    const progress: Progress = { runDir: null, pull: null, revisions: 0, replies: 0 }
    const following = Effect.gen(function* () {
      const target = yield* findTarget(request, progress)
      const { settings } = yield* configFor(custom, { checkout: target.layout.checkout, folder: target.folder }, false)
      const services = servicesOutsideRun(target.layout, { ...custom, settings })
      return yield* Effect.provide(followUntilDone(target, request.once ?? false, custom, progress), services)
    })
    return unlessPaused(following).pipe(
      catchFailure((failure) => failure),
      Effect.flatMap((ending) => resultAfter(progress, ending)),
    )
  })
