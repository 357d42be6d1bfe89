import { RegExp as Pattern } from "effect"

export const mask = "[redacted]"

/** Masks values in a stream of bytes, which need not be text. Each call gives the bytes that are safe to write. */
export interface Masker {
  /** Holds back the last bytes if they may be the start of a value that goes on in the next chunk. */
  readonly push: (chunk: Buffer) => Buffer
  readonly end: () => Buffer
}

/** Where the text ends in the start of the value, or else its length. */
const unfinishedAt = (text: string, value: string): number => {
  const first = value.charAt(0)
  let at = text.indexOf(first, text.length - value.length + 1)
  while (at !== -1 && !value.startsWith(text.slice(at))) at = text.indexOf(first, at + 1)
  return at === -1 ? text.length : at
}

export const maskerOf = (values: ReadonlyArray<string>): Masker => {
  if (values.length === 0) return { push: (chunk) => chunk, end: () => Buffer.alloc(0) }
  // In Latin-1, one byte is one character.
  const forms = values.map((value) => Buffer.from(value).toString("latin1")).toSorted((a, b) => b.length - a.length)
  const pattern = new RegExp(forms.map(Pattern.escape).join("|"), "g")
  let rest = ""
  const release = (text: string, limit: number): Buffer => {
    const across = text.matchAll(pattern).find((match) => match.index + match[0].length > limit)
    const end = Math.min(limit, across?.index ?? limit)
    rest = text.slice(end)
    return Buffer.from(text.slice(0, end).replaceAll(pattern, mask), "latin1")
  }
  return {
    push: (chunk) => {
      const text = rest + chunk.toString("latin1")
      return release(text, Math.min(...forms.map((form) => unfinishedAt(text, form))))
    },
    end: () => release(rest, rest.length),
  }
}

export const maskText = (masker: Masker, text: string): string =>
  Buffer.concat([masker.push(Buffer.from(text)), masker.end()]).toString()
