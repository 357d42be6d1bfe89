import { Effect } from "effect"
import type { Diagnostic } from "../failures.ts"
import type { SpecSource } from "../record/Checkpoint.ts"
import { Forge } from "../services/Forge.ts"
import { decodeSpec, type Spec } from "../spec/index.ts"
import { oneLine } from "../text/plain.ts"

export interface SpecInput {
  readonly bytes: Uint8Array
  readonly spec: Spec
}

export const specInput = (bytes: Uint8Array, name: string): Effect.Effect<SpecInput, Diagnostic> =>
  Effect.map(decodeSpec(bytes, name), (spec) => ({ bytes, spec }))

export const inlineName = "(inline)"

/** A text with no name. If it has no heading either, its first words are its title. */
export const inlineSpec = Effect.fnUntraced(function* (text: string): Effect.fn.Return<SpecInput, Diagnostic> {
  const { bytes, spec } = yield* specInput(Buffer.from(text), inlineName)
  if (spec.title !== inlineName) return { bytes, spec }
  const prose = spec.text.replace(/^---\n[^]*?\n---\n/, "")
  const line = oneLine(/[^\s#>*-].*/.exec(prose)?.[0] ?? inlineName)
  // It is cut between words, since part of a secret would not be masked.
  const title = /^.{1,72}(?= |$)/u.exec(line)?.[0] ?? line.slice(0, 256).toWellFormed()
  return { bytes, spec: { ...spec, title: title.replace(/[.。]$/, "") || inlineName } }
})

export const readIssue = Effect.fnUntraced(function* (reference: string) {
  const { number, url, title, markdown, notices = [] } = yield* (yield* Forge).issue(reference)
  const { bytes, spec } = yield* specInput(Buffer.from(markdown), url)
  return {
    source: { _tag: "Issue", number, url, ...(notices.length > 0 && { notices }) } satisfies SpecSource,
    bytes,
    spec: { ...spec, title },
  }
})
