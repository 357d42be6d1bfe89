import { nestedBlocks } from "@specship/core/internal"
import { blocks, tooDeep } from "./syntax.ts"

/** The first pattern that matches a template's heading says what belongs under it. */
const topics = [
  ["other", /check ?list|\btypes?\b|\bkind\b|breaking|change ?log|release note|screenshot|チェック|種類|種別/i],
  ["issue", /^(?:(?:related|linked|associated|関連する|関連) ?)?(?:issues?|tickets?|チケット)(?:\(s\))?$|which issue/i],
  ["criteria", /acceptance|criteria|受け?入れ?(?:条件|基準)|完了条件/i],
  ["tests", /\btest(?:s|ed|ing)?\b|\bverif|\bvalidation\b|テスト|動作確認|検証/i],
  ["attention", /\breviewers?\b|review notes|\brisks?\b|caveat|known issue|limitation|注意|懸念|レビュ|見てほしい/i],
  ["summary", /description|describe|summary|overview|^what\b|\bchanges\b|概要|説明|変更(?:内容|点)|やったこと/i],
] as const

type Topic = Exclude<(typeof topics)[number][0], "other">

/** A section of specship's own. It has `title` unless the template has a heading for its topic. */
export interface Part {
  readonly topic: Topic
  /** `null` for a part that is only wanted where the template asks for it. */
  readonly title: string | null
  readonly text: string
}

interface Section {
  readonly heading: string
  readonly topic: Topic | "other"
  readonly paragraphs: Array<string>
}

const boldLine = /^\*\*([^*\n]+)\*\*:?$/
/** A request to the author, which is no longer needed once the section is filled. */
const request = /^[_*]?(?:please|describe|explain|briefly|summari[sz]e|provide)\b[^@[<]*$/i

const topicOf = (heading: string): Section["topic"] => {
  const words = heading.replaceAll(/^[^\p{L}]+|[\s:：?？*]+$/gu, "")
  return topics.find(([, pattern]) => pattern.test(words))?.[0] ?? "other"
}

/** The first has no heading. `null` if a comment, a code block or a `<details>` could hide what is put after it. */
const sectionsOf = (template: string): ReadonlyArray<Section> | null => {
  const end = "end of the template"
  const tokens = tooDeep.test(template) ? [] : nestedBlocks(`${template}\n\n# ${end}`)
  const last = tokens.at(-1)
  if (last?.type !== "heading" || last.text !== end) return null

  const sections: Array<Section> = [{ heading: "", topic: "other", paragraphs: [] }]
  let openDetails = 0
  for (const token of tokens.slice(0, -1)) {
    const raw = token.raw.replace(/^\n+/, "").trimEnd()
    const title = token.type === "heading" ? token.text : boldLine.exec(raw)?.[1]
    if (title === undefined || openDetails > 0) sections.at(-1)?.paragraphs.push(raw)
    else sections.push({ heading: raw, topic: topicOf(title.slice(0, 200)), paragraphs: [] })
    if (token.type === "html") openDetails += raw.split(/<details\b/i).length - raw.split(/<\/details>/i).length
  }
  return openDetails > 0 ? null : sections
}

const underOwnTitle = ({ title, text }: Part): string | null => (title === null ? null : blocks(`## ${title}`, text))

/**
 * Puts each part under the template's first heading for its topic, above what the template has there. The other parts
 * go where they would be with no template. The summary and what needs attention always come first. No box is touched.
 */
export const fillTemplate = (template: string, all: ReadonlyArray<Part>): string => {
  const parts = all.filter(({ text }) => text !== "")
  const sections = sectionsOf(template)
  const places = new Map(parts.map((part) => [part, sections?.find(({ topic }) => topic === part.topic)]))
  if (sections === null || places.values().every((place) => place === undefined)) {
    return blocks(...parts.map(underOwnTitle), template && `---\n\n${template}`)
  }

  const partIn = (section: Section): Part | undefined => parts.find((part) => places.get(part) === section)
  const draw = (section: Section): string => {
    const part = partIn(section)
    const kept = section.paragraphs.filter((paragraph) => part === undefined || !request.test(paragraph))
    // Without the comment, a list of the template's would run on from one of the part's.
    const divider = part !== undefined && kept.some(Boolean) ? "<!-- -->" : null
    return blocks(section.heading, part?.text ?? null, divider, ...kept)
  }
  const drawPart = (part: Part): string | null => {
    const place = places.get(part)
    return place === undefined ? underOwnTitle(part) : draw(place)
  }

  const leading = parts.filter(({ topic }) => topic === "summary" || topic === "attention")
  const unplaced = parts.filter((part) => !leading.includes(part) && places.get(part) === undefined)
  const rest = sections.filter((section) => !leading.some((part) => places.get(part) === section))
  const afterLastFilled = rest.findLastIndex((section) => partIn(section) !== undefined) + 1
  return blocks(
    ...leading.map(drawPart),
    ...rest.slice(0, afterLastFilled).map(draw),
    ...unplaced.map(underOwnTitle),
    ...rest.slice(afterLastFilled).map(draw),
  )
}
