/** Reads the output of `git config --list -z`. */
export const parseConfig = (output: string): ReadonlyArray<readonly [string, string]> =>
  output
    .split("\0")
    .slice(0, -1)
    .map((entry) => {
      const [key = "", ...value] = entry.split("\n")
      return [key, value.join("\n")]
    })

/** Reads the output of `git cat-file --batch`. */
export const parseBlobs = (output: Buffer): ReadonlyArray<string | null> => {
  const blobs: Array<string | null> = []
  for (let offset = 0; offset < output.length;) {
    const start = output.indexOf("\n", offset) + 1
    const [, type, size] = /^[0-9a-f]+ (\w+) (\d+)\n$/.exec(output.toString("utf8", offset, start)) ?? []
    blobs.push(type === "blob" ? output.toString("utf8", start, start + Number(size)) : null)
    offset = size === undefined ? start : start + Number(size) + 1
  }
  return blobs
}
