import type { Repository } from "@specship/core/internal"
import { Layer } from "effect"
import { processesLayer } from "../processes/processesLayer.ts"
import { ProcessRegistry } from "../processes/ProcessRegistry.ts"
import type { Layout } from "./locate.ts"
import { repositoryLayer } from "./repositoryLayer.ts"

/** The standard `Repository` alone, for commands that have to start fast. */
export const gitLayer = (layout: Layout): Layer.Layer<Repository> =>
  repositoryLayer(layout).pipe(Layer.provide(processesLayer), Layer.provide(ProcessRegistry.unrecorded), Layer.fresh)
