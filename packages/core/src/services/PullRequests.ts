import { Context, type Effect } from "effect"
import type { Failure } from "../failures.ts"

export interface PullRequest {
  readonly number: number
  readonly url: string
  readonly state: "open" | "merged" | "closed"
  readonly head: { readonly branch: string; readonly commit: string }
  readonly base: { readonly branch: string; readonly commit: string }
  /** `null` until the forge has worked it out. */
  readonly mergeable: boolean | null
}

/** Something on a pull request that asks for a change. */
export interface ChangeRequest {
  /** Names it for good, in replies and in commits. It has no white space. */
  readonly key: string
  readonly heading: string
  /** From outside. Hidden text is removed, and secrets are not masked yet. */
  readonly text: string
}

export interface CommentPlace {
  readonly url: string
  /** The review thread that it is in, if any. */
  readonly thread: number | null
}

export interface Conversation {
  /** The open comments of writers and of the bots in `follow.bots` that have no reply from specship. */
  readonly requests: ReadonlyArray<ChangeRequest>
  /** The keys of specship's replies. */
  readonly answered: ReadonlySet<string>
  /** Of every comment, by key. */
  readonly places: ReadonlyMap<string, CommentPlace>
  readonly notices: ReadonlyArray<string>
}

const failure = /\b(?:FAIL(?:ED|URE)?|not ok|panicked|Traceback)\b|[eE]rror\b|[✖✗×]/
const passingTest = /^(?:[\d:.T-]+Z)?\s*(?:[✓✔√]|ok \d|PASS\b|--- PASS|=== RUN|# Subtest)|\.\.\. ok$| PASSED\b/

/** Whether a line of a CI log may report a failure. Many tests that pass have "error" in their name. */
export const reportsFailure = (line: string): boolean => failure.test(line) && !passingTest.test(line)

export interface FailedCheck {
  readonly name: string
  /** What the CI service says about it, and its log, cleaned like a comment. A long log is shortened. Either may be empty. */
  readonly details: Effect.Effect<{ readonly summary: string; readonly log: string }, Failure>
}

export interface PullRequestReply {
  readonly thread: number | null
  readonly text: string
  /** What it answers. They come back in `Conversation.answered`. */
  readonly keys: ReadonlyArray<string>
}

/** What `follow` reads and writes on the forge. Reading what has not changed should cost no rate limit. */
export class PullRequests extends Context.Service<
  PullRequests,
  {
    /** By number or URL. Fails if its branch is not on the remote that this clone pushes to. */
    readonly read: (reference: string) => Effect.Effect<PullRequest, Failure>
    /** `null` unless a writer or a bot opened it. */
    readonly description: (
      number: number,
    ) => Effect.Effect<{ readonly title: string; readonly text: string } | null, Failure>
    readonly conversation: (number: number) => Effect.Effect<Conversation, Failure>
    readonly checks: (
      commit: string,
    ) => Effect.Effect<
      { readonly failed: ReadonlyArray<FailedCheck>; readonly notices: ReadonlyArray<string> },
      Failure
    >
    /** Posts it once, also if the forge's answer is lost. */
    readonly reply: (number: number, reply: PullRequestReply) => Effect.Effect<void, Failure>
  }
>()("specship/core/PullRequests") {}
