import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { expect, onTestFinished, test } from "vitest"
import { maskFiles } from "../src/run/maskLogs.ts"

test("a secret is masked wherever the reads fall, and all other bytes stay", () => {
  const dir = mkdtempSync(join(tmpdir(), "specship-test-"))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  const file = join(dir, "log")
  const [short, long] = ["pä$s(word", "pä$s(word-and-more"]
  const log = (offset, one, other) =>
    Buffer.concat([Buffer.alloc(1024 * 1024 - offset, 0xff), Buffer.from(`${one} ${other}\n`)])

  for (let offset = 0; offset < 50; offset += 3) {
    writeFileSync(file, log(offset, long, short))
    maskFiles([file], [short, long])
    expect(readFileSync(file).equals(log(offset, "[redacted]", "[redacted]")), `at ${offset}`).toBe(true)
  }
})
