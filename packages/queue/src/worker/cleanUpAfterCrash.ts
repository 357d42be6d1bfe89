import { basename } from "node:path"
import { removeCheckouts } from "@specship/checkouts"
import { RunStore } from "@specship/core/internal"
import {
  holdRun,
  isHeld,
  type Layout,
  listRunFolders,
  ProcessRegistry,
  readCheckpoint,
  sharedDirOf,
} from "@specship/host"
import { Effect, Layer } from "effect"

/** Ends what a killed run left running. Its agent would go on spending. */
const endOrphanedProcesses = Effect.fnUntraced(function* (dir: string) {
  if ((yield* readCheckpoint(dir)).status !== "running") return
  // This fails for a run that is in progress.
  const store = yield* holdRun(dir)
  yield* Layer.build(Layer.fresh(Layer.provide(ProcessRegistry.layer, Layer.succeed(RunStore, store))))
}, Effect.scoped)

/** Removes the processes and temporary checkouts of a killed worker, whose jobs may never come back to this clone. */
export const cleanUpAfterCrash = Effect.fnUntraced(function* (layout: Layout) {
  const runDirs = yield* listRunFolders(layout)
  for (const dir of runDirs) yield* Effect.ignore(endOrphanedProcesses(dir))
  const idle = runDirs.filter((dir) => !isHeld(dir))
  const ids = new Set(idle.map((dir) => basename(dir)))
  const repository = { mainClone: layout.mainClone, sharedDir: sharedDirOf(layout) }
  yield* removeCheckouts(repository, (id) => ids.has(id), idle)
})
