import type { Diagnostic } from "@specship/core/internal"
import { Effect } from "effect"
import { type Node, parseMarkdown, type Span, spanOf } from "./parseMarkdown.ts"

/** A comment, or what HTML takes for one. Left open, it hides all that follows. */
const comment = /<!--(?:-?>|[^]*?--!?>|(?<open>[^]*))|<[!?][^>]*>?/g

/** The label at the end of `[text][label]`, `[label][]` or `[label]`. */
const linkLabel = /\[((?:\\[^]|[^[\]\\])+)\](?:\[\])?$/

/** Labels match whatever their letter case and spacing. */
const keyOf = (label: string): string => label.trim().replaceAll(/\s+/g, " ").toLowerCase().toUpperCase()

/** The key of the definition that a token uses, if it uses one. */
const keysUsedBy = ({ token }: Node): ReadonlyArray<string> => {
  const isReference = ["link", "image", "footnoteReference"].includes(token.type)
  return isReference ? (linkLabel.exec(token.raw)?.slice(1).map(keyOf) ?? []) : []
}

const commentsIn = ({ token: { raw }, span }: Node, markdown: string): ReadonlyArray<Span> => {
  let [from, read] = [span[0], 0]
  return Array.from(raw.matchAll(comment), ({ index, groups, 0: text }) => {
    const [start, end] = spanOf(text, markdown, spanOf(raw.slice(read, index), markdown, from)[1])
    from = end
    read = index + text.length
    return [start, groups?.open === undefined ? end : markdown.length]
  })
}

/** The fence that a text's last code block lacks. Without it, the block would swallow whatever is put after the text. */
const missingFence = (last: Node | undefined): string => {
  if (last?.token.type !== "code" || last.token.codeBlockStyle === "indented") return ""
  const [first = "", ...rest] = last.token.raw.trim().split("\n")
  const opening = /^(?:`{3,}|~{3,})/.exec(first)?.[0]
  return opening === undefined || new RegExp(`^ {0,3}${opening}+$`).test(rest.at(-1) ?? "") ? "" : `\n${opening}`
}

/** Removes HTML comments and definitions that nothing uses, such as `[//]: # (note)`. Code is left as it is. */
export const withoutHiddenMarkup = Effect.fnUntraced(function* (
  markdown: string,
): Effect.fn.Return<string, Diagnostic> {
  const nodes = yield* parseMarkdown(markdown)
  const used = new Set(nodes.flatMap(keysUsedBy))

  let unusedNoteEnd = Infinity
  const hiddenIn = (node: Node): ReadonlyArray<Span> => {
    const { type, tag } = node.token
    const [start, end] = node.span
    // Of two definitions with one name, only the first is used.
    if (type === "def") return used.delete(keyOf(tag)) ? [] : [node.span]
    if (type === "footnoteDefinition" && !used.delete(keyOf(`^${tag}`))) {
      unusedNoteEnd = end
      return [node.span]
    }
    // A footnote in a quotation goes on in a next line that has no ">", where marked starts a new block.
    const isText = type === "paragraph" || node.token.codeBlockStyle === "indented"
    if (isText && /^[ \t]*\r?\n[ \t]*$/.test(markdown.slice(unusedNoteEnd, start))) return [node.span]
    return type === "html" ? commentsIn(node, markdown) : []
  }

  let shown = ""
  let offset = 0
  for (const [start, end] of nodes.flatMap(hiddenIn)) {
    shown += markdown.slice(offset, start)
    offset = Math.max(offset, end)
  }
  const rest = markdown.slice(offset)
  return rest === "" ? shown : `${shown}${rest}${missingFence(nodes.findLast(({ isTopLevel }) => isTopLevel))}`
})
