/** The kinds of section that hold criteria, best first. A `report` repeats them with results, so it is the last resort. */
export const criteriaKinds = [
  "acceptance",
  "success",
  "completion",
  "expected",
  "done",
  "scenario",
  "requirements",
  "report",
] as const
export type CriteriaKind = (typeof criteriaKinds)[number]

/** Nothing under `outOfScope` or `review` is to be built. `context` has no criteria itself, but its subsections may. */
export type Kind = CriteriaKind | "outOfScope" | "review" | "context"

export interface Meaning {
  readonly kind: Kind | null
  /** The heading is the name of its kind, and does not merely mention it. */
  readonly exact: boolean
}

// Matched against keys, which have no spaces. "outOfScope" comes first, as "non-goals" holds "goals".
const terms: ReadonlyArray<readonly [Kind, string]> = [
  [
    "outOfScope",
    "nongoals?|nonrequirements?|outofscope|notinscope|assumptions?|openquestions?|(?:removed|renamed|future)requirements?|" +
      "futurework|非目標|非ゴール|非要件|スコープ外|対象外|範囲外|やらないこと|前提条件|未解決の?(?:質問|事項|課題)|未決事項|" +
      "fuerade(?:l)?alcance|forad[eo]escopo|horsp[ée]rim[èe]tre|nichtziele|非目标|(?:不在|超出)范围|범위(?:외|밖)|비목표",
  ],
  [
    "acceptance",
    "acceptance(?:criteri(?:a|on)|scenarios?|tests?|conditions?)|(?:受け?入れ?|検収|合格)(?:条件|基準|要件|テスト|シナリオ)|" +
      "(?:crit[ée]rios?|escenarios?|cen[áa]rios?)deace(?:ptaci[óo]n|ita[çc][ãa]o|ite)|(?:crit[èe]res?|sc[ée]narios?)daccepta(?:tion|nce)|" +
      "(?:akzeptanz|abnahme)kriteri(?:en|um)|[验驗]收(?:标准|標準|条件|條件|准则|準則|场景)|(?:인수|수용|수락|승인)(?:기준|조건)",
  ],
  [
    "success",
    "successcriteri(?:a|on)|measurableoutcomes?|(?:成功|達成)(?:条件|基準)|" +
      "crit[ée]rios?de(?:[ée]xito|sucesso)|crit[èe]res?de(?:succ[èe]s|r[ée]ussite)|erfolgskriterien|成功(?:标准|標準)|성공(?:기준|조건)",
  ],
  [
    "completion",
    "(?:completion|exit|done)criteri(?:a|on)|donewhen|完了(?:条件|基準)|完成(?:标准|標準|条件)|완료(?:기준|조건)",
  ],
  [
    "expected",
    "(?:expected|desired)(?:behaviou?rs?|results?|outcomes?)|期待(?:する|される)?(?:動作|挙動|結果)|" +
      "(?:comportam(?:ie|e)nto|resultado)esperado|(?:comportement|r[ée]sultat)attendu|erwartetes(?:verhalten|ergebnis)|(?:预期|期望)(?:行为|结果)|(?:예상|기대)(?:동작|결과)",
  ],
  ["done", "definitionofdone|完了の定義|完成の定義|doneの定義"],
  ["requirements", "(?:non)?(?:functional)?requirements?|非?(?:機能)?要件|要求事項"],
]

// Too short or too common to mean anything inside a longer heading.
const wholeNames: ReadonlyArray<readonly [Kind, string]> = [
  ["acceptance", "acs?|acceptance|criteria"],
  ["expected", "expected|whatdidyouexpect(?:tohappen|tosee)?|whatshouldhappen|期待値"],
  ["done", "dod"],
  [
    "requirements",
    "requisitos(?:funcionales|funcionais)?|exigences(?:fonctionnelles)?|(?:funktionale)?anforderungen|(?:功能)?需求|(?:기능)?요구사항",
  ],
  [
    "context",
    "(?:implementation|technical|additional|dev)?(?:notes?|context|details)|(?:implementation|commit|test)?(?:plan|tasks|steps)|" +
      "overview|summary|introduction|description|background|why|motivation|references?|links|related|dependencies|risks|" +
      "examples|keyentities|glossary|todo|comments|environment|stepstoreproduce|(?:actual|current)(?:behaviou?r|results?)?|" +
      "概要|背景|目的|(?:実装|技術)?メモ|備考|補足|注意(?:事項|点)?|参考(?:資料|リンク)?|関連|(?:実装|作業)?タスク|(?:実装|再現|作業)?手順|" +
      "(?:実装|コミット)計画|実装方針|用語集?|環境|現状|実際の(?:動作|挙動|結果)|" +
      "notas|contexto?|contexte|tar(?:eas|efas)|t[âa]ches|remarques|hinweise|notizen|aufgaben|hintergrund|备注|任务|비고|참고|배경|작업",
  ],
]

const mentions = terms.map(([kind, source]) => ({ kind, pattern: new RegExp(source) }))
const names = [...terms, ...wholeNames].map(([kind, source]) => ({ kind, pattern: new RegExp(`^(?:${source})$`) }))

/** Nothing longer is a heading's name, and the cut bounds the work on each line. */
const longestName = 200

/** A heading with ordinary letters and digits, and with no emphasis, emoji or numbering before it. */
const bare = (heading: string): string =>
  heading
    .slice(0, longestName)
    .normalize("NFKC")
    .replaceAll("*", "")
    .replace(/^[\P{L}]+/u, "")

