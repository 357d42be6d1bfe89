import { tracingLayer } from "@specship/runtime/tracing"
import { Effect, Layer } from "effect"
import { runCommandLine } from "./commandLine.ts"

const streams = [process.stdout, process.stderr]

export const main = async (args: ReadonlyArray<string>): Promise<never> => {
  // A reader that has gone away, as with "| head" or a closed terminal, must not bring a run down.
  for (const stream of streams) stream.on("error", () => {})

  const tracing = ["run", "follow", "batch", "worker"].includes(args[0] ?? "") ? tracingLayer : Layer.empty
  // Spans cost time, so they stay off unless that layer finds somewhere to send them.
  await Effect.runPromise(runCommandLine(args).pipe(Effect.provide(tracing), Effect.withTracerEnabled(false)))

  // Something still loading in the background is not worth waiting for, but unwritten output is.
  await Promise.all(streams.map((stream) => new Promise((done) => stream.write("", done))))
  return process.exit()
}
