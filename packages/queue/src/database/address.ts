import { unescape } from "node:querystring"
import { badFlags, credentialVariables, type Diagnostic, type Variables } from "@specship/core/internal"
import { Effect } from "effect"

export interface Address {
  readonly url: string
  /** Host, port and database, for messages. */
  readonly shown: string
  /** Both percent-encoded and decoded. */
  readonly passwords: ReadonlyArray<string>
}

export const readAddress = (url: string): Effect.Effect<Address, Diagnostic> => {
  const parsed = URL.parse(url)
  // A stray "@" is the rest of a password that held a "/", "?" or "#", and must not be shown as a database's name.
  if (
    parsed === null ||
    !/^postgres(?:ql)?:$/.test(parsed.protocol) ||
    parsed.pathname.includes("@") ||
    parsed.hash !== "" ||
    /^\?[^=]*@/.test(parsed.search)
  ) {
    return Effect.fail(
      badFlags(
        "The queue's address is not a PostgreSQL URL. Write it as postgres://user:password@host:5432/database, and percent-encode special characters in the password.",
      ),
    )
  }
  const passwords = [parsed.password, unescape(parsed.password), parsed.searchParams.get("password") ?? ""]
  const host = parsed.host || (parsed.searchParams.get("host") ?? "localhost")
  return Effect.succeed({ url, shown: host + parsed.pathname, passwords: passwords.filter(Boolean) })
}

/**
 * The variables for a worker's runs. The address is under the one name that children never get and that output is
 * masked for. Any other variable that holds its password is left out.
 */
export const withoutPassword = (variables: Variables, { url, passwords }: Address): Variables => {
  const holdsIt = (name: string, value = ""): boolean =>
    name === "PGPASSWORD" && passwords.length === 0
      ? true
      : passwords.some(
          (password) =>
            (value === password && /pass|pwd|secret/i.test(name)) ||
            [`:${password}@`, `password=${password}`].some((form) => value.includes(form)) ||
            // A short password, such as "postgres", is also an ordinary word in a path.
            (password.length >= 12 && value.includes(password)),
        )
  const kept = Object.entries(variables).filter(([name, value]) => !holdsIt(name, value))
  return { ...Object.fromEntries(kept), [credentialVariables.queue[0]]: url }
}
