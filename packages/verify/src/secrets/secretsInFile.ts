import { credentialKindOf, isEnvFile } from "@specship/policy/internal"
import { looksSecret, secretsAmong, type Setting } from "./secretValues.ts"
import { settingsIn } from "./settingsIn.ts"

/** The secrets that a file names as such. A key file such as `master.key` is one secret as a whole. */
export const secretsInFile = (path: string, text: string): ReadonlyArray<Setting> => {
  const isOneKey = credentialKindOf(path, text) !== undefined && /^[\w+/-]+=*$/.test(text.trim())
  return secretsAmong(isOneKey ? [["key", text.trim()]] : settingsIn(path, text))
}

/** The lines of a credential file that may hold a secret under a name that does not say so. They are only masked. */
export const sensitiveLinesIn = (path: string, text: string): ReadonlyArray<string> => {
  if (credentialKindOf(path, text) === undefined) return []
  const valueOf = (line: string): string => (isEnvFile(path) ? (/^[^#=]*=["']?([^"']*)/.exec(line)?.[1] ?? "") : line)
  return text
    .slice(0, 32_000)
    .split("\n")
    .filter((line) => looksSecret(valueOf(line).trim()))
}
