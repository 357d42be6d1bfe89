import {
  appendFileSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs"
import { join } from "node:path"
import { isMissing } from "../isMissing.ts"
import { textOf } from "./gitDir.ts"

/** Loose refs come before packed ones, so that a `git pack-refs` meanwhile loses none. */
const copied = ["info", "refs", "packed-refs", "shallow", "HEAD"]
const emptied = ["hooks", "logs"]

/** With a copy's refs, git cannot tell which objects the user still needs. */
const keepObjects = "\n[gc]\n\tauto = 0\n[maintenance]\n\tauto = false\n[extensions]\n\tpreciousObjects = true\n"

/** Each run adds refs, which would make every copy slower than the last. */
const runsRef = /\/refs\/(?:specship$|heads\/specship\/[^/]+$)/

/** What no clone gets from the one that it is made of. */
const localOnly = /\.lock$|\/refs\/(?:stash|replace)$|\/info\/(?:attributes|grafts|sparse-checkout)$/

/** A relative include or `lfs.storage` starts from the git folder. Git joins a value's quoted and unquoted parts. */
const withAbsolutePaths = (config: string, folder: string): string =>
  config.replaceAll(/^[ \t]*\[(?:include|lfs\]).*(?:\n(?![ \t]*\[).*)*/gim, (section) =>
    section.replaceAll(/\b(?:path|storage)\s*=\s*(?!\s|"?[/~%])/gi, (key) => key + JSON.stringify(`${folder}/`)),
  )

/** A ref update may merge the tables and delete the old ones meanwhile. The list then names others. */
const copyReftable = (source: string, target: string): void => {
  const readList = (): string => readFileSync(join(source, "tables.list"), "utf8")
  const list = readList()
  mkdirSync(target, { recursive: true })
  try {
    for (const table of list.split("\n").filter(Boolean)) copyFileSync(join(source, table), join(target, table))
  } catch (error) {
    if (isMissing(error) && readList() !== list) return copyReftable(source, target)
    throw error
  }
  writeFileSync(join(target, "tables.list"), list)
}

/** Copies the config and refs of the git folder that checkouts share, for the checkout of `gitDir`. */
export const copyCommonDir = (folder: string, commonDir: string, gitDir: string, moreConfig = ""): void => {
  rmSync(folder, { recursive: true, force: true })
  for (const name of emptied) mkdirSync(join(folder, name), { recursive: true })
  const ownBranch = join(commonDir, textOf(join(gitDir, "HEAD"))?.replace(/^ref: /, "") ?? "")
  const filter = (path: string): boolean => path === ownBranch || !(localOnly.test(path) || runsRef.test(path))
  const copy = (source: string, target: string): void => {
    try {
      if (statSync(source).isFile()) return copyFileSync(source, target)
      mkdirSync(target)
      for (const name of readdirSync(source))
        if (filter(join(source, name))) copy(join(source, name), join(target, name))
    } catch (error) {
      // Other runs add and delete refs all the time.
      if (!isMissing(error)) throw error
    }
  }
  for (const name of copied) if (existsSync(join(commonDir, name))) copy(join(commonDir, name), join(folder, name))
  const reftable = join(commonDir, "reftable")
  if (existsSync(join(reftable, "tables.list"))) copyReftable(reftable, join(folder, "reftable"))
  const packed = join(folder, "packed-refs")
  if (existsSync(packed)) {
    writeFileSync(packed, readFileSync(packed, "latin1").replace(/^\w+ refs\/stash\n/m, ""), "latin1")
  }
  const config = withAbsolutePaths(readFileSync(join(commonDir, "config"), "utf8"), commonDir)
  writeFileSync(join(folder, "config"), config + keepObjects + moreConfig, { mode: 0o600 })
}

/** The folders that a copy lacks, such as the objects, and the keys and programs of filters. */
export const uncopiedFoldersIn = (commonDir: string): ReadonlyArray<string> =>
  readdirSync(commonDir, { withFileTypes: true })
    .filter((entry) => !entry.isFile() && !["config", "reftable", ...copied, ...emptied].includes(entry.name))
    .map(({ name }) => name)

/** Where a clean checkout has its own copy, so that it shares no config, attributes, hooks or refs with the user. */
export const ownCommonDirIn = (gitDir: string): string => join(gitDir, "specship-common")

/** Only the tree decides what is in its files, whatever this clone and this user have set. */
const gitDefaults = `[core]
\tattributesFile = /dev/null
\tautocrlf = false
\teol = native
\tsparseCheckout = false
\tuseReplaceRefs = false
`

/** Lets the git folder `folder` read the objects of `other`. */
export const addAlternate = (folder: string, other: string): void => {
  for (const each of [folder, other]) mkdirSync(join(each, "objects", "info"), { recursive: true })
  appendFileSync(join(folder, "objects", "info", "alternates"), `${join(other, "objects")}\n`)
}

/** `git clone` refuses a repository whose objects folder is a link. */
const notLinked = ["objects", "worktrees", "modules", "specship"]

export const createOwnCommonDir = (folder: string, commonDir: string, gitDir: string): void => {
  copyCommonDir(folder, commonDir, gitDir, gitDefaults)
  addAlternate(folder, commonDir)
  for (const name of uncopiedFoldersIn(commonDir)) {
    if (!notLinked.includes(name)) symlinkSync(join(commonDir, name), join(folder, name))
  }
}
