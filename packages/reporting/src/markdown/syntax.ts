import { fence, oneLine, outerBlocks } from "@specship/core/internal"
import { drawInline } from "../inlineMarkup.ts"

// An underscore inside a word and an ampersand before a space mean nothing, and are common.
const markup = /[\\`*[<~]|&(?=[#\w])|(?<![a-z\d])_|_(?![a-z\d])/gi

// `<` becomes an entity, because a bare URL before it would take in a backslash.
export const escape = (text: string): string => text.replaceAll(markup, (mark) => (mark === "<" ? "&lt;" : `\\${mark}`))

export const code = (text: string): string => {
  const line = oneLine(text)
  if (!line.includes("`")) return line === "" ? "" : `\`${line}\``
  const longest = (line.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0)
  const ticks = "`".repeat(longest + 1)
  return `${ticks} ${line} ${ticks}`
}

/** Someone else's text as one line that keeps its code and bold type, and can open no block, link, image or tag. */
export const inline = (text: string, words: (text: string) => string = escape): string => {
  // A bare URL would take in a backtick too.
  const gap = /:\/\/|www\./i.test(text) ? " " : ""
  return drawInline(oneLine(text), { words, bold: (part) => `**${words(part)}**`, code: (part) => gap + code(part) })
    .join("")
    .trimStart()
    .replace(/^[#>+=-]|(?<=^\d{1,9})[.)](?= |$)/, "\\$&")
}

/** The lexer reads a line again for each list or quotation that it is in. */
export const tooDeep = /^[ \t>*+\d.)-]{80}/m

const listMark = /^ {0,12}(?:[-*+]|\d{1,3}[.)]) +(?=\S)/

const lineOf = (line: string, words: (text: string) => string): string => {
  const [mark = ""] = listMark.exec(line) ?? []
  return mark + inline(line.slice(mark.length), words)
}

/** Someone else's Markdown, block by block. It keeps its lists and code blocks, and its headings become bold lines. */
export const paragraphs = (text: string, words: (text: string) => string = escape): ReadonlyArray<string> =>
  outerBlocks(text).flatMap((token) => {
    if (token.type === "space") return []
    if (token.type === "code") return fence(token.text)
    if (token.type === "heading") return token.text === "" ? [] : `**${words(oneLine(token.text))}**`
    return token.raw
      .trim()
      .split("\n")
      .map((line) => lineOf(line, words))
      .join("\n")
  })

export const list = (items: ReadonlyArray<string>): string => items.map((item) => `- ${item}`).join("\n")

// A pipe ends a cell even in a code span, unless an odd number of backslashes comes before it.
const cell = (text: string): string => text.replaceAll(/\\.|\|/g, (found) => (found === "|" ? "\\|" : found))

export const table = (head: ReadonlyArray<string>, rows: ReadonlyArray<ReadonlyArray<string>>): string =>
  rows.length === 0
    ? ""
    : [head, head.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n")

export const blocks = (...parts: ReadonlyArray<string | null>): string => parts.filter(Boolean).join("\n\n")

/** Nothing, if it has no content. */
export const section = (title: string, ...parts: ReadonlyArray<string | null>): string =>
  parts.some(Boolean) ? blocks(`## ${title}`, ...parts) : ""
