import { Schema } from "effect"

/** A field that GitHub may leave out or set to `null`. */
export const Maybe = <S extends Schema.Top>(schema: S): Schema.optional<Schema.NullOr<S>> =>
  Schema.optional(Schema.NullOr(schema))
