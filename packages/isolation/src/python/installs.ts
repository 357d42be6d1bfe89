import { existsSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import { Option, Schema } from "effect"
import { entriesOf, realPathOf, smallText, startOf } from "../files.ts"
import { isInstalled, type Relocated, type Relocation } from "../Relocation.ts"

/** The files in `site-packages` by which setuptools, flit, hatch, Poetry, PDM, uv and others make an install editable. */
export const editableFile = /\.(pth|egg-link)$|^_.*editable.*\.py$/

const DirectUrl = Schema.fromJsonString(
  Schema.Struct({
    url: Schema.String.check(Schema.isPattern(/^file:\/\/\//)),
    dir_info: Schema.Struct({ editable: Schema.optionalKey(Schema.Boolean) }),
  }),
)

/** How a folder of installed packages leads to another checkout. */
export interface Installs {
  /** Every path file, and the modules that they load, as they should read for this checkout. */
  readonly files: ReadonlyArray<{ readonly name: string; readonly text: string; readonly isChanged: boolean }>
  /** Packages that are links, as `flit install --symlink` makes them. */
  readonly links: ReadonlyArray<{ readonly name: string; readonly to: string }>
  /** The source folders of projects that were installed as a copy, which no edit would reach. */
  readonly copied: ReadonlyArray<string>
  /** The places in other checkouts that the files name. */
  readonly targets: ReadonlyArray<Relocated>
}

export const installsIn = (site: string, { locate, rewrite }: Relocation): Installs => {
  const entries = entriesOf(site)
  const targets: Array<Relocated> = []
  const ownPath = (path: string): Relocated | null => {
    const found = locate(path)
    return found === null || isInstalled(found) ? null : found
  }
  const files = entries
    .filter(({ name }) => editableFile.test(name))
    .map(({ name }) => {
      const before = targets.length
      // A path file's lines may be relative to its folder.
      const absolute = smallText(join(site, name)).replaceAll(/^(?!import\s|[#/])\S.*$/gm, (line) =>
        name.endsWith(".pth") ? join(site, line) : line,
      )
      const text = rewrite(absolute, (path) => !isInstalled(path) && targets.push(path) > 0)
      return { name, text, isChanged: targets.length > before }
    })
  const links = entries.flatMap((entry) => {
    const path = entry.isSymbolicLink() ? ownPath(realPathOf(join(site, entry.name)) ?? "") : null
    return path === null ? [] : { name: entry.name, to: path.to }
  })
  const copied = entries.flatMap(({ name }) => {
    const record = join(site, name, "direct_url.json")
    if (!name.endsWith(".dist-info") || !existsSync(record)) return []
    const origin = Option.getOrNull(Schema.decodeUnknownOption(DirectUrl)(startOf(record, 16_384)))
    const project = origin === null || origin.dir_info.editable ? null : ownPath(fileURLToPath(origin.url))
    if (project === null) return []
    return existsSync(join(project.to, "src")) ? join(project.to, "src") : project.to
  })
  return { files, links, copied, targets }
}

export const leadsBack = ({ links, copied, targets }: Installs): boolean =>
  links.length + copied.length + targets.length > 0
