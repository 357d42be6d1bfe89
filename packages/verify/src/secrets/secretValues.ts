// Tells a secret from an ordinary setting, by the name that it is given and by its value.
import { existsSync } from "node:fs"
import { unescape } from "node:querystring"

export type Setting = readonly [name: string, value: string]

const shortestSecret = 8

/** `DB_PASSWORD`, `dbPassword` and `db.password` all become `db_password`. */
const snakeCase = (name: string): string => name.replaceAll(/(?<=[a-z])(?=[A-Z])|[^A-Za-z\d]+/g, "_").toLowerCase()

const secretWord =
  /(?:secret|token|passw(?:or)?d|passphrase|credential|(?:api|access|private)key)s?\d*(?:_|$)|(?:^|_)(?:keys?|pass|pw|pat|auth|salt)\d*(?:_|$)|_pwd(?:_|$)/

/** Names that are about a secret without holding one, and keys that unlock nothing. */
const notSecret = [
  /_(?:file|path|dir|url|uri|endpoint|host|domain|name|id|arn|type|sock|header|prefix|algorithm|alg|method|provider|mode|user|username|email|issuer|audience|region|ttl|expiry|expires_in|version|env|var|helper|command)$/,
  /(?:^|_)(?:public|publishable)_/,
  /(?:^|_)(?:cache|sort|partition|primary|foreign|project|routing|storage|gpg|site|config)_key(?:_|$)/,
]

const isSecretName = (name: string): boolean => {
  const words = snakeCase(name)
  return secretWord.test(words) && !notSecret.some((pattern) => pattern.test(words))
}

const placeholderWords =
  "test|testing|dummy|fake|mock|stub|example|sample|demo|placeholder|changeme|change|replace|your|todo|insecure|not|dev|development|local|redacted"
const commonWords = `${placeholderWords}|my|me|the|a|some|very|super|top|strong|long|random|default|here|real|api|access|auth|app|db|jwt|admin|root|user|postgres|mysql|secret|pass|password|passwd|pwd|token|key|value|string|foo|bar|abc|qwerty`

const hasPlaceholderWord = new RegExp(`(?:^|[^a-z])(?:${placeholderWords})(?:[^a-z]|$)`, "i")
const onlyCommonWords = new RegExp(`^(?:${commonWords})*$`)

/** Generated secrets keep changing between digits and letters, or are one long run of them. */
export const looksGenerated = (value: string): boolean =>
  /\d[a-z]+\d+[a-z]|[a-z]\d+[a-z]+\d|[a-z\d]{24}|\d{9}/i.test(value)

/** What documentation, templates and tests put where a secret would go. */
export const isPlaceholder = (value: string): boolean => {
  const isTemplate = /^<.*>$|^\$\{.*\}$|^\$[A-Z_]+$|\{\{.*\}\}|x{8}|0{12}|\*{3}|\.{3}$/i.test(value)
  if (isTemplate || /^(.)\1*$/.test(value) || "01234567890abcdefghijklmnopqrstuvwxyz".includes(value)) return true
  if (value.length > 80 || looksGenerated(value)) return false
  const isOneCase = /^[a-z\d _.-]+$|^[A-Z\d _.-]+$/.test(value)
  // A number of its own, such as a PIN, is not one of the common words.
  const words = value.toLowerCase().replaceAll(/123\d{0,5}|(?<!\d)\d(?!\d)|[ _.!-]/g, "")
  return (isOneCase && hasPlaceholderWord.test(value)) || (words.length <= 40 && onlyCommonWords.test(words))
}

const isPath = (value: string): boolean => /^(?:~|\.\.?)\//.test(value) || (value.startsWith("/") && existsSync(value))

/** A short value, a small number or one ordinary word would also turn up in code that has nothing to do with it. */
export const looksSecret = (value: string): boolean =>
  value.length >= shortestSecret &&
  !/^(?:\d{1,11}|[A-Za-z][a-z]{1,10})$/.test(value) &&
  !isPlaceholder(value) &&
  !isPath(value)

/** A diff or a log puts something in front of each line of a key. These are the lines to know it by. */
export const secretLinesOf = (value: string): ReadonlyArray<string> => {
  const lines = value.split(/\r?\n|\\n/).map((line) => line.trim())
  if (lines.length === 1) return []
  return lines.filter((line) => !line.includes("-----") && (line.length >= 16 || looksSecret(line)))
}

export const passwordsInUrl = (value: string): ReadonlyArray<string> => {
  const url = value.includes("://") ? URL.parse(value.replace(/^jdbc:/, "")) : null
  const inQuery = [...(url?.searchParams ?? [])].flatMap(([name, text]) => (isSecretName(name) ? [text] : []))
  return url === null ? [] : [...new Set([url.password, unescape(url.password), ...inQuery])]
}

/** The secrets among settings: values with a secret's name, and the password in any URL. A bare `key` is often an id. */
export const secretsAmong = (settings: Iterable<Setting>): ReadonlyArray<Setting> =>
  [...settings].flatMap(([name, value]) =>
    [
      ...(isSecretName(name) && (!/^keys?$/i.test(name) || looksGenerated(value)) ? [value.trim()] : []),
      ...passwordsInUrl(value),
    ]
      .filter(looksSecret)
      .map((secret) => [name, secret] as const),
  )
