import {
  couldNotProbe,
  Environment,
  Forge,
  modelOfRole,
  ok,
  type Processes,
  type Repository,
  type Settings,
  warning,
} from "@specship/core/internal"
import { Array, Effect } from "effect"
import { agentsOf, type AssignedAgent, withAgentTypes } from "../agents/roles.ts"
import { type Diagnoses, probe, withDeadline } from "./probe.ts"

export const probeAgent = (
  settings: Settings["Service"],
  checkout: string,
): Diagnoses<Processes | Repository | Settings> => {
  const probeOne = ({ diagnose, roles }: AssignedAgent): ReturnType<typeof diagnose> => {
    const models = Array.dedupe(roles.map((role) => modelOfRole(withAgentTypes(settings), role, null)))
    return roles.length === 0 ? Effect.succeed([]) : withDeadline("Agent", diagnose(models, checkout))
  }
  return Effect.matchEffect(agentsOf(settings), {
    onSuccess: (agents) => Effect.map(Effect.forEach(agents, probeOne, { concurrency: "unbounded" }), Array.flatten),
    onFailure: (failure) => Effect.succeed([{ name: "Agent", ...couldNotProbe(failure) }]),
  })
}

/** GitHub is optional, so it fails only for someone who has set a token for a repository there. */
const access = Effect.gen(function* () {
  const env = yield* Environment
  const checked = yield* Effect.result((yield* Forge).check)
  if (checked._tag === "Success") return ok(`Pull requests can be opened against ${checked.success.defaultBranch}.`)
  const { failure } = checked
  const hasToken = env.GH_TOKEN || env.GITHUB_TOKEN || (env.GH_HOST && env.GH_ENTERPRISE_TOKEN)
  if (failure.reason._tag !== "BadRepository" && hasToken) return yield* failure
  return warning(failure.message, "Only --issue, --pr and --open-pr need GitHub.")
})

export const probeGitHub = probe("GitHub", access, "Fix that, or unset the token to work without GitHub.")
