import { posix } from "node:path"
import { Effect } from "effect"
import { Journal } from "../record/Journal.ts"
import { type Diff, Repository } from "../services/Repository.ts"
import { Settings } from "../services/Settings.ts"
import { listSome } from "../text/clip.ts"

/** The folders that hold a path, each with a slash at its end, deepest first and without the root. */
const foldersAbove = (path: string): ReadonlyArray<string> =>
  [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1)).toReversed()

const sourcesByManifest: Readonly<Record<string, RegExp>> = {
  "package.json": /\.[cm]?[jt]sx?$/,
  "pyproject.toml": /\.py$/,
  "go.mod": /\.go$/,
  "Cargo.toml": /\.rs$/,
}
const manifests = Object.keys(sourcesByManifest)

/**
 * Gives a caveat for each project whose changed code the detected checks cannot have run. Other commands and Makefiles may
 * cover anything, so there, and in other doubtful cases, it gives a notice.
 */
export const findUncovered = Effect.fnUntraced(function* ({ to, files }: Diff) {
  const { folder, checks, checksAreDetected } = yield* Settings
  const { notice } = yield* Journal
  const prefix = folder === "" ? "" : `${folder}/`
  const paths = [...new Set(files.flatMap(({ path, oldPath }) => [path, oldPath]))]
  const outside = paths.filter((path) => !path.startsWith(prefix))
  if (outside.length > 0) {
    yield* notice(
      `The checks are those of ${prefix}specship.json, and may not cover the changes outside its folder: ${listSome(outside)}`,
    )
  }

  const others = [...new Set(paths.flatMap(foldersAbove))].filter((other) => !prefix.startsWith(other))
  if (others.length === 0) return []
  const wanted = [prefix, ...others].flatMap((each) => ["specship.json", ...manifests].map((name) => each + name))
  const blobs = yield* (yield* Repository).readBlobs(wanted.map((path) => `${to}:${path}`))
  const present = new Set(wanted.filter((_, index) => blobs[index] !== null))
  const mayCoverAnything = !checksAreDetected || checks.some(({ run }) => run.startsWith("make "))
  const caveats: Array<string> = []
  for (const other of others) {
    const hasConfig = present.has(`${other}specship.json`)
    // A project in the same language as the config's folder is usually a member of its workspace.
    const manifest = manifests.find((name) => present.has(other + name) && !present.has(prefix + name))
    const isForeign = manifest !== undefined && !checks.some(({ run }) => run.includes(posix.basename(other)))
    if (!hasConfig && !isForeign) continue
    const text = hasConfig
      ? `The change touches ${other}, whose own specship.json was not used. To run its checks, start specship in that folder.`
      : `The change touches ${other}, which has its own ${manifest}, and no check names that folder. Write "checks" in ${prefix}specship.json that cover it, or put a specship.json with {} there and start specship in it.`
    const changesCode =
      isForeign && paths.some((path) => path.startsWith(other) && sourcesByManifest[manifest]?.test(path))
    if (changesCode && !mayCoverAnything) caveats.push(text)
    else yield* notice(text)
  }
  return caveats
})
