import { styleText } from "node:util"
import type { Variables } from "@specship/core/internal"
import measure from "fast-string-truncated-width"
import type { Tone } from "../wording.ts"

type Style = Tone | "strong" | "active"
export type Paint = (style: Style, text: string) => string

const formats = { good: "green", warn: "yellow", bad: "red", quiet: "dim", strong: "bold", active: "cyan" } as const

const isOn = (value: string | undefined): boolean => value !== undefined && !["", "0", "false"].includes(value)

/** Whether a person is watching a terminal that can be redrawn. */
export const isLive = (stream: NodeJS.WriteStream, env: Variables): boolean =>
  Boolean(stream.isTTY) && env.TERM !== "dumb" && !isOn(env.CI)

export const paintFor = (stream: NodeJS.WriteStream, env: Variables): Paint =>
  isLive(stream, env) && !env.NO_COLOR
    ? (style, text) => text && styleText(formats[style], text, { validateStream: false })
    : (_style, text) => text

// A terminal that was never given a size reports 0.
export const columnsOf = (stream: NodeJS.WriteStream): number => stream.columns || 80

export const widthOf = (text: string): number => measure(text).width

/** Cuts a line to a number of columns. */
export const fit = (line: string, columns: number): string => {
  const { index, truncated, ellipsed } = measure(line, { limit: Math.max(0, columns), ellipsis: "…" })
  if (!truncated) return line
  return line.slice(0, index).toWellFormed() + (ellipsed ? "…" : "") + (line.includes("\u001B") ? "\u001B[0m" : "")
}

export const pad = (text: string, columns: number): string => text + " ".repeat(Math.max(0, columns - widthOf(text)))
