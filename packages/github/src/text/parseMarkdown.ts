import { runInNewContext } from "node:vm"
import { type Diagnostic, diagnostic } from "@specship/core/internal"
import { Effect } from "effect"
import { getDefaults, Lexer, type Token, Tokenizer, type Tokens } from "marked"
import { footnotes, untilFootnote, untilOuterFootnote } from "./footnotes.ts"

export type Span = readonly [start: number, end: number]

export interface Node {
  readonly token: Tokens.Generic
  /** Where it is in the text. */
  readonly span: Span
  readonly isTopLevel: boolean
}

class GitHubTokenizer extends Tokenizer {
  /** A definition straight after another may have any indentation. marked would show it as text. */
  override def(source: string): Tokens.Def | undefined {
    const indent = this.lexer.state.lastToken?.type === "def" ? (/^[ \t]*/.exec(source)?.[0] ?? "") : ""
    const token = super.def(source.slice(indent.length))
    return token && { ...token, raw: indent + token.raw }
  }

  // A footnote's definition ends a table or a list. marked would take it for one more line of that.
  override table(source: string): Tokens.Table | undefined {
    return this.rules.block.table.test(source) ? super.table(untilFootnote(source)) : undefined
  }
  override list(source: string): Tokens.List | undefined {
    return this.rules.block.list.test(source) ? super.list(untilOuterFootnote(source)) : undefined
  }

  // Emphasis and bare URLs do not change where code begins and ends, and are slow to parse.
  override emStrong(): undefined {}
  override del(): undefined {}
  override url(): undefined {}
}

/**
 * Where a piece of a token is, at or after `from`. marked gives no positions, and takes indentation and quotation
 * marks off the lines of nested tokens. Their words stay as they were, and in order.
 */
export const spanOf = (piece: string, markdown: string, from: number): Span => {
  let start: number | undefined
  let end = from
  for (const [word] of piece.matchAll(/\S+/g)) {
    const index = markdown.indexOf(word, end)
    if (index === -1) throw new Error("A token is not in the text.")
    start ??= index
    end = index + word.length
  }
  return [start ?? from, end]
}

const parse = (markdown: string): ReadonlyArray<Node> => {
  const lexer = new Lexer({ ...getDefaults(), tokenizer: new GitHubTokenizer(), extensions: footnotes })
  const childrenOf = ({ type, raw, items, tokens }: Tokens.Generic): ReadonlyArray<Token> =>
    // marked drops the cells that a row has too many, and a comment at the end of a row is one.
    type === "table" ? raw.split(/\n|(?<!\\)\|/).flatMap((cell) => lexer.inlineTokens(cell)) : (items ?? tokens ?? [])

  const nodes: Array<Node> = []
  const addAll = (tokens: ReadonlyArray<Token>, start: number, isTopLevel: boolean): void => {
    let from = start
    for (const token of tokens) {
      if (token.type === "space" || token.type === "checkbox") continue
      const span = spanOf(token.raw, markdown, from)
      nodes.push({ token, span, isTopLevel })
      addAll(childrenOf(token), span[0], false)
      from = span[1]
    }
  }
  addAll(lexer.lex(markdown), 0, true)
  return nodes
}

const nestedOver100 = /^ {0,3}(?:(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])[ \t]{0,4}){101}/m

const refused = (problem: string, cause?: unknown): Diagnostic =>
  diagnostic(
    { _tag: "BadSpec", source: "GitHub" },
    `A description or comment ${problem}. Simplify it on GitHub, or put the spec in a file and use --spec.`,
    cause,
  )

/**
 * Every token of a text, in document order. Some markup costs the parser the square of its length, and only `vm` can
 * stop code that never yields.
 */
export const parseMarkdown = (markdown: string, seconds = 5): Effect.Effect<ReadonlyArray<Node>, Diagnostic> =>
  nestedOver100.test(markdown)
    ? Effect.fail(refused("nests lists or quotations more than 100 deep"))
    : Effect.try({
        try: () => runInNewContext("parse(markdown)", { parse, markdown }, { timeout: seconds * 1000 }) as Array<Node>,
        catch: (cause) => refused(`has markup that could not be read in ${seconds} s`, cause),
      })
