import { mkdirSync } from "node:fs"
import { basename, join } from "node:path"
import {
  Agent,
  type Failure,
  onDisk,
  Repository,
  RunStore,
  type WithChanges,
  type WorkingDirectory,
  type Processes,
  type Settings,
} from "@specship/core/internal"
import {
  clearGitDir,
  copyIndex,
  detachHead,
  linkCheckout,
  pathsOf,
  privateIndexIn,
  statusOf,
  touchIndex,
} from "@specship/host"
import { environmentOf } from "@specship/isolation"
import { Context, Effect, Layer, Scope, Semaphore } from "effect"
import { readingCopyFolder, renameAway, takeSpare } from "./folders/readingCopyFolder.ts"
import { removeFolders } from "./folders/removeFolders.ts"
import { readTreeArguments } from "./git/checkOutTree.ts"
import { linkGitCryptKeys } from "./git/linkGitCryptKeys.ts"

/** What the copy holds: `tree`, with `base` as its HEAD so that `git diff HEAD` shows the change. */
interface Content {
  readonly base: string
  readonly tree: string
}

const mostReaders = 1000

/** A disposable checkout that readers share. It is changed only while none of them is in it. */
export class ReadingCopy extends Context.Service<
  ReadingCopy,
  {
    /** Starts to check the content out, ahead of its readers. If that fails, the first of them tries again. */
    readonly prepareAhead: (content: Content) => Effect.Effect<void, never, Repository>
    /** Waits until what `prepareAhead` has started is over. */
    readonly prepared: Effect.Effect<void>
    /** What has been written in it, other than by the agent's back end. */
    readonly changes: Effect.Effect<ReadonlyArray<string>, never, Agent | Repository>
    readonly use: <A, E, R>(
      content: Content,
      read: (directory: WorkingDirectory) => Effect.Effect<A, E, R>,
      isConfined: boolean,
    ) => Effect.Effect<WithChanges<A>, E | Failure, R | Agent | Processes | Repository | Settings>
  }
>()("specship/checkouts/ReadingCopy") {
  static readonly layer: Layer.Layer<ReadingCopy, never, Repository | RunStore> = Layer.effect(
    ReadingCopy,
    Effect.gen(function* () {
      const layerScope = yield* Effect.scope
      const folder = readingCopyFolder((yield* RunStore).dir)
      const gitDir = join(folder, "git")
      const index = privateIndexIn(gitDir)
      const cwd = join(folder, "copy", basename((yield* Repository).mainClone))
      const readers = Semaphore.makeUnsafe(mostReaders)
      const changer = Semaphore.makeUnsafe(1)
      let current: Content | null = null
      let env: WorkingDirectory["env"] | null = null
      let hadUnconfinedReader = false

      /** Gives the copy a new folder, and says whether that has the files of an earlier run. */
      const renew = Effect.gen(function* () {
        const { commonDir, mainClone } = yield* Repository
        yield* removeFolders(yield* renameAway(folder), 0)
        const isSpare = yield* takeSpare(mainClone, folder)
        yield* onDisk(folder, () => {
          if (isSpare) clearGitDir(gitDir)
          else mkdirSync(folder, { mode: 0o700 })
          linkCheckout(cwd, gitDir, commonDir)
        })
        yield* linkGitCryptKeys(cwd)
        return isSpare
      })

      const checkOut = Effect.fnUntraced(function* (content: Content) {
        const { git } = yield* Repository
        const from = current?.tree ?? null
        current = null
        const isSpare = from === null && (yield* renew)
        // A reader may have moved HEAD, by committing what was shown to it.
        yield* detachHead(cwd, content.base)
        if (from !== null) yield* touchIndex(index)
        yield* git(readTreeArguments(content.tree, from), { cwd, index })
        if (isSpare) yield* git(["clean", "-ffdxq"], { cwd, index })
        yield* copyIndex(index, join(gitDir, "index"))
        current = content
        env = null
      }, readers.withPermits(mostReaders))

      // The second try starts from nothing, in case the files that were there are damaged.
      const update = (content: Content): Effect.Effect<void, Failure, Repository> =>
        Effect.suspend(() =>
          current?.tree === content.tree && current.base === content.base ? Effect.void : checkOut(content),
        ).pipe(Effect.retry({ times: 1 }))

      const changes = Agent.use(({ borrowedFiles }) =>
        statusOf(cwd, index).pipe(
          Effect.map((status) => pathsOf(status.changes).filter((path) => !borrowedFiles.includes(path))),
          // Git cannot read it at all, so the copy itself was damaged.
          Effect.orElseSucceed(() => [".git"]),
        ),
      )

      const use: ReadingCopy["Service"]["use"] = (content, read, isConfined) =>
        Effect.scopedWith(
          Effect.fnUntraced(function* (scope) {
            const enter = Effect.acquireRelease(readers.take(1), () => readers.release(1))
            yield* changer.withPermits(1)(Effect.andThen(update(content), Scope.provide(enter, scope)))
            hadUnconfinedReader ||= !isConfined
            // A reader that failed may have written too, and the next one is not to blame for that.
            const result = yield* Effect.result(read({ cwd, env: (env ??= yield* environmentOf(cwd)) }))
            const changed = hadUnconfinedReader ? yield* changes : []
            if (changed.length > 0) current = null
            return { value: yield* Effect.fromResult(result), changed }
          }),
        )

      const prepareAhead = (content: Content): Effect.Effect<void, never, Repository> =>
        Effect.forkIn(Effect.ignore(changer.withPermits(1)(update(content))), layerScope, { startImmediately: true })

      return ReadingCopy.of({ prepareAhead, prepared: changer.withPermits(1)(Effect.void), changes, use })
    }),
  )
}
