// GitHub's footnotes, which marked does not know.
import { nestedBlocks } from "@specship/core/internal"
import type { MarkedOptions, TokenizerExtensionFunction } from "marked"

const mark = String.raw`\[\^((?:\\.|[^\s[\]\\])+)\]`
const opening = String.raw` {0,3}${mark}:[ \t]*`
const reference = new RegExp(`^${mark}`)
const nextOpening = new RegExp(String.raw`(?<=\n)${opening}`)
const nextOuterOpening = new RegExp(String.raw`(?<=\n)${mark}:`)
/** Its first line and all that may go on from it: indented lines, and others if no blank line comes before them. */
const longestDefinition = new RegExp(
  String.raw`^${opening}(?<body>[^\n]*(?:\n(?:[ \t]*\n)*(?: {4}| {0,3}\t)[^\n]*|\n(?!${opening}|[ \t]*(?:\n|$))[^\n]*)*)`,
)

/** A definition ends where a list item with the same text would. */
const definition: TokenizerExtensionFunction = function (source) {
  const found = longestDefinition.exec(source)
  if (found === null) return undefined
  const [list] = nestedBlocks(`-   ${found.groups?.body || "_"}`)
  const item = list?.type === "list" ? list.items[0] : undefined
  const lines = item?.raw.trimEnd().split("\n").length ?? 1
  const raw = found[0].split("\n", lines).join("\n")
  const text = raw.slice(found[0].length - (found.groups?.body ?? "").length).replaceAll(/^(?: {4}| {0,3}\t)/gm, "")
  return { type: "footnoteDefinition", raw, tag: found[1], tokens: this.lexer.blockTokens(text) }
}

const mention: TokenizerExtensionFunction = (source) => {
  const found = reference.exec(source)
  return found === null ? undefined : { type: "footnoteReference", raw: found[0], tag: found[1] }
}

/** The text before the next definition. */
export const untilFootnote = (source: string): string => source.slice(0, nextOpening.exec(source)?.index)

/** The same for a list, in which an indented definition belongs to the item. */
export const untilOuterFootnote = (source: string): string => source.slice(0, nextOuterOpening.exec(source)?.index)

export const footnotes: NonNullable<MarkedOptions["extensions"]> = {
  renderers: {},
  childTokens: {},
  block: [definition],
  startBlock: [(source) => nextOpening.exec(source)?.index],
  inline: [mention],
}
