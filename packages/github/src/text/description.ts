import { hash } from "node:crypto"
import { clip } from "@specship/core/internal"
import { diff3Merge } from "node-diff3"

/** GitHub's limit, in characters. */
const longestBody = 65_536
const hashLength = 4
/** For the marker's own words, and the note that says a text was cut. */
const reserved = 120

/** The last line of a description. It holds a hash of each line that specship offered, to tell them from people's. */
const marker = /\n{0,2}<!-- specship:(?<draft>draft:)?(?<hashes>[A-Za-z\d+/]*) -->/

/** Each line has the blank lines before it, which would otherwise mislead the merge. */
const linesOf = (text: string): Array<string> =>
  `\n\n${text}`.split(/(?<=\S[^\S\n]{0,20})(?=\n)/).filter((line) => line.trim())
const hashOf = (line: string): string => hash("sha256", line.trim(), "base64").slice(0, hashLength)

const hashesIn = (body: string): ReadonlyArray<string> | null =>
  marker.exec(body)?.groups?.hashes?.match(/.{4}/g) ?? null

/** The lines of a description that specship wrote, each with the line breaks before it. */
export const ownLines = (body: string): ReadonlyArray<string> => {
  const hashes = hashesIn(body)
  return linesOf(body.replaceAll("\r\n", "\n")).filter((line) => hashes?.includes(hashOf(line)))
}

/** Whether specship made the pull request a draft. One that a person made a draft stays so. */
export const isOwnDraft = (body: string): boolean => marker.exec(body)?.groups?.draft !== undefined

const clipToFit = (text: string, room: number): string => {
  let limit = room - reserved
  for (;;) {
    const cut = clip(text, Math.max(limit, 0))
    const excess = cut.length + linesOf(cut).length * hashLength + reserved - room
    if (excess <= 0 || limit <= 0) return cut
    limit = Math.min(limit, cut.length) - Math.ceil(excess / 2)
  }
}

/** A three-way merge by line. Where both sides changed the same lines, both stay. People's come first only at the top. */
const merge = (offered: string, earlier: ReadonlyArray<string>, current: string): string => {
  const [ours, theirs] = [linesOf(offered), linesOf(current)]
  const hashes = diff3Merge(ours.map(hashOf), earlier, theirs.map(hashOf)).flatMap(({ ok = [], conflict }) => {
    if (conflict === undefined) return ok
    const { a: offers, o: before, b: kept } = conflict
    const notRemoved = offers.filter((line) => !before.includes(line) || kept.includes(line))
    const added = kept.filter((line) => !before.includes(line))
    return conflict.bIndex === 0 ? [...added, ...notRemoved] : [...notRemoved, ...added]
  })
  const [ourTexts, theirTexts] = [Map.groupBy(ours, hashOf), Map.groupBy(theirs, hashOf)]
  const texts = hashes.map((line) => ourTexts.get(line)?.shift() ?? theirTexts.get(line)?.shift() ?? "")
  return texts.join("").replace(/^\n+/, "")
}

/** The description to publish: `text` in place of what specship wrote in `existing`, and all that people did kept. */
export const mergeDescription = (text: string, existing: string, isDraft: boolean): string => {
  const body = existing.replaceAll("\r\n", "\n")
  const earlier = hashesIn(body)
  const current = body.replace(marker, "")
  const isOwn = (line: string): boolean => earlier?.includes(hashOf(line)) === true
  const room = linesOf(current).reduce((left, line) => (isOwn(line) ? left : left - line.length), longestBody)
  const offered = clipToFit(text.replaceAll("\r\n", "\n"), room)
  const merged = earlier === null ? [current, offered].filter(Boolean).join("\n\n") : merge(offered, earlier, current)
  const hashes = linesOf(offered).map(hashOf).join("")
  const whole = `${merged}\n\n<!-- specship:${isDraft ? "draft:" : ""}${hashes} -->`
  return whole.length > longestBody ? existing : whole
}
