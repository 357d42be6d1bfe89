import { tmpdir } from "node:os"
import {
  describeModel,
  type Diagnostic,
  failed,
  type Finding,
  type ModelChoice,
  ok,
  type Processes,
  skipped,
} from "@specship/core/internal"
import { Effect, Result, type Scope } from "effect"
import { apiKey } from "../parent/apiKey.ts"
import { describeCallError, reasonOf, remedies } from "../parent/failures.ts"
import { resolveModel } from "../parent/models.ts"
import { startChildIn } from "../parent/startChild.ts"
import { Catalogue } from "../protocol.ts"

export interface Account {
  readonly key: Finding
  readonly connection: Finding
  readonly models: Finding
}

const checkModels = (catalogue: Catalogue, choices: ReadonlyArray<ModelChoice | null>): Finding =>
  Result.match(Result.all(choices.map((choice) => resolveModel(catalogue, choice))), {
    onSuccess: (models) => ok([...new Set(models.map(describeModel))].join(", ")),
    onFailure: ({ message }) => failed(message, remedies.models),
  })

/** One request for the catalogue covers all three. */
export const probeAccount = Effect.fnUntraced(function* (
  choices: ReadonlyArray<ModelChoice | null>,
): Effect.fn.Return<Account, Diagnostic, Processes | Scope.Scope> {
  const source = (yield* apiKey) === undefined ? "The SDK's stored login" : "CURSOR_API_KEY"
  const { child } = yield* startChildIn(tmpdir())
  const listed = yield* Effect.result(child.ask({ _tag: "ListModels" }))

  const connection = ok("Cursor answers.")
  if (listed._tag === "Success") {
    const models = checkModels(listed.success, choices.length === 0 ? [null] : choices)
    return { key: ok(`${source} is accepted.`), connection, models }
  }
  const failure = listed.failure
  const reason = reasonOf(failure)
  const needsKey = skipped("Needs a key.")
  if (reason === "KeyMissing") {
    return { key: failed("There is no Cursor API key.", remedies.key), connection: needsKey, models: needsKey }
  }
  if (reason === "KeyRefused") {
    const refused = failed(`${source} was refused (${describeCallError(failure)}).`, remedies.key)
    return { key: refused, connection, models: needsKey }
  }
  const isLimited = reason === "RateLimited" || reason === "UsageLimit"
  const remedy =
    failure._tag === "Crashed"
      ? "Install specship again."
      : isLimited
        ? "Wait until the limit resets."
        : remedies.connection
  const needsConnection = skipped("Needs the connection.")
  return {
    key: needsConnection,
    connection: failed(`The models could not be listed (${describeCallError(failure)}).`, remedy),
    models: needsConnection,
  }
})
