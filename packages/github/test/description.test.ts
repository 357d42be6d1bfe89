import * as fc from "fast-check"
import { expect, test } from "vitest"
import { isOwnDraft, mergeDescription } from "../src/text/description.ts"

const visible = (body: string) => body.replace(/\n\n<!-- specship:.* -->$/, "")
const first = mergeDescription(
  "Closes #7\n\nUnverified.\n\n## Checks\n\ntest failed\n\n---\n\n- [ ] Docs\n- [ ] Tests",
  "",
  true,
)
const next = "Closes #7\n\nVerified.\n\n## Checks\n\ntest passed\n\n---\n\n- [ ] Docs\n- [ ] Tests"

test("replaces its own text", () => {
  expect(visible(mergeDescription(next, first, false))).toBe(next)
  expect([isOwnDraft(first), isOwnDraft(mergeDescription(next, first, false))]).toEqual([true, false])
})

test("keeps what people added, ticked, changed and removed, over several updates", () => {
  const edited = `Above\n\n${first}\n\nBelow`
    .replace("[ ] Docs", "[x] Docs")
    .replace("\n- [ ] Tests", "")
    .replace("Closes", "Refs")
    .replace("test failed", "test failed\nIt needs a database.")
    .replaceAll("\n", "\r\n")
  const updated = mergeDescription(next, edited, false)
  expect(visible(updated)).toBe(
    "Above\n\nRefs #7\n\nVerified.\n\n## Checks\n\ntest passed\nIt needs a database.\n\n---\n\n- [x] Docs\n\nBelow",
  )
  expect(mergeDescription(next, updated, false)).toBe(updated)
})

test("keeps all of a description that is not its own", () => {
  expect(visible(mergeDescription("Verified.", "Fixes #3, by hand.", false))).toBe("Fixes #3, by hand.\n\nVerified.")
})

test("stays within GitHub's limit, at its own expense", () => {
  const long = mergeDescription("line\n".repeat(13_000), "p".repeat(30_000), false)
  expect(long).toMatch(/^p{30000}\n\nline\n[^]*characters cut/)
  expect(long.length).toBeLessThanOrEqual(65_536)
})

test("never loses a person's line, nor keeps a line that it took back", async () => {
  const lines = fc.array(fc.constantFrom("", "a", "b", "c", "d", "```"), { maxLength: 12 })
  const property = fc.property(lines, lines, fc.array(fc.nat(), { maxLength: 4 }), (before, after, places) => {
    const body = mergeDescription([...before, "stale"].join("\n"), "", false).split("\n")
    for (const [index, place] of places.entries()) body.splice(place % (body.length + 1), 0, `person ${index}`)
    const updated = mergeDescription(["fresh", ...after].join("\n"), body.join("\n"), false).split("\n")
    expect(updated).toEqual(expect.arrayContaining(["fresh", ...places.map((_, index) => `person ${index}`)]))
    expect(updated).not.toContain("stale")
  })
  await fc.assert(property, { seed: 1, numRuns: 500 })
})
