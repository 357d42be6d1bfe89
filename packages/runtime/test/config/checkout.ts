import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { type Files, writeFiles } from "@specship/testkit"
import { Effect } from "effect"
import { onTestFinished } from "vitest"
import { loadSettings } from "../../src/config/loadSettings.ts"

export const checkoutWith = (files: Files) => {
  const dir = mkdtempSync(join(tmpdir(), "specship-test-"))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  writeFiles(dir, files)
  return dir
}

export const load = (dir: string) => Effect.runPromise(loadSettings(dir))

export const refusalIn = (dir: string) => Effect.runPromise(Effect.flip(loadSettings(dir)))

export const manifest = (scripts: Record<string, string>, more = {}) => ({
  "package.json": JSON.stringify({ scripts, ...more }),
})
