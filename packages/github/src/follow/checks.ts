import { type Failure, oneLine } from "@specship/core/internal"
import { Effect, Schema } from "effect"
import { fullName } from "../connection/address.ts"
import type { Api, Call } from "../connection/Api.ts"
import type { Rejected } from "../connection/Rejected.ts"
import { visibleCharacters } from "../text/visibleCharacters.ts"
import { visibleLog } from "../text/visibleLog.ts"
import { visibleMarkdown } from "../text/visibleMarkdown.ts"
import { shortenLog } from "./shortenLog.ts"

const Text = Schema.optional(Schema.NullOr(Schema.String))
/** A check run, or a job of GitHub Actions, or a workflow's run. */
const Run = Schema.Struct({
  id: Schema.Finite,
  name: Text,
  conclusion: Text,
  details_url: Text,
  workflow_id: Schema.optional(Schema.Finite),
  output: Schema.optional(
    Schema.Struct({ title: Text, summary: Text, text: Text, annotations_count: Schema.optional(Schema.Int) }),
  ),
})
type Run = typeof Run.Type
const Status = Schema.Struct({ context: Schema.String, state: Schema.String, description: Text })
const Annotation = Schema.Struct({ path: Text, start_line: Schema.optional(Schema.Int), message: Text })

type Reading<A> = Effect.Effect<A, Failure | Rejected>
interface Details {
  readonly summary: string
  readonly log: string
}
interface Checks {
  readonly failed: ReadonlyArray<{ readonly name: string; readonly details: Reading<Details> }>
  readonly notices: ReadonlyArray<string>
}

const mostAnnotations = 50

/** A cancelled or skipped run says nothing about the code. */
const hasFailed = ({ conclusion }: Run): boolean => conclusion === "failure" || conclusion === "timed_out"

/** The job that runs `follow` is a check of the pull request too. */
const isOwnJob = ({ name }: Run): boolean => name === "specship-follow"

const callOf = (api: Api, path: string, permission: string, parameters: Call["parameters"], listIn?: string): Call => ({
  route: `GET /repos/{owner}/{repo}${path}`,
  parameters,
  subject: `the CI results of ${fullName(api.target)}`,
  permission,
  listIn,
  polled: listIn !== undefined,
})

const summaryOf = (parts: ReadonlyArray<string | null | undefined>): Effect.Effect<string> =>
  Effect.forEach(parts, (part) => Effect.orElseSucceed(visibleMarkdown(part ?? ""), () => "")).pipe(
    Effect.map((shown) => shown.filter(Boolean).join("\n\n")),
  )

/** Only GitHub Actions has logs, and they expire. A failure is worth acting on without one. */
const detailsOf = Effect.fnUntraced(function* (api: Api, { id, output, details_url: url }: Run) {
  const annotate = callOf(api, "/check-runs/{check_run_id}/annotations", "Checks: read", { check_run_id: id })
  const annotations = output?.annotations_count
    ? yield* Effect.catchTag(api.list(annotate, Annotation, mostAnnotations), "Rejected", () => Effect.succeed([]))
    : []
  const job = Number(/\/job\/(\d+)/.exec(url ?? "")?.[1] ?? id)
  const log = yield* api
    .getText({ ...callOf(api, "/actions/jobs/{job_id}/logs", "Actions: read", { job_id: job }), shorten: shortenLog })
    .pipe(Effect.orElseSucceed(() => ""))
  const marks = annotations.slice(0, mostAnnotations).map((it) => `${it.path}:${it.start_line}: ${it.message}`)
  return { summary: yield* summaryOf([output?.title, output?.summary, output?.text, ...marks]), log: visibleLog(log) }
})

/** For a token that may not read check runs, such as a fine-grained one. */
const listJobs = Effect.fnUntraced(function* (api: Api, commit: string) {
  const runs = yield* api.list(
    callOf(api, "/actions/runs", "Actions: read", { head_sha: commit }, "workflow_runs"),
    Run,
  )
  // They come newest first, and only a workflow's latest run counts.
  const latest = [...Map.groupBy(runs, (run) => run.workflow_id ?? run.id).values()].flatMap(([run]) => run ?? [])
  const jobs = yield* Effect.forEach(latest, (run) =>
    hasFailed(run)
      ? api.list(callOf(api, "/actions/runs/{run_id}/jobs", "Actions: read", { run_id: run.id }, "jobs"), Run)
      : Effect.succeed([run]),
  )
  return jobs.flat()
})

/** Reads CI again and again. A source that the token may not read is asked once, since a refusal has no ETag. */
export const checksReader = (): ((api: Api, commit: string) => Reading<Checks>) => {
  const denied = new Set<string>()
  const ifAllowed = <A>(source: string, read: Reading<ReadonlyArray<A>>): Reading<ReadonlyArray<A> | null> =>
    denied.has(source)
      ? Effect.succeed(null)
      : Effect.catchTag(read, "Rejected", (rejected) => {
          if (rejected.status === 403)
            return Effect.as(
              Effect.sync(() => denied.add(source)),
              null,
            )
          // GitHub may not know a commit that was only just pushed.
          return [404, 422].includes(rejected.status) ? Effect.succeed([]) : Effect.fail(rejected)
        })

  return Effect.fnUntraced(function* (api, ref) {
    const checkRuns = api.list(callOf(api, "/commits/{ref}/check-runs", "Checks: read", { ref }, "check_runs"), Run)
    const statuses = api.list(
      callOf(api, "/commits/{ref}/status", "Commit statuses: read", { ref }, "statuses"),
      Status,
    )
    const runs = (yield* ifAllowed("checks", checkRuns)) ?? (yield* ifAllowed("actions", listJobs(api, ref))) ?? []
    const failedStatuses = (yield* ifAllowed("statuses", statuses))?.filter(({ state }) =>
      /^(failure|error)$/.test(state),
    )
    const failed = [
      ...runs
        .filter((run) => hasFailed(run) && !isOwnJob(run))
        .map((run) => ({ name: run.name ?? "", details: detailsOf(api, run) })),
      ...(failedStatuses ?? []).map(({ context, description }) => ({
        name: context,
        details: Effect.map(summaryOf([description]), (summary) => ({ summary, log: "" })),
      })),
    ]
    return {
      failed: failed.map(({ name, details }) => ({ name: oneLine(visibleCharacters(name)), details })),
      notices: [
        ...Array.from(
          denied,
          (source) => `This token may not read the repository's ${source}, so CI failures may be missed.`,
        ),
        ...(runs.some(({ conclusion }) => conclusion === "action_required")
          ? ["CI is waiting for someone to approve it on GitHub."]
          : []),
      ],
    }
  })
}
