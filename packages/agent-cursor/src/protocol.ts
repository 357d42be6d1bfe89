// What parent and child say to each other. The child takes only the types, and so never loads Effect.
import { type Access, type ModelChoice, Usage } from "@specship/core/internal"
import { Schema } from "effect"

export interface CursorSettings {
  readonly sandbox: boolean | { readonly allowHosts: ReadonlyArray<string> }
  readonly autoReview: boolean
}

export interface CursorCloudSettings {
  /** The remote's `https://` address as Cursor knows it. By default it is worked out from the remote's URL. */
  readonly repository?: string
}

export interface Turn {
  readonly role: string
  readonly access: Access
  readonly prompt: string
  readonly model: ModelChoice
  readonly sandbox: boolean
  readonly autoReview: boolean
  /** Whether the SDK may reconnect by itself in the middle of a run. */
  readonly reconnect: boolean
  /** The file that the `sessionStart` hook writes. */
  readonly marker: string
}

export interface CloudStart {
  readonly agentId: string
  readonly role: string
  readonly prompt: string
  readonly model: ModelChoice
  readonly repository: string
  readonly branch: string
}

type CloudCall =
  | { readonly _tag: "StartCloud"; readonly start: CloudStart }
  | { readonly _tag: "FindCloud" | "StopCloud"; readonly agentId: string }
  /** Answers when the run ends, or else after `seconds`. */
  | { readonly _tag: "WatchCloud"; readonly agentId: string; readonly seconds: number }

export type Call =
  | CloudCall
  | { readonly _tag: "ListModels" | "Identify" | "WarmSandbox" | "Wait" }
  | { readonly _tag: "Send"; readonly turn: Turn }

export interface Request {
  readonly call: Call
  /** Without it the SDK takes its stored login. The empty string asks it to use no key at all. */
  readonly apiKey: string | undefined
  /** A folder for the SDK's store. */
  readonly tempDir: string
}

const Strings = Schema.Array(Schema.String)

export const Catalogue = Schema.Array(
  Schema.Struct({
    id: Schema.String,
    aliases: Schema.optional(Strings),
    parameters: Schema.optional(
      Schema.Array(Schema.Struct({ id: Schema.String, values: Schema.Array(Schema.Struct({ value: Schema.String })) })),
    ),
    variants: Schema.optional(
      Schema.Array(
        Schema.Struct({
          params: Schema.Array(Schema.Struct({ id: Schema.String, value: Schema.String })),
          isDefault: Schema.optional(Schema.Boolean),
        }),
      ),
    ),
  }),
)
export type Catalogue = typeof Catalogue.Type

export const RunEnding = Schema.Struct({
  status: Schema.String,
  text: Schema.String,
  error: Schema.NullOr(Schema.Struct({ message: Schema.String, code: Schema.optional(Schema.String) })),
})
export type RunEnding = typeof RunEnding.Type

export const CloudRun = Schema.Struct({
  ...RunEnding.fields,
  /** The branches that Cursor says it has pushed. */
  branches: Strings,
  /** Of the whole run so far. */
  usage: Schema.NullOr(Usage),
})
export type CloudRun = typeof CloudRun.Type

export const Outcome = Schema.Struct({
  ...RunEnding.fields,
  hooksLoaded: Schema.Boolean,
  /** The model's work reached the child, or the run finished. */
  began: Schema.Boolean,
})
export type Outcome = typeof Outcome.Type

/** What each call answers with. The cloud's calls give `null` if Cursor has no such agent. */
export const answers = {
  ListModels: Catalogue,
  Identify: Schema.Unknown,
  WarmSandbox: Schema.Unknown,
  Send: Schema.Unknown,
  Wait: Outcome,
  StartCloud: Schema.Unknown,
  FindCloud: Schema.NullOr(CloudRun),
  WatchCloud: Schema.NullOr(CloudRun),
  StopCloud: Schema.NullOr(CloudRun),
}

export type AnswerTo<C extends Call> = (typeof answers)[C["_tag"]]["Type"]

/** The fields of a `CursorSdkError`. */
export const SdkError = Schema.Struct({
  name: Schema.String,
  message: Schema.String,
  isRetryable: Schema.Boolean,
  code: Schema.optionalKey(Schema.String),
  status: Schema.optionalKey(Schema.Finite),
  requestId: Schema.optionalKey(Schema.String),
  retryAfterMs: Schema.optionalKey(Schema.Finite),
})
export type SdkError = typeof SdkError.Type

export const ChildMessage = Schema.TaggedUnion({
  ToolCall: { kind: Schema.Literals(["read", "write", "shell", "other"]), summary: Schema.String, paths: Strings },
  Usage: { usage: Usage },
  Details: { details: Schema.Record(Schema.String, Schema.Json) },
  Answered: { value: Schema.Unknown },
  Threw: { error: SdkError },
})
export type ChildMessage = typeof ChildMessage.Type
