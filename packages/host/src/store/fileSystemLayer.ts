import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs"
import { layer as nodeFileSystem } from "@effect/platform-node-shared/NodeFileSystem"
import { Effect, FileSystem, Layer, PlatformError, Predicate } from "effect"

const blocking = <A>(method: string, operate: () => A): Effect.Effect<A, PlatformError.PlatformError> =>
  Effect.try({
    try: operate,
    catch: (cause) => {
      const isMissing = Predicate.hasProperty(cause, "code") && cause.code === "ENOENT"
      return PlatformError.systemError({
        _tag: isMissing ? "NotFound" : "Unknown",
        module: "FileSystem",
        method,
        cause,
      })
    },
  })

/** Node's file system, with blocking calls. A run makes many small ones, and the thread pool made it a tenth slower. */
export const fileSystemLayer: Layer.Layer<FileSystem.FileSystem> = Layer.effect(
  FileSystem.FileSystem,
  FileSystem.FileSystem.useSync((fs): FileSystem.FileSystem => ({
    ...fs,
    readFile: (path) => blocking("readFile", () => readFileSync(path)),
    writeFile: (path, data, options) => blocking("writeFile", () => writeFileSync(path, data, options)),
    rename: (from, to) => blocking("rename", () => renameSync(from, to)),
    makeDirectory: (path, options) => blocking("makeDirectory", () => void mkdirSync(path, options)),
    remove: (path, options) => blocking("remove", () => rmSync(path, options)),
  })),
).pipe(Layer.provide(nodeFileSystem))
