import { clip, nestedBlocks } from "@specship/core/internal"
import type { MarkedToken, Token } from "marked"
import { tooDeep } from "../markdown/syntax.ts"
import { bullets, type Content, markup, prose, table } from "./markup.ts"

const longestReply = 24_000

// With no extensions, marked gives only tokens of its own.
const all = (tokens: ReadonlyArray<Token>): Content => tokens.map((token) => one(token as MarkedToken))

const one = (token: MarkedToken): Content => {
  switch (token.type) {
    case "heading":
      return markup`<h4>${prose(token.text)}</h4>`
    case "paragraph":
      return markup`<p>${prose(token.text)}</p>`
    case "blockquote":
      return markup`<blockquote>${all(token.tokens)}</blockquote>`
    case "code":
      return markup`<pre>${token.text}</pre>`
    case "list": {
      const items = token.items.map((item) => all(item.tokens))
      if (!token.ordered) return bullets(items)
      return markup`<ol start="${token.start}">${items.map((item) => markup`<li>${item}</li>`)}</ol>`
    }
    case "table":
      return table(
        token.header.map((cell) => prose(cell.text)),
        token.rows.map((cells) => cells.map((cell) => prose(cell.text))),
      )
    case "space":
      return null
    default:
      return prose(token.raw)
  }
}

/** An agent's Markdown. Its tags, links and images stay as they were typed. */
export const reply = (whole: string): Content => {
  const text = clip(whole, longestReply)
  if (tooDeep.test(text)) return markup`<pre>${text}</pre>`
  // Blocks only: marked's inline rules take longer to compile than the rest of the report takes to write.
  return markup`<div class="reply">${all(nestedBlocks(text))}</div>`
}
