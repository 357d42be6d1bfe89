/** A test as its source declares it. This is a hint: what ran is known from the results. */
export interface DeclaredTest {
  readonly title: string
  /** Its text, with the decorators or attributes above it. */
  readonly source: string
  /** The same without its title, comments and layout. */
  readonly body: string
}

const declarations: ReadonlyArray<readonly [files: RegExp, declaration: RegExp]> = [
  [
    /\.(?:[cm]?[jt]sx?|rb)$/,
    /^[ \t]*(?:await )?[xf]?(?:test|it)(?:\.(?:only|skip|todo|fails|failing|concurrent))*[( ]\s*(["'`])(?<title>(?:\\.|(?!\1).){1,500})\1/gm,
  ],
  [/\.py$/, /^[ \t]*(?:async )?def (?<title>test\w*)\(/gm],
  [/\.go$/, /^func (?!TestMain\()(?<title>Test\w*)\(/gm],
  [/\.rs$/, /^[ \t]*#\[(?:\w+::)?test\b[^\]\n]*\](?:\s*#\[.*\])*\s*(?:pub )?(?:async )?fn (?<title>\w+)/gm],
]

const decoratorsAbove = /(?<=((?:^[ \t]*(?:@|#\[).*\n){0,20}))/my

/** The words and operators of some source, so that comments, quotes and layout do not count as a change. */
export const significantText = (source: string): string =>
  source
    .replaceAll(/^[ \t]*(?:\/\/|#(?![![\w])|\/\*(?:(?!\*\/).)*(?:\*\/)?$|\*(?: |\/|$)).*/gm, "")
    .replaceAll(/[\s"'`;,(){}]+/g, " ")
    .replaceAll(/ (?=\W)|(?<=\W) /g, "")
    .trim()

/** The tests in a file. A test ends where the indentation returns to that of its first line. */
export const declaredTests = (path: string, source: string): ReadonlyArray<DeclaredTest> => {
  const declaration = declarations.find(([files]) => files.test(path))?.[1]
  if (declaration === undefined) return []
  return [...source.matchAll(declaration)].map(({ 0: head, index, groups }) => {
    const title = groups?.["title"] ?? ""
    const next = new RegExp(String.raw`\n[ \t]{0,${head.search(/\S/)}}[^\s)}\]]`, "g")
    next.lastIndex = index + head.length
    decoratorsAbove.lastIndex = index
    const decorators = decoratorsAbove.exec(source)?.[1] ?? ""
    const text = decorators + source.slice(index, next.exec(source)?.index)
    return { title: title.replaceAll(/\\(.)/g, "$1"), source: text, body: significantText(text.replace(title, "")) }
  })
}
