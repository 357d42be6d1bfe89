// An entry of its own, so that looking at runs does not load the workflow.
export { caveatsOfRun } from "../run/caveatsOfRun.ts"
export { locate } from "@specship/host"
export { awaitedBatches } from "@specship/queue/awaited"
export { eventsOf } from "./eventsOf.ts"
export { describeRun, listRuns, runsIn } from "./listRuns.ts"
export { findRun } from "../run/findRun.ts"
export { readReport, type WrittenReport } from "./readReport.ts"
