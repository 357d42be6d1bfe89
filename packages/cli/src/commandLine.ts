import { badFlags } from "@specship/core/internal"
import { Console, Context, Effect } from "effect"
import { CliConfig, Command, GlobalFlag } from "effect/cli"
import manifest from "../package.json" with { type: "json" }
import { batch } from "./commands/batch.ts"
import { clean } from "./commands/clean.ts"
import { discard } from "./commands/discard.ts"
import { doctor } from "./commands/doctor.ts"
import { follow } from "./commands/follow.ts"
import { init } from "./commands/init.ts"
import { inspect } from "./commands/inspect.ts"
import { land } from "./commands/land.ts"
import { logs } from "./commands/logs.ts"
import { report } from "./commands/report.ts"
import { revise } from "./commands/revise.ts"
import { run } from "./commands/run.ts"
import { status } from "./commands/status.ts"
import { worker } from "./commands/worker.ts"
import { refuse } from "./output.ts"
import { maskStrayUrls } from "./queueUrl.ts"

/** A handler is loaded only when its command runs, which keeps start-up short. It provides its own services. */
const withLazyHandler = <Name extends string, Flags, ParentFlags>(
  command: Command.Command<Name, Flags, ParentFlags>,
  load: () => Promise<(flags: Flags) => Effect.Effect<void>>,
): Command.Command<Name, Flags, ParentFlags> =>
  Command.withHandler(command, (flags) => Effect.flatMap(Effect.promise(load), (handle) => handle(flags)))

const specship = Command.make("specship").pipe(
  Command.withDescription("Takes a spec or a GitHub issue to a verified commit or pull request, unattended."),
  Command.withExamples([
    { command: "specship run --spec docs/add-search.md", description: "Turn a spec into a verified commit" },
    { command: "specship run --issue 42 --open-pr", description: "Turn an issue into a pull request" },
  ]),
  Command.withSubcommands([
    withLazyHandler(run, async () => (await import("./handlers/run.ts")).handleRun),
    withLazyHandler(revise, async () => (await import("./handlers/revise.ts")).handleRevise),
    withLazyHandler(follow, async () => (await import("./handlers/follow.ts")).handleFollow),
    withLazyHandler(land, async () => (await import("./handlers/land.ts")).handleLand),
    withLazyHandler(discard, async () => (await import("./handlers/discard.ts")).handleDiscard),
    withLazyHandler(batch, async () => (await import("./handlers/batch.ts")).handleBatch),
    withLazyHandler(worker, async () => (await import("./handlers/worker.ts")).handleWorker),
    withLazyHandler(inspect, async () => (await import("./handlers/inspect.ts")).handleInspect),
    withLazyHandler(init, async () => (await import("./handlers/init.ts")).handleInit),
    withLazyHandler(doctor, async () => (await import("./handlers/doctor.ts")).handleDoctor),
    withLazyHandler(status, async () => (await import("./handlers/status.ts")).handleStatus),
    withLazyHandler(logs, async () => (await import("./handlers/logs.ts")).handleLogs),
    withLazyHandler(report, async () => (await import("./handlers/report.ts")).handleReport),
    withLazyHandler(clean, async () => (await import("./handlers/clean.ts")).handleClean),
  ]),
)

/** The parser uses its file, process and terminal services only for flags that read a file or prompt, and none does. */
const noServices = Context.empty() as Context.Context<Command.Environment>

export const runCommandLine = Effect.fnUntraced(function* (args: ReadonlyArray<string>) {
  // The parser prints the help after a mistake too. It is buffered, so that stdout has only what was asked for.
  const printed: Array<string> = []
  const buffered = { ...console, log: (text: string) => void printed.push(text) }
  const start = Command.runWith(specship, { version: manifest.version, renderErrors: false })
  const mistakes = yield* start(maskStrayUrls(args)).pipe(
    Effect.provideContext(noServices),
    Effect.provideService(Console.Console, buffered),
    Effect.provide(CliConfig.layer({ builtIns: [GlobalFlag.Help, GlobalFlag.Version, GlobalFlag.Completions] })),
    Effect.match({
      onSuccess: () => [],
      onFailure: (error) => (error._tag === "ShowHelp" ? error.errors : [error]),
    }),
  )
  if (mistakes.length === 0) return printed.forEach((text) => process.stdout.write(`${text}\n`))

  const command = specship.subcommands.flatMap(({ commands }) => commands).find(({ name }) => name === args[0])?.name
  const help = `See "${["specship", ...(command === undefined ? [] : [command]), "--help"].join(" ")}".`
  const failure = badFlags([...mistakes.map(({ message }) => message), help].join("\n"))
  yield* refuse(failure, { json: args.includes("--json"), command })
})
