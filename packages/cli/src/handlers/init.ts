import { join } from "node:path"
import { layer as nodeFileSystem } from "@effect/platform-node/NodeFileSystem"
import { layer as nodePath } from "@effect/platform-node/NodePath"
import { layer as nodeTerminal } from "@effect/platform-node/NodeTerminal"
import { plain } from "@specship/core/internal"
import { initProject, type InstalledAgent, installedAgents, locate } from "@specship/runtime"
import { Effect } from "effect"
import { Prompt } from "effect/cli"
import type { InitFlags } from "../commands/init.ts"
import { exitWith, print, refuse } from "../output.ts"

const askAboutSkill = Prompt.Confirm({ message: "Add a skill that starts runs from Cursor's chat?", initial: true })

const askAboutAgent = (agents: ReadonlyArray<InstalledAgent>): Prompt.Prompt<string | undefined> =>
  Prompt.Select({
    message: "Which agent should do the work?",
    choices: [
      { title: "cursor (needs a Cursor key)", value: undefined },
      ...agents.map(({ name, needs }) => ({
        title: needs === null ? name : `${name} (needs an adapter)`,
        value: name,
      })),
    ],
  })

const offer = ({ name, needs }: InstalledAgent): string =>
  `Found ${name}. The setting for it is "agent": "${name}"${needs === null ? "" : `. It also needs: ${needs}`}`

export const handleInit = Effect.fnUntraced(
  function* (flags: InitFlags) {
    const { checkout } = yield* locate(process.cwd())
    const canAsk = process.stdin.isTTY && process.stdout.isTTY && !process.env.CI
    const skill = flags.skill ?? (canAsk ? yield* askAboutSkill : undefined)
    const agents = yield* installedAgents(checkout)
    const chooseAgent = canAsk && flags.skill === undefined && agents.length > 0 ? askAboutAgent(agents) : undefined
    const { written, kept, notes } = yield* initProject(process.cwd(), { skill: skill ?? false, chooseAgent })
    const paragraphs = [
      [
        ...written.map((name) => `Wrote ${join(checkout, name)}`),
        ...kept.map((name) => `Left ${join(checkout, name)} as it is`),
      ],
      notes,
      agents.map(offer),
      [
        ...(skill === undefined ? ["To start runs from Cursor's chat, add a skill: specship init --skill"] : []),
        "Next, check that a run can start: specship doctor",
      ],
    ]
    yield* print(plain(paragraphs.flatMap((lines) => (lines.length === 0 ? [] : `${lines.join("\n")}\n`)).join("\n")))
  },
  Effect.catch((error) => (error._tag === "QuitError" ? exitWith(130) : refuse(error, { json: false }))),
  Effect.provide([nodeTerminal, nodeFileSystem, nodePath]),
)
