import { mask } from "@specship/core/internal"
import { Context, RegExp as Pattern } from "effect"

const mostKnown = 2000
/** A longer value is masked by its pieces, which keeps the pattern within what the engine compiles. */
const pieces = /.{4,200}/g

/** A key is also known line by line, because a diff or a log puts something in front of each line. */
const formsOf = (value: string): ReadonlyArray<string> => {
  const lines = value.split(/\r?\n|\\n/)
  const parts = lines.length === 1 ? lines : lines.filter((line) => line.length >= 16 && !line.includes("-----"))
  return parts.flatMap((part) => part.trim().match(pieces) ?? [])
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
