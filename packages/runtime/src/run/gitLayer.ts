import type { Repository } from "@specship/core/internal"
import { hostLayer, type Layout, ProcessRegistry } from "@specship/host"
import { Layer } from "effect"

/** The standard `Repository` alone. Unlike `servicesOutsideRun`, it does not load the workflow's code. */
export const gitLayer = (layout: Layout): Layer.Layer<Repository> =>
  Layer.provide(hostLayer(layout), ProcessRegistry.unrecorded)
