import type { MarkedToken, Tokens } from "marked"
import type { Block } from "./Block.ts"
import { leadingId } from "./ids.ts"
import { maxDepth, outerBlocks, withoutComments } from "./markdown.ts"
import { tagOf } from "./tags.ts"
import {
  endsSentence,
  inlineLabelOf,
  itemText,
  labelOf,
  namesSection,
  typedBlocks,
  withoutCheckbox,
} from "./typedLines.ts"
import { holdsCriteria, isResultColumn, kindNamed } from "./vocabulary.ts"

/** Rewrites the HTML that people use for structure as the lines that they could have typed. */
const htmlAsTyped = (html: string): string =>
  withoutComments(html)
    .replaceAll(/<h([1-6])\b[^<>]*>/gi, (_, level: string) => `\n${"#".repeat(Number(level))} `)
    .replaceAll(/<summary\b[^<>]*>/gi, "\n■ ")
    .replaceAll(/<li\b[^<>]*>/gi, "\n- ")
    .replaceAll(/<\/(?:h[1-6]|summary|li|p)>/gi, "\n\n")
    .replaceAll(/<(\/?)details\b[^<>]*>/gi, "\n<$1details>\n")
    .replaceAll(/<\/?(?:[uo]l|p|div|b|strong|br|img|a)\b[^<>]*>/gi, "")

const rowText = (header: ReadonlyArray<Tokens.TableCell>, row: ReadonlyArray<Tokens.TableCell>): string => {
  const cells = row.map((cell, column) => ({ name: header[column]?.text ?? "", text: withoutComments(cell.text) }))
  const id = leadingId(`${cells[0]?.text}: _`)?.id
  const filled = cells.filter(
    ({ name, text }, column) =>
      /[\p{L}\p{N}]/u.test(withoutCheckbox(text)) &&
      !(column === 0 && (id !== undefined || /^(?:#|no\.?|id|番号|項番)$/i.test(name))),
  )
  const text = filled
    .map((cell) => (filled.length === 1 ? cell.text : `${cell.name.slice(0, 40)}: ${cell.text}`))
    .join("; ")
  return id === undefined || text === "" ? text : `${id}: ${text}`
}

/** Markdown counts an unindented label or "・" straight after an item as part of that item. People do not. */
const startsNewBlock = (line: string): boolean =>
  /^\S/.test(line) && (tagOf(line) ?? labelOf(line.trim()) ?? inlineLabelOf(line) ?? itemText(line)) !== null

const namesCriteria = (line: string): boolean => holdsCriteria(kindNamed(line)) && kindNamed(line) !== "expected"

function* itemBlocks(item: Tokens.ListItem, numbered: boolean, depth: number): Generator<Block> {
  const written = item.raw.split("\n")
  const nextBlock = written.findIndex((line, index) => index > 0 && startsNewBlock(line))
  const lines = item.text.split("\n").slice(0, nextBlock === -1 ? undefined : nextBlock)
  const text = withoutCheckbox(withoutComments(lines.join("\n")).trim())
  const [first = "", ...below] = text.split("\n")

  if (below.length > 0 && depth < maxDepth && (namesSection(first) || below.some(namesCriteria))) {
    yield { type: "nest", text: first, blocks: [...blocksOf(below.join("\n"), depth + 1)] }
  } else if (numbered && below.length === 0 && kindNamed(first) !== null) {
    yield { type: "heading", level: "plain", text: first }
  } else yield { type: "item", text }

  if (nextBlock !== -1) yield* typedBlocks(withoutComments(written.slice(nextBlock).join("\n")))
}

function* codeBlocks(code: Tokens.Code): Generator<Block> {
  if (code.codeBlockStyle === "indented" && itemText(code.text.trimStart()) !== null)
    return yield* typedBlocks(code.text)
  yield { type: "code", text: code.raw.trim() }
}

function* tokenBlocks(token: MarkedToken, depth: number): Generator<Block> {
  switch (token.type) {
    case "heading": {
      const text = withoutComments(token.text).trim()
      // A rule typed straight under a sentence or a "・" list makes it a heading in Markdown alone.
      const isAccident =
        !token.raw.trimStart().startsWith("#") &&
        token.depth === 2 &&
        (text.includes("\n") || endsSentence(text) || /^[・•①-⑳]/.test(text))
      return yield* isAccident ? typedBlocks(text) : [{ type: "heading", level: token.depth, text } as const]
    }
    case "list":
      for (const item of token.items) yield* itemBlocks(item, token.ordered, depth)
      return
    case "table": {
      const type = token.header.some(({ text }) => isResultColumn(text)) ? "result" : "row"
      for (const row of token.rows) yield { type, text: rowText(token.header, row) }
      return
    }
    case "code":
      return yield* codeBlocks(token)
    case "blockquote":
      return yield { type: "prose", text: withoutComments(token.text).trim() }
    case "html":
      return yield* typedBlocks(htmlAsTyped(token.text))
    case "paragraph":
    case "text":
      return yield* typedBlocks(withoutComments(token.raw))
    default:
      return
  }
}

/** A spec's headings and content, in order. */
export function* blocksOf(markdown: string, depth = 0): Generator<Block> {
  for (const token of outerBlocks(markdown)) yield* tokenBlocks(token, depth)
}
