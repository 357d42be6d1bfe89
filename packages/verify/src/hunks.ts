export interface Sides {
  /** The patch's removed and unchanged lines. */
  readonly before: string
  /** Its added and unchanged lines, each at its line number in the new file. The lines between hunks are empty. */
  readonly after: string
}

/** The text on both sides of one file's patch. For an added or a deleted file, that is all of it. */
export const sidesOf = (patch: string): Sides => {
  const before: Array<string> = []
  const after: Array<string> = []
  let inHunk = false
  for (const line of patch.split("\n")) {
    const sign = line.charAt(0)
    if (sign === "@") {
      inHunk = true
      const start = Number(/\+(\d+)/.exec(line)?.[1])
      while (after.length < start - 1) after.push("")
    } else if (sign === "d") inHunk = false
    else if (inHunk) {
      if (sign === " " || sign === "-") before.push(line.slice(1))
      if (sign === " " || sign === "+") after.push(line.slice(1))
    }
  }
  return { before: before.join("\n"), after: after.join("\n") }
}

export const addsLines = (patch: string): boolean => /^\+(?!\+\+)/m.test(patch)
