import { basename } from "node:path"
import {
  type Checkpoint,
  type CheckResult,
  commandLine,
  type CriterionEvidence,
  isBootstrapFailure,
  resumeCommand,
  revisionOf,
  type RunResult,
  type RunStatus,
} from "@specship/core/internal"
import { String } from "effect"
import { shortHash } from "./format.ts"

/** How good a piece of news is. Each medium has its own colours for these. */
export type Tone = "good" | "warn" | "bad" | "quiet"

export const marks: Readonly<Record<Tone, string>> = { good: "✓", warn: "!", bad: "✗", quiet: "·" }

export const outcomeTones = { done: "good", failed: "bad", interrupted: "quiet" } as const

export const statusWords: Readonly<Record<RunStatus, { label: string; tone: Tone; meaning: string }>> = {
  succeeded: {
    label: "Succeeded",
    tone: "good",
    meaning: "Every gate passed, and the checks passed on exactly the tree that was committed.",
  },
  unverified: {
    label: "Unverified",
    tone: "warn",
    meaning: "The work is committed, but part of it could not be verified.",
  },
  failed: { label: "Failed", tone: "bad", meaning: "The run stopped on something that a person has to look at." },
  paused: { label: "Paused", tone: "warn", meaning: "The run goes on from its last finished step when resumed." },
  discarded: { label: "Discarded", tone: "quiet", meaning: "Its work is saved in discarded.patch in the run folder." },
  running: { label: "Running", tone: "quiet", meaning: "The run had not ended when this was written." },
}

export const checkWords: Readonly<Record<CheckResult, { label: string; tone: Tone }>> = {
  passed: { label: "passed", tone: "good" },
  flaky: { label: "flaky (failed, then passed)", tone: "warn" },
  preexisting: { label: "preexisting (fails on the base too)", tone: "warn" },
  failed: { label: "failed", tone: "bad" },
  timeout: { label: "timeout", tone: "bad" },
}

export const criterionWords: Readonly<Record<CriterionEvidence["verdict"], { label: string; tone: Tone }>> = {
  met: { label: "met", tone: "good" },
  unmet: { label: "unmet", tone: "bad" },
  unverifiable: { label: "needs a person", tone: "warn" },
  noEvidence: { label: "no evidence", tone: "warn" },
}

export const proofTones: Readonly<Record<RunResult["proof"], Tone>> = {
  proven: "good",
  unproven: "warn",
  none: "quiet",
}

export const accountsNote = "In the words of the agent that wrote the change."

export const noCriteriaNote = (hasRequirements: boolean): string =>
  `The spec lists no criteria, so ${hasRequirements ? "the scope review listed what it asks for" : "it is judged as a whole"}.`

export const checkLabel = ({ stage, name }: { readonly stage: string; readonly name: string }): string =>
  ({
    setup: name,
    verify: `check ${name}`,
    proof: `${name} without the change`,
    "old-tests": `${name} with the old tests`,
  })[stage] ?? `${stage} ${name}`

export const headline = ({ status, failure }: RunResult): string =>
  statusWords[status].label + (failure === null ? "" : ` in ${failure.phase} (${failure.reason})`)

/** Where the work is. */
export const locationsOf = (result: RunResult): ReadonlyArray<readonly [label: string, value: string]> =>
  Object.entries({
    "Pull request": result.pullRequest,
    Commit: result.commit && shortHash(result.commit),
    Branch: result.branch,
    Worktree: result.worktree,
  }).flatMap(([label, value]) => (value === null ? [] : [[label, value] as const]))

export interface NextStep {
  readonly advice: string
  readonly command: string
  /** What else the user may want, in order. */
  readonly others?: ReadonlyArray<NextStep>
}

export const stepsOf = (next: NextStep | null): ReadonlyArray<NextStep> =>
  next === null ? [] : [next, ...(next.others ?? [])]

export const reportedNextStep = (result: RunResult, checkpoint: Checkpoint): NextStep | null =>
  nextStep(
    result,
    checkpoint.options.customWorkflow ? (runDir) => resumeCommand(runDir, true) : undefined,
    revisionOf(checkpoint).origin === "land",
  )

/** Failures that more guidance can fix, where the same turns again probably would not. */
const needsFeedback: ReadonlyArray<string> = ["LoopExhausted", "NoProgress"]

const specship = (command: string, runDir: string, ...rest: ReadonlyArray<string>): string =>
  commandLine("specship", command, basename(runDir), ...rest)

const reviseStep = (advice: string, runDir: string): NextStep => ({
  advice,
  command: `${specship("revise", runDir)} "<feedback>"`,
})

/** A run with a custom workflow can be revised, followed and landed only by its own program. */
const afterDelivery = (result: RunResult, runDir: string, isCustom: boolean): NextStep | null => {
  const { status, base, commit, branch, pullRequest } = result
  if (base === null || commit === null || branch === null) return null
  const own = (...steps: ReadonlyArray<NextStep>): ReadonlyArray<NextStep> => (isCustom ? [] : steps)
  const revise = reviseStep("To change it", runDir)
  const first = status === "succeeded" ? "Read the change" : "Resolve the caveats"
  if (pullRequest !== null) {
    const follow = { advice: "To have review comments and failed CI handled", command: specship("follow", runDir) }
    const command = commandLine("gh", "pr", "view", pullRequest)
    return { advice: `${first}, then merge the pull request`, command, others: own(follow, revise) }
  }
  if (status === "succeeded") {
    const command = isCustom ? commandLine("git", "merge", branch) : specship("land", runDir)
    return { advice: `${first}, then put it on your branch`, command, others: own(revise) }
  }
  return {
    advice: `${first} before you merge. To see the change`,
    command: commandLine("git", "diff", shortHash(base), shortHash(commit)),
    others: own(revise, { advice: "To land it as it is", command: specship("land", runDir, "--unverified") }),
  }
}

/** `ownResume` is for a run with a custom workflow. A resume would not finish what `land` began. */
export const nextStep = (
  result: RunResult,
  ownResume?: (runDir: string) => string,
  isLanding = false,
): NextStep | null => {
  const { status, failure, runDir } = result
  // The same resume would be refused again, and the message says what to do.
  if (runDir === null || status === "discarded" || failure?.reason === "ResumeRefused") return null
  if (status === "succeeded" || status === "unverified") return afterDelivery(result, runDir, ownResume !== undefined)
  // With no worktree there is nothing to keep, and a resume could not correct a flag such as --base.
  if (failure !== null && isBootstrapFailure(failure) && result.worktree === null) return null

  const [verb, command] =
    isLanding && ownResume === undefined
      ? ["land again", specship("land", runDir)]
      : ["resume", (ownResume ?? resumeCommand)(runDir)]
  const advice = {
    failed: `Fix the cause, then ${verb}`,
    paused: String.capitalize(verb),
    running: `If it was killed, ${verb}`,
  }
  const resume = { advice: advice[status], command }
  if (ownResume !== undefined || failure === null || !needsFeedback.includes(failure.reason)) return resume
  const others = [
    { ...resume, advice: `Or fix it by hand in the worktree, then ${verb}` },
    ...(failure.phase === "review"
      ? [{ advice: "To overrule a mistaken reviewer", command: `${specship("revise", runDir, "--accept")} <gate>` }]
      : []),
    { advice: "To give it up", command: specship("discard", runDir) },
  ]
  return { ...reviseStep("Give it a hint", runDir), others }
}
