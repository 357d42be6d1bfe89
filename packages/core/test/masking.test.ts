import { expect, test } from "vitest"
import { maskerOf } from "../src/text/masking.ts"

test("a value is masked wherever the chunks end, and all other bytes stay", () => {
  const [short, long] = ["pä$s(word", "pä$s(word-and-more"]
  const log = (one, other) => Buffer.concat([Buffer.alloc(30, 0xff), Buffer.from(`${one} ${other}${one}`)])
  const bytes = log(long, short)

  for (let size = 1; size <= bytes.length; size++) {
    const masker = maskerOf([short, long])
    const written: Array<Buffer> = []
    for (let at = 0; at < bytes.length; at += size) written.push(masker.push(bytes.subarray(at, at + size)))
    expect(Buffer.concat([...written, masker.end()]), `in chunks of ${size}`).toEqual(log("[redacted]", "[redacted]"))
  }
})

test("only the possible start of a value is held back, so the log of a killed or stuck command has its last line", () => {
  const masker = maskerOf(["s3cret-value".repeat(10)])
  expect(String(masker.push(Buffer.from("starting\n")))).toBe("starting\n")
  expect(String(masker.push(Buffer.from("uses s3cr")))).toBe("uses ")
  expect(String(masker.push(Buffer.from("een\n")))).toBe("s3creen\n")
})
