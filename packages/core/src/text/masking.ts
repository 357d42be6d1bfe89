import { RegExp as Pattern } from "effect"

export const mask = "[redacted]"

/** Masks values in a stream of bytes, which need not be text. Each call gives the bytes that are safe to write. */
export interface Masker {
  /** Holds back the last bytes, since a value may go on in the next chunk. */
  readonly push: (chunk: Buffer) => Buffer
  readonly end: () => Buffer
}

export const maskerOf = (values: ReadonlyArray<string>): Masker => {
  if (values.length === 0) return { push: (chunk) => chunk, end: () => Buffer.alloc(0) }
  // In Latin-1, one byte is one character.
  const forms = values.map((value) => Buffer.from(value).toString("latin1")).toSorted((a, b) => b.length - a.length)
  const pattern = new RegExp(forms.map(Pattern.escape).join("|"), "g")
  let rest = ""
  const release = (text: string, heldBack: number): Buffer => {
    const limit = Math.max(0, text.length - heldBack)
    const across = text.matchAll(pattern).find((match) => match.index + match[0].length > limit)
    const end = Math.min(limit, across?.index ?? limit)
    rest = text.slice(end)
    return Buffer.from(text.slice(0, end).replaceAll(pattern, mask), "latin1")
  }
  return {
    push: (chunk) => release(rest + chunk.toString("latin1"), forms[0]?.length ?? 0),
    end: () => release(rest, 0),
  }
}
