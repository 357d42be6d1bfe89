import { encodingOf } from "../encodingOf.ts"

/** Reads the output of `git config --list -z`. */
export const parseConfig = (output: string): ReadonlyArray<readonly [string, string]> =>
  output
    .split("\0")
    .slice(0, -1)
    .map((entry) => {
      const [key = "", ...value] = entry.split("\n")
      return [key, value.join("\n")]
    })

const textOf = (bytes: Buffer): string =>
  encodingOf(bytes) === "utf-8" ? bytes.toString() : new TextDecoder(encodingOf(bytes)).decode(bytes)

/** Reads the output of `git cat-file --batch`. */
export const parseBlobs = (output: Buffer): ReadonlyArray<string | null> => {
  const blobs: Array<string | null> = []
  for (let offset = 0; offset < output.length;) {
    const start = output.indexOf("\n", offset) + 1
    const [, type, size] = /^[0-9a-f]+ (\w+) (\d+)\n$/.exec(output.toString("utf8", offset, start)) ?? []
    blobs.push(type === "blob" ? textOf(output.subarray(start, start + Number(size))) : null)
    offset = size === undefined ? start : start + Number(size) + 1
  }
  return blobs
}
