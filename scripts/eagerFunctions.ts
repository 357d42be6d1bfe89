import { type Node, parseSync, Visitor } from "oxc-parser"
import type { Rolldown } from "tsdown"

export const withFunctionsInParentheses = (code: string): string => {
  const { program, errors } = parseSync("chunk.mjs", code)
  if (errors.length > 0) throw new Error(`A chunk of the bundle does not parse: ${errors[0]?.message}`)
  const methods = new Set<Node>()
  const marks: Array<{ at: number; text: string }> = []
  const enclose = (node: Node): void => {
    if (!methods.has(node)) marks.push({ at: node.start, text: "(" }, { at: node.end, text: ")" })
  }
  new Visitor({
    MethodDefinition: ({ value }) => void methods.add(value),
    Property: ({ method, kind, value }) => {
      if (method || kind !== "init") methods.add(value)
    },
    FunctionExpression: enclose,
    ArrowFunctionExpression: enclose,
  }).visit(program)

  marks.sort((one, other) => one.at - other.at)
  const marked = marks.map(({ at, text }, index) => code.slice(marks[index - 1]?.at ?? 0, at) + text)
  return marked.join("") + code.slice(marks.at(-1)?.at ?? 0)
}

/**
 * Node's compile cache holds only what V8 compiles as a file loads, and V8 leaves a function for its first call unless
 * it is in parentheses. This comes after minifying, which would take them away.
 */
export const eagerFunctions: Rolldown.Plugin = {
  name: "eager-functions",
  generateBundle: (_options, bundle) => {
    for (const file of Object.values(bundle)) {
      if (file.type === "chunk") file.code = withFunctionsInParentheses(file.code)
    }
  },
}
