// Fails unless imports between packages run one way, no files import each other in a cycle, core stays free of git,
// processes, files and the network, and only the modules in core/src/record/write change the checkpoint.
//   node scripts/check-imports.ts [the folder that holds the packages]
import { globSync, readFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { type CallExpression, type NewExpression, parseSync, Visitor } from "oxc-parser"
import { root } from "./packages.ts"

const layers = [
  "isolation",
  "checkouts",
  "preflight",
  "verify",
  "reporting",
  "host",
  "agent-cursor",
  "agent-acp",
  "github",
]

const mayImport: Readonly<Record<string, ReadonlyArray<string>>> = {
  core: [],
  policy: [],
  isolation: ["core", "policy", "host"],
  checkouts: ["core", "host", "isolation"],
  preflight: ["core", "policy", "host", "isolation", "checkouts"],
  verify: ["core", "policy", "host"],
  reporting: ["core"],
  host: ["core"],
  "agent-cursor": ["core", "policy"],
  "agent-acp": ["core", "policy"],
  github: ["core"],
  batch: ["core", "host", "reporting"],
  queue: ["core", "host", "checkouts", "preflight", "batch"],
  runtime: ["core", "policy", ...layers, "batch", "queue"],
  testkit: ["core", "host"],
  cli: ["runtime", "core", "reporting", "batch"],
}

/** These only compute. Types may come from anywhere in Node. */
const pureModules = ["effect", "marked", "yaml", "node:crypto", "node:path", "node:util"]
const impureGlobals = ["fetch", "WebSocket", "require"]

const importProblem = (file: string, specifier: string, isType: boolean): string | null => {
  const [own = ""] = file.split("/")
  if (specifier.startsWith(".")) {
    return join(dirname(file), specifier).startsWith(`${own}/`) ? null : `${specifier} reaches into another package`
  }
  const [scope, target = ""] = specifier.split("/")
  if (scope === "@specship") return mayImport[own]?.includes(target) ? null : `${own} may not import ${target}`
  const isPure = pureModules.includes(specifier) || (isType && specifier.startsWith("node:"))
  return own === "core" && !isPure ? `core may not import ${specifier}` : null
}

const mayAmend = (file: string): boolean =>
  file.startsWith("core/src/record/write/") || file === "core/src/record/Journal.ts"

/** The Journal's `amend` takes one argument, and that of the `Implement` phase takes two. */
const isJournalAmend = ({ callee, arguments: args }: CallExpression | NewExpression): boolean => {
  const name = callee.type === "MemberExpression" ? callee.property : callee
  return name.type === "Identifier" && name.name === "amend" && args.length === 1
}

interface Source {
  readonly problems: ReadonlyArray<string>
  /** The files that it imports by a relative path. Type-only and dynamic imports count. */
  readonly imports: ReadonlyArray<string>
}

const readSource = (file: string, code: string): Source => {
  const isCore = file.startsWith("core/")
  const problems: Array<string> = []
  const imports: Array<string> = []
  const report = (at: { readonly start: number }, problem: string | null): void => {
    if (problem !== null) problems.push(`${file}:${code.slice(0, at.start).split("\n").length}: ${problem}`)
  }
  const check = (source: { readonly start: number; readonly value?: unknown } | null, isType = false): void => {
    if (source === null) return
    const { value } = source
    if (typeof value === "string" && value.startsWith(".")) imports.push(join(dirname(file), value))
    report(
      source,
      typeof value === "string" ? importProblem(file, value, isType) : "a computed import cannot be checked",
    )
  }
  const checkCall = (call: CallExpression | NewExpression): void => {
    const { callee } = call
    if (isJournalAmend(call) && !mayAmend(file)) report(call, "only core/src/record/write may call the Journal's amend")
    if (isCore && callee.type === "Identifier" && impureGlobals.includes(callee.name)) {
      report(callee, `core may not use ${callee.name}`)
    }
  }
  new Visitor({
    ImportDeclaration: ({ source, importKind }) => check(source, importKind === "type"),
    ExportAllDeclaration: ({ source, exportKind }) => check(source, exportKind === "type"),
    ExportNamedDeclaration: ({ source, exportKind }) => check(source, exportKind === "type"),
    ImportExpression: ({ source }) => check(source),
    TSImportType: ({ source }) => check(source, true),
    ImportSpecifier: ({ imported }) => {
      if (isCore && "name" in imported && imported.name === "FileSystem")
        report(imported, "core may not use FileSystem")
    },
    MemberExpression: ({ object, property }) => {
      const isProcess = object.type === "Identifier" && object.name === "process"
      const isEnv = property.type === "Identifier" && property.name === "env"
      if (isCore && isProcess && !isEnv) report(object, "core may use only env from process")
    },
    CallExpression: checkCall,
    NewExpression: checkCall,
  }).visit(parseSync(file, code).program)
  return { problems, imports }
}

/** One cycle for each import that leads back to a file on the path of a depth-first search. */
const cyclesIn = (sources: ReadonlyMap<string, Source>): ReadonlyArray<string> => {
  const visited = new Set<string>()
  const visit = (file: string, path: ReadonlyArray<string>): ReadonlyArray<string> => {
    if (path.includes(file)) return [`import cycle: ${[...path.slice(path.indexOf(file)), file].join(" → ")}`]
    if (visited.has(file)) return []
    visited.add(file)
    return [...new Set(sources.get(file)?.imports)].flatMap((imported) => visit(imported, [...path, file]))
  }
  return [...sources.keys()].flatMap((file) => visit(file, []))
}

const cwd = process.argv[2] ?? join(root, "packages")
const files = globSync("*/src/**/*.ts", { cwd })
const sources = new Map(files.toSorted().map((file) => [file, readSource(file, readFileSync(join(cwd, file), "utf8"))]))
const problems = [...sources.values().flatMap((source) => source.problems), ...cyclesIn(sources)]
if (files.length === 0) problems.push(`There are no sources in ${cwd}.`)

console.log(problems.length === 0 ? `The imports of ${files.length} files run one way.` : problems.join("\n"))
process.exitCode = problems.length === 0 ? 0 : 1
