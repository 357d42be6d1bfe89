import { Effect, Layer, Schema } from "effect"
import { Flag, key, list, required, text } from "../config/schemaParts.ts"
import { defineBackEnd } from "./BackEnd.ts"

const adapter = Effect.promise(() => import("@specship/agent-cursor"))

const defaults = { sandbox: true, autoReview: true }

const keys = ["CURSOR_API_KEY", "GROK_BUILD_API_KEY"]
const address = { expected: 'an address such as "https://github.com/acme/app", with no user or token' }

export const cursor = defineBackEnd({
  type: "cursor",
  config: Schema.Struct({
    type: key(Schema.Literal("cursor"), "The Cursor SDK."),
    runtime: key(
      Schema.Literals(["local", "cloud"]).annotate({ expected: '"local" or "cloud"' }),
      "Where turns run. In the cloud, Cursor pushes the agent's work to a temporary branch before it can be screened.",
      "local",
    ),
    repository: key(
      Schema.String.annotate(address).check(Schema.isPattern(/^https:\/\/[^\s/@]+\/\S+$/u, address)),
      "For the cloud: the remote's address as Cursor knows it, where the remote's URL does not show that.",
    ),
    sandbox: key(
      Schema.Union([
        Flag,
        Schema.Struct({
          allowHosts: list(text("a host name"), '["example.com"]').pipe(
            required("Hosts that the agent's commands may reach."),
          ),
        }),
      ]).annotate({ expected: 'true, false or { "allowHosts": […] }' }),
      "Runs the agent's commands in Cursor's sandbox.",
      defaults.sandbox,
    ),
    autoReview: key(Flag, "Has Cursor review tool calls before they run.", defaults.autoReview),
  }).check(
    Schema.makeFilter(
      ({ runtime, repository, sandbox, autoReview }) =>
        runtime === "cloud" ? (sandbox ?? autoReview) === undefined : repository === undefined,
      { expected: 'an agent with "sandbox" and "autoReview" only if it is local, and "repository" only in the cloud' },
    ),
  ),
  protectedPaths: [".cursor/{hooks,mcp,sandbox,permissions,cli,environment,worktrees}.json", ".cursor/hooks"],
  logins: ["~/.cursor/sdk/auth.json", "~/.config/cursor/auth.json"],
  leftovers: { folder: "cursor-cloud", remove: Effect.flatMap(adapter, ({ closeCloudTurns }) => closeCloudTurns) },
  configure: (config) => {
    if (config.runtime === "cloud") {
      return {
        layer: Layer.unwrap(Effect.map(adapter, ({ cursorCloudLayer }) => cursorCloudLayer(config))),
        keys,
        abilities: { reportsCost: true },
        diagnose: (models) =>
          Effect.flatMap(adapter, ({ cursorCloudDiagnoses }) => cursorCloudDiagnoses(config, models)),
      }
    }
    const settings = { ...defaults, ...config }
    return {
      layer: Layer.unwrap(Effect.map(adapter, ({ cursorAgentLayer }) => cursorAgentLayer(settings))),
      keys,
      abilities: { reportsCost: false },
      diagnose: (models, checkout) =>
        Effect.flatMap(adapter, ({ cursorDiagnoses }) => cursorDiagnoses(settings, models, checkout)),
    }
  },
})
