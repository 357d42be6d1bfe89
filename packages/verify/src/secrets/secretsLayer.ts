import { credentialVariables, Environment, type KnownSecret, mask, Secrets } from "@specship/core/internal"
import { Effect, Layer } from "effect"
import { FoundSecrets, SecretSet } from "./FoundSecrets.ts"
import { type Scan, scanner } from "./scan.ts"
import { secretsInFile, sensitiveLinesIn } from "./secretsInFile.ts"
import { isPlaceholder, looksGenerated, passwordsInUrl, secretLinesOf, secretsAmong } from "./secretValues.ts"
import { settingsIn } from "./settingsIn.ts"

/** No rule matches plain short words, so a title need not wait for the rules to load. */
const mayHoldSecret = /\S{16}|[:=]/

/** Inside longer text, as in Basic authentication, base64 depends on the offset. The ends depend on the neighbours too. */
const withinBase64 = (value: string): ReadonlyArray<string> =>
  [0, 1, 2].map((offset) => {
    const bytes = Buffer.from(" ".repeat(offset) + value)
    return bytes.toString("base64").slice(Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3))
  })

/** The forms in which a value is commonly printed or pasted. */
const encodingsOf = (value: string): ReadonlySet<string> =>
  new Set([
    value,
    JSON.stringify(value).slice(1, -1),
    encodeURIComponent(value.toWellFormed()),
    Buffer.from(value).toString("base64").replace(/=+$/, ""),
    ...withinBase64(value),
  ])

/** Needs no run, so it also serves failures that come before one. */
export const secretsLayer: Layer.Layer<Secrets> = Layer.effect(
  Secrets,
  Effect.gen(function* () {
    const environment = yield* Environment
    const found = yield* FoundSecrets
    const own = new SecretSet()
    const sources = new Map<string, KnownSecret>()
    const remember = (source: string, value: string): void => {
      for (const form of encodingsOf(value)) {
        own.add(form)
        if (sources.get(form)?.isOnlyMasked ?? true) sources.set(form, { value: form, source })
      }
      for (const line of secretLinesOf(value)) {
        const isKeyData = /^[\w+/=-]{12,}$/.test(line) && looksGenerated(line)
        if (!sources.has(line)) sources.set(line, { value: line, source, isOnlyMasked: !isKeyData })
      }
    }

    for (const [name, text = ""] of Object.entries(environment)) {
      // A variable may hold a whole JSON file of credentials, most of whose lines are no secret.
      const settings = text.trimStart().startsWith("{") ? settingsIn(name, text) : [[name, text] as const]
      for (const [, value] of secretsAmong(settings)) remember(`$${name}`, value)
    }
    // specship's own credentials are masked even if they are short.
    for (const name of Object.values(credentialVariables).flat()) {
      const value = environment[name] ?? ""
      for (const form of [value, ...passwordsInUrl(value)]) if (!isPlaceholder(form)) own.add(form)
    }

    const redact = (text: string): Effect.Effect<string> =>
      Effect.map(mayHoldSecret.test(text) ? scanner : Effect.succeed(() => []), (scan: Scan) => {
        let masked = ""
        let done = 0
        // Under this name, the rule for npm's `_authToken` applies too.
        for (const { value, index } of scan(text, ".npmrc")) {
          found.add(value)
          if (index >= done) masked += text.slice(done, index) + mask
          done = Math.max(done, index + value.length)
        }
        return found.maskIn(own.maskIn(masked + text.slice(done)))
      })

    const learn = Effect.fn("Secrets.learn")((path: string, content: string) =>
      Effect.sync(() => {
        for (const [name, value] of secretsInFile(path, content)) remember(`${name} in ${path}`, value)
        for (const line of sensitiveLinesIn(path, content)) own.add(line)
      }),
    )

    const known = Effect.sync(() => [...sources.values()])

    return Secrets.of({ redact, learn, known })
  }),
)
