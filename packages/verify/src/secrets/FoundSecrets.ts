import { mask } from "@specship/core/internal"
import { Context, RegExp as Pattern } from "effect"
import { secretLinesOf } from "./secretValues.ts"

const mostKnown = 2000
/** A longer value is masked by its pieces, which keeps the pattern within what the engine compiles. */
const pieces = /.{4,200}/gs

const formsOf = (value: string): ReadonlyArray<string> => {
  const lines = secretLinesOf(value)
  // The last piece of a long key could be no more than its footer.
  const parts = lines.length > 0 && value.length > 200 ? lines : [value.trim(), ...lines]
  return parts.flatMap((part) => part.match(pieces) ?? [])
}

export class SecretSet {
  readonly #values = new Set<string>()
  #pattern: RegExp | undefined

  add(value: string): void {
    for (const form of formsOf(value)) {
      if (this.#values.has(form)) continue
      this.#values.add(form)
      this.#pattern = undefined
    }
    for (const oldest of this.#values) {
      if (this.#values.size <= mostKnown) break
      this.#values.delete(oldest)
    }
  }

  maskIn(text: string): string {
    if (this.#values.size === 0) return text
    this.#pattern ??= new RegExp(
      [...this.#values]
        .toSorted((one, other) => other.length - one.length)
        .map(Pattern.escape)
        .join("|"),
      "g",
    )
    return text.replaceAll(this.#pattern, mask)
  }
}

/** The values found so far. The verifier adds to them and `Secrets` masks them, for every run in the process. */
export const FoundSecrets = Context.Reference<SecretSet>("specship/verify/FoundSecrets", {
  defaultValue: () => new SecretSet(),
})
