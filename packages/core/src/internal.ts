// What specship's own packages share. It may change in any release; workflows import from the package's root.
export {
  badFlags,
  badRepository,
  Diagnostic,
  diagnostic,
  type Failure,
  messageOf,
  restate,
  Resumable,
  resumable,
  Retryable,
  workChanged,
} from "./failures.ts"

export { readAssumptions } from "./replies/readAssumptions.ts"
export { readDecision } from "./replies/readDecision.ts"
export { withoutKeyLine } from "./replies/withoutKeyLine.ts"
export * from "./spec/index.ts"

export * from "./record/Account.ts"
export * from "./record/BatchListener.ts"
export * from "./record/Checkpoint.ts"
export * from "./record/checkpointFile.ts"
export * from "./record/current.ts"
export * from "./record/Revision.ts"
export * from "./record/Work.ts"
export * from "./record/write/revisionRecord.ts"
export * from "./record/write/runRecord.ts"
export * from "./record/write/workRecord.ts"
export * from "./record/Journal.ts"
export * from "./record/RunEvent.ts"
export {
  caveatsOf,
  clearedConcernsOf,
  commandLine,
  emptyResult,
  exitCodeOf,
  hasDelivered,
  isBootstrapFailure,
  failedResult,
  resultOf,
  resumeCommand,
  RunResult,
  statusAfter,
  summarize,
} from "./record/RunResult.ts"
export { RunState } from "./record/RunState.ts"
export * from "./record/TestEvidence.ts"
export * from "./record/Usage.ts"
export * from "./record/Verification.ts"

export * from "./services/Agent.ts"
export * from "./services/bindServices.ts"
export * from "./services/credentials.ts"
export * from "./services/Checkouts.ts"
export * from "./services/Committer.ts"
export * from "./services/TurnGuard.ts"
export * from "./services/workspaceLayer.ts"
export * from "./services/Worktrees.ts"
export * from "./services/Diagnosis.ts"
export * from "./services/fetchTarget.ts"
export * from "./services/Forge.ts"
export * from "./services/gitFailure.ts"
export * from "./services/Locks.ts"
export * from "./services/onDisk.ts"
export * from "./services/Processes.ts"
export * from "./services/PullRequests.ts"
export * from "./services/Reporter.ts"
export * from "./services/Repository.ts"
export * from "./services/runHook.ts"
export * from "./services/RunStore.ts"
export * from "./services/Sandbox.ts"
export * from "./services/Secrets.ts"
export * from "./services/Settings.ts"
export * from "./services/tryMerges.ts"
export * from "./services/Upstream.ts"
export * from "./services/Verifier.ts"
export * from "./services/Workspace.ts"

export * from "./primitives/decide.ts"
export { type Gate, type Judgement, Verdict } from "./primitives/Gate.ts"
export { type Loop, loop } from "./primitives/loop.ts"
export { phase, Position } from "./primitives/phase.ts"
export * from "./primitives/retrying.ts"
export { step } from "./primitives/step.ts"
export { replyFile } from "./primitives/turnRecord.ts"
export { SharedBudget, uncountedTurn } from "./primitives/budget.ts"
export { modelFor, turn, type TurnOptions, type TurnServices } from "./primitives/turn.ts"

export * from "./prompts/brief.ts"
export type { Rework } from "./prompts/editing.ts"
export type { Brief } from "./prompts/parts.ts"
export * from "./prompts/Prompts.ts"
export type { Submission } from "./prompts/reviewing.ts"

export * from "./phases/currentChange.ts"
export * from "./phases/Deliver.ts"
export * from "./phases/Implement.ts"
export * from "./phases/PhaseEffect.ts"
export * from "./phases/Plan.ts"
export * from "./phases/Preflight.ts"
export { Report } from "./phases/Report.ts"
export * from "./phases/Review.ts"
export * from "./phases/Triage.ts"
export { Verify } from "./phases/Verify.ts"

export * from "./workflow/runWorkflow.ts"
export { invalidateReviews } from "./workflow/invalidate.ts"
export * from "./workflow/branchTips.ts"
export * from "./workflow/RunOverrides.ts"
export * from "./workflow/specInput.ts"
export * from "./workflow/mergedDelivery.ts"
export * from "./workflow/prepareResume.ts"
export * from "./workflow/unlessPaused.ts"
export * from "./workflow/revisionWorkflow.ts"
export type { RevisionRequest } from "./workflow/startRevision.ts"
export * from "./workflow/standardWorkflow.ts"
export { standardPhasesLayer, type Workflow, type WorkflowServices } from "./workflow/Workflow.ts"

export * from "./text/clip.ts"
export * from "./text/fence.ts"
export * from "./text/fingerprint.ts"
export * from "./text/isWithin.ts"
export * from "./text/masking.ts"
export * from "./text/plain.ts"
export * from "./text/remoteUrl.ts"
export * from "./text/withoutDirectives.ts"
export { explainBaseFailure, setupFailedOnBase } from "./phases/explainBaseFailure.ts"