const keyOf = (text: string): string => text.toLowerCase().replaceAll(/\P{L}/gu, "")

/** The kind that the whole of `text` names. */
export const kindNamed = (text: string): Kind | null => {
  const key = keyOf(bare(text))
  return names.find(({ pattern }) => pattern.test(key))?.kind ?? null
}

export const isScenario = (heading: string): boolean =>
  /^(?:scenario(?: outline| template)?|シナリオ(?:アウトライン|テンプレート)?) ?[\d.]* ?(?::|[-–—] |$)/i.test(
    bare(heading),
  )

const numberedParts: ReadonlyArray<readonly [RegExp, string]> = [
  [/^(?:requirement|要件) ?(\d+(?:\.\d+)*)/i, ""],
  [/^(?:(?:user )?story|(?:ユーザー?)?ストーリー) ?(\d+(?:\.\d+)*)/i, "US"],
  [/^(?:task|タスク) ?(\d+(?:\.\d+)*)/i, "T"],
  [/^(?:phase|フェーズ) ?(\d+(?:\.\d+)*)/i, "P"],
  [/^(?:step|ステップ) ?(\d+(?:\.\d+)*)/i, "S"],
]

/** What stands for a numbered part in ids: `3` for "Requirement 3: Export", `US1` for "User Story 1". */
export const partNumber = (heading: string): string | null => {
  const text = bare(heading)
  for (const [pattern, prefix] of numberedParts) {
    const number = pattern.exec(text)?.[1]
    if (number !== undefined) return prefix + number
  }
  return null
}

export const isOneRequirement = (heading: string): boolean => /^(?:requirement|要件) ?(?:\d|:.)/i.test(bare(heading))

// "Acceptance criteria mapping" repeats the criteria, and adds none.
const reportsOnCriteria =
  /\b(?:implementation plan|mapp(?:ing|ed)|evidence|traceability|coverage|(?<!be )met)\b|対応表|達成状況|検証結果/i

/** Sections about work that is done, and tables that map criteria to tests. Matched against whole keys. */
const resultSections: ReadonlyArray<readonly [Kind, RegExp]> = [
  [
    "review",
    /^(?:qa(?:results?|review|report|notes)|(?:dev|qa)agentrecord|seniordeveloperreview|codereview(?:record|results|findings))$/,
  ],
  [
    "context",
    /^(?:(?:test|acs?)?traceability(?:matrix|table|map)?|(?:test)?coveragematrix|(?:validation|verification)results)$/,
  ],
  [
    "report",
    /^(?:(?:acceptance|success)criteria|acs?|requirements)(?:validation|verification|review|status|assessment|compliance|check|results|trace)(?:results|summary|matrix|table|checklist)?$/,
  ],
]

export const meaningOf = (heading: string): Meaning => {
  const text = bare(heading)
  if (isScenario(text)) return { kind: "scenario", exact: true }
  // What follows the number in "Task 2: List the requirements" is a subject, and says nothing of the kind.
  if (isOneRequirement(text)) return { kind: "requirements", exact: true }
  const part = partNumber(text)
  if (part !== null) return { kind: part.startsWith("US") ? null : "context", exact: true }
  if (/^[A-Z]+-?\d+ ?:/.test(text) && kindNamed(text.slice(text.indexOf(":"))) === null)
    return { kind: null, exact: false }

  const named = text.split(/[/:()[\]【】&,、・|]| and | [-–—] /).map(kindNamed)
  const key = keyOf(text)
  const name = keyOf(text.replace(/\(.*| [-–—] .*/, ""))
  const [resultKind] = resultSections.find(([, pattern]) => pattern.test(name)) ?? []
  if (resultKind !== undefined) return { kind: resultKind, exact: false }
  const mentioned = mentions.find(({ pattern }) => pattern.test(key))?.kind
  // "Acceptance criteria (assumptions apply)" is what its first words name.
  const leading =
    mentioned === "outOfScope" && !named.includes("outOfScope") && holdsCriteria(named[0] ?? null) ? named[0] : null
  const kind = leading ?? mentioned ?? names.find((name) => named.includes(name.kind))?.kind ?? null
  const exact = kind !== null && named.includes(kind)
  return { kind: !exact && holdsCriteria(kind) && reportsOnCriteria.test(text) ? "context" : kind, exact }
}

export const holdsCriteria = (kind: Kind | null): kind is CriteriaKind => criteriaKinds.some((each) => each === kind)

/** A table's column that tells how a criterion was checked, or where it is covered. */
export const isResultColumn = (name: string): boolean =>
  /^(?:status|result|evidence|coverage|(?:covered|met|verified)by|implementedin|tasks?|tests?(?:files?|ids?|cases?|coverage)?)$/.test(
    keyOf(bare(name)),
  )

/** What forms and templates leave where nothing was written, or what was struck out. */
export const isPlaceholder = (text: string): boolean =>
  !/[\p{L}\p{N}]/u.test(text) ||
  /^~~[^~]+~~$/.test(text) ||
  (text.length < 30 &&
    /^[_*(（]*(?:no response|none|n\/a|tbd|todo|(?:特に)?(?:なし|無し)|未定)[_*)）.。]*$/i.test(text))

/** A heading or file name that any spec could have, and so is no title. */
export const isGenericTitle = (text: string): boolean =>
  (kindNamed(text) !== null && partNumber(text) === null) ||
  /^(?:(?:product)?requirementsdocument|spec(?:ification)?|proposal|design|prd|readme|index|要件定義書?|要求仕様書|仕様書?)$/.test(
    keyOf(bare(text)),
  )
