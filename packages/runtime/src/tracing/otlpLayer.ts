import { ConfigProvider, Console, Context, Effect, Layer, Logger, Option, References, Tracer } from "effect"
import * as FetchHttpClient from "effect/http/FetchHttpClient"
import { Flusher } from "effect/observability/OtlpExporter"
import * as OtlpSerialization from "effect/observability/OtlpSerialization"
import * as OtlpTracer from "effect/observability/OtlpTracer"
import { withoutLoneSpans } from "./withoutLoneSpans.ts"
import { withoutMessages } from "./withoutMessages.ts"

type Variables = Readonly<Record<string, string>>

const longestFlush = "2 seconds"

const serializations = new Map([
  ["http/protobuf", OtlpSerialization.layerProtobuf],
  ["http/json", OtlpSerialization.layerJson],
])

// No warning quotes a variable or an error: a header or a URL may hold a credential.
const warn = (problem: string): Effect.Effect<void> => Console.error(`Traces were not sent: ${problem}.`)
const untraced = (problem: string): Layer.Layer<never> => Layer.effectDiscard(warn(problem))

const withDefaults = (variables: Variables): Variables => ({
  OTEL_TRACES_EXPORTER: "otlp",
  ...(/(^|,)\s*service\.name\s*=/.test(variables.OTEL_RESOURCE_ATTRIBUTES ?? "")
    ? {}
    : { OTEL_SERVICE_NAME: "specship" }),
  ...variables,
  OTEL_SDK_DISABLED: "false",
  // The exporter reads this as its wait at the end, which comes on top of our own flush.
  OTEL_EXPORTER_OTLP_TRACES_TIMEOUT: "1",
})

const exportingTracer = Effect.fnUntraced(function* (
  variables: Variables,
  serialization: Layer.Layer<OtlpSerialization.OtlpSerialization>,
) {
  // The exporter logs only what went wrong, and by default to stdout.
  let hasFailed = false
  const noteFailure = Logger.make(() => void (hasFailed = true))
  const config = ConfigProvider.layer(ConfigProvider.fromEnv({ env: withDefaults(variables) }))
  const services = yield* Layer.build(
    Layer.provide(OtlpTracer.layerFromConfig(), [
      serialization,
      FetchHttpClient.layer,
      config,
      Logger.layer([noteFailure]),
    ]),
  )
  yield* Effect.addFinalizer(() =>
    Context.get(services, Flusher).flush.pipe(
      Effect.interruptible,
      Effect.timeoutOption(longestFlush),
      Effect.flatMap((flushed) =>
        Option.isNone(flushed) || hasFailed ? warn("the collector did not take them all") : Effect.void,
      ),
    ),
  )
  return withoutMessages(withoutLoneSpans(Context.get(services, Tracer.Tracer)))
})

export const otlpLayer = (variables: Variables, endpoint: string): Layer.Layer<never> => {
  const protocol = variables.OTEL_EXPORTER_OTLP_TRACES_PROTOCOL ?? variables.OTEL_EXPORTER_OTLP_PROTOCOL
  const serialization = serializations.get(protocol?.trim().toLowerCase() ?? "http/protobuf")
  if (serialization === undefined) return untraced("set OTEL_EXPORTER_OTLP_PROTOCOL to http/protobuf or http/json")
  if (!["http:", "https:"].includes(URL.parse(endpoint)?.protocol ?? "")) {
    return untraced("the OTLP endpoint must be a URL that starts with http:// or https://")
  }
  return Layer.effect(Tracer.Tracer, exportingTracer(variables, serialization)).pipe(
    Layer.merge(Layer.succeed(References.TracerEnabled, true)),
    Layer.catchCause(() => untraced("one of the OTEL_* variables has a value that is not valid")),
  )
}
