import { Context, Effect } from "effect"
import { type Masker, maskerOf } from "../text/masking.ts"

export interface KnownSecret {
  readonly value: string
  /** Where the user keeps it, such as `$DEPLOY_TOKEN` or `DB_PASSWORD in .env.local`. */
  readonly source: string
  /** It is one line of a secret, and may be harmless by itself. So it is masked, and a commit may add it. */
  readonly isOnlyMasked?: boolean
}

export class Secrets extends Context.Service<
  Secrets,
  {
    /** Masks what the secret rules match, every secret found so far in the run, and the `known` ones. */
    readonly redact: (text: string) => Effect.Effect<string>
    /** Adds the secrets in one of the user's local files, such as a `.env`, to the `known` ones. */
    readonly learn: (path: string, content: string) => Effect.Effect<void>
    /** The secrets in the environment and in the files learned so far. No commit may add one. */
    readonly known: Effect.Effect<ReadonlyArray<KnownSecret>>
  }
>()("specship/core/Secrets") {}

/** For raw logs. It masks the `known` secrets, since the rules need whole texts and are slow on long ones. */
export const knownSecretsMasker = (secrets: Secrets["Service"]): Effect.Effect<Masker> =>
  Effect.map(secrets.known, (known) => maskerOf(known.map(({ value }) => value)))
