import { getDefaults, Lexer, type MarkedToken, type Token } from "marked"
import { limitNesting } from "./limitNesting.ts"

/** How far readers follow lists within lists. Anything deeper is kept as text. */
export const maxDepth = 6

/** Leaves the inside of lists and quotations unread, so that nesting costs neither time nor stack. */
class OuterLexer extends Lexer {
  #entered = false

  override blockTokens<Into extends Array<Token>>(source: string, tokens?: Into): Into
  override blockTokens(source: string, tokens: Array<Token> = []): Array<Token> {
    if (this.#entered) return tokens
    this.#entered = true
    return super.blockTokens(source, tokens)
  }
}

// With no extensions, marked gives only tokens of its own.

/** The outermost blocks of a Markdown text, with no inline markup parsed. */
export const outerBlocks = (text: string): ReadonlyArray<MarkedToken> =>
  new OuterLexer(getDefaults()).blockTokens(limitNesting(text)) as Array<MarkedToken>

/** The same with the blocks inside them, for a text whose size and depth the caller has bounded. */
export const nestedBlocks = (text: string): ReadonlyArray<MarkedToken> =>
  new Lexer(getDefaults()).blockTokens(text) as Array<MarkedToken>

export const withoutComments = (text: string): string =>
  text.replaceAll(/`[^`\n]*`|<!--[^]*?(?:-->|$)/g, (found) => (found.endsWith("-->") ? "" : found))
