export { type BatchRequest, reopenBatch, type ResumeBatchRequest, startBatch } from "./batch.ts"
export { alsoListen, emitNotice } from "./events.ts"
export { type BatchExecutor, type BatchOutcome, batchOutcomeOf } from "./execute/BatchExecutor.ts"
export { BatchRuns, makeBatchRuns } from "./execute/BatchRuns.ts"
export { BatchStop } from "./execute/BatchStop.ts"
export { defaultConcurrency } from "./execute/executeLocally.ts"
export { isFinal, runBatchEntry } from "./execute/runBatchEntry.ts"
export {
  budgetReached,
  failIfReached,
  hasBudget,
  nothingSpent,
  pauseForBudget,
  type Spending,
  spendingMeter,
} from "./execute/budget.ts"
export { atLeast } from "./input/atLeast.ts"
export {
  type Batch,
  BatchEntry,
  batchExitCode,
  BatchOptions,
  type BatchResult,
  isDelivered,
  type Outcome,
} from "./record/Batch.ts"
export { findBatch, readBatch } from "./record/batchFolder.ts"
export { Runner } from "./Runner.ts"
export { batchView } from "./view/batchView.ts"
export { batchClosingLines } from "./view/summary.ts"
