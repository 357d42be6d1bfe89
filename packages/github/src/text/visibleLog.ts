import { visibleCharacters } from "./visibleCharacters.ts"

const timestamp = /^\d{4}-\d\d-\d\dT[\d:.]+Z ?/gm
const comment = /<!--(?:(?!<!--)[^])*?-->/g

/** A log of GitHub Actions without timestamps and hidden text. */
export const visibleLog = (log: string): string =>
  visibleCharacters(log).replaceAll(timestamp, "").replaceAll(comment, "").trim()
