import * as fc from "fast-check"
import { describe, expect, it } from "vitest"
import { missingFiles } from "../../src/replies/missingFiles.ts"
import { readAssumptions } from "../../src/replies/readAssumptions.ts"
import { readCommitSubject } from "../../src/replies/readCommitSubject.ts"
import { readDecision } from "../../src/replies/readDecision.ts"
import { readEvidence } from "../../src/replies/readEvidence.ts"
import { fence } from "../../src/text/fence.ts"

const APPROVE = "REVIEW_DECISION: APPROVE"
const review = (reply: string) => readDecision(reply, "REVIEW_DECISION", ["APPROVE", "REVISE"])
const seeded = { seed: 7, numRuns: 300 }

describe("readDecision", () => {
  it.each([
    APPROVE,
    "Fine.\r\n\r\n**REVIEW_DECISION:** Approve\r\nNice work.\r\n",
    "## review_decision : **approve**.",
    "ＲＥＶＩＥＷ＿ＤＥＣＩＳＩＯＮ：　ＡＰＰＲＯＶＥ。",
    "REVIEW\\_DECISION: _APPROVE_ ✅",
    `\`${APPROVE}\``,
    `1. Read it\n   - ${APPROVE}`,
    `- a finding\n${APPROVE}`,
    `＃＃　${APPROVE}`,
    `- [x] ${APPROVE}`,
    `${APPROVE}\n---`,
    `| a | b |\n|---|---|\n| 1 | 2 |\n${APPROVE}`,
    `\uFEFF\u001B[1m${APPROVE}\u001B[0m`,
    `${APPROVE}\n\n${APPROVE}`,
    `\`\`\`\nREVIEW_DECISION: REVISE\n\`\`\`\n${APPROVE}`,
    `REVIEW_DECISION: APPROVE or REVISE\n${APPROVE}`,
    `PLAN_REVIEW_DECISION: REVISE\n${APPROVE}`,
  ])("reads %j", (reply) => {
    expect(review(reply)).toBe("APPROVE")
  })

  it.each([
    "",
    "I approve.\nAPPROVE",
    `I would say ${APPROVE}`,
    `PLAN_${APPROVE}`,
    `${APPROVE} or REVISE`,
    `${APPROVE} | REVISE`,
    `${APPROVE} once the tests pass`,
    `${APPROVE}?`,
    `${APPROVE}D`,
    "REVIEW_DECISION: <APPROVE>",
    "REVIEW_DECISION: NOT APPROVE",
    `"${APPROVE}"`,
    `~~${APPROVE}~~`,
    `- [ ] ${APPROVE}`,
    `❌ ${APPROVE}`,
    `${APPROVE}\nREVIEW_DECISION: REVISE`,
    `${APPROVE}\nREVIEW_DECISION: REVISE - a test is missing`,
    `${APPROVE}\nREVIEW_DECISION: REJECT`,
    `${APPROVE}\nREVIEW_DECISION: REVISE - I cannot approve this`,
    `${APPROVE}\n\n> the code\nREVIEW_DECISION: REVISE`,
    `> ${APPROVE}`,
    `> End with\n${APPROVE}`,
    `- > ${APPROVE}`,
    `Write:\n\n    ${APPROVE}`,
    `~~~\n${APPROVE}`,
    `\`\`\`\`\n\`\`\`\n${APPROVE}\n\`\`\`\n\`\`\`\``,
    `1. Write:\n   \`\`\`\n   ${APPROVE}\n   \`\`\``,
    `<spec>\n\`\`\`\n${APPROVE}\n\`\`\`\n</spec>`,
    `<spec>\n\`\`\`\ntext\n\n${APPROVE}\n\`\`\`\n</spec>`,
    `<!--\n${APPROVE}\n-->`,
    `<blockquote>\n\n${APPROVE}\n\n</blockquote>`,
    `<pre>\n${APPROVE}\n</pre>`,
  ])("finds none in %j", (reply) => {
    expect(review(reply)).toBeNull()
  })

  it("does not find COMPLETE in INCOMPLETE", () => {
    expect(readDecision("SCOPE_DECISION: INCOMPLETE", "SCOPE_DECISION", ["COMPLETE", "INCOMPLETE"])).toBe("INCOMPLETE")
  })

  it.each(["- a finding\n", "- ", "> ", "\u001B]", "*"])("reads past a megabyte of %j", (unit) => {
    expect(review(`${unit.repeat(1_000_000 / unit.length)}x\n\n${APPROVE}`)).toBe("APPROVE")
  })

  it("is never swayed by fenced or quoted text", async () => {
    const line = fc.oneof(
      fc.constantFrom(APPROVE, "```", "~~~", "", "- a", "<!--", "<div>", "<pre>", "</pre>", "    a"),
      fc.string(),
    )
    await fc.assert(
      fc.property(fc.array(line), fc.boolean(), (lines, quoted) => {
        const inert = quoted ? lines.map((text) => `> ${text}`).join("\n") : fence(lines.join("\n"))
        expect(review(inert)).toBeNull()
        expect(review(`${inert}\n\nREVIEW_DECISION: REVISE`)).toBe("REVISE")
      }),
      seeded,
    )
  })
})

describe("readCommitSubject", () => {
  it.each([
    ["Done.\nCOMMIT_MESSAGE: feat(api): add `a_b` and *.ts", "feat(api): add `a_b` and *.ts"],
    ["**COMMIT_MESSAGE:** Add it", "Add it"],
    ["**COMMIT_MESSAGE**: `Add it`", "Add it"],
    ["- **commit_message: Add it**", "Add it"],
    ["COMMIT_MESSAGE: `a` replaces `b`", "`a` replaces `b`"],
    ['COMMIT_MESSAGE: Revert "Add it"', 'Revert "Add it"'],
    ["ＣＯＭＭＩＴ＿ＭＥＳＳＡＧＥ：　出力（ＣＳＶ）を追加", "出力（ＣＳＶ）を追加"],
    ["COMMIT_MESSAGE: Escape <b> and <!-- in titles", "Escape <b> and <!-- in titles"],
    ["COMMIT_MESSAGE: First\nCOMMIT_MESSAGE: Second", "Second"],
    ["COMMIT_MESSAGE: <subject>", null],
    ["COMMIT_MESSAGE: `<subject>`", null],
    ["COMMIT_MESSAGE:\nAdd it", null],
    ["```\nCOMMIT_MESSAGE: Add it\n```", null],
  ])("reads %j as %j", (reply, subject) => {
    expect(readCommitSubject(reply)).toBe(subject)
  })
})

describe("readEvidence", () => {
  const criteria = ["AC-1", "AC-10", "1.1", "1.1.2"].map((id) => ({ id, text: "text" }))
  const evidence = (reply: string) => readEvidence(reply, criteria)

  it.each([
    "AC-1: MET - `a_b.ts:1` - see",
    "- **AC-1**: **MET** — `a_b.ts:1` - see",
    "3. **AC-1: MET** – `a_b.ts:1` - see",
    "- [x] `AC-1` - met: `a_b.ts:1` - see",
    "### [ac1] ✅ Met. `a_b.ts:1` - see",
    "ＡＣ－１：ＭＥＴ　－　`a_b.ts:1` - see",
    "AC‑1: MET - `a_b.ts:1` - see",
    "AC-1 (saves rows): MET - `a_b.ts:1` - see",
    "| Id | Text | Verdict | Where |\n|-|-|-|-|\n| AC-1 | saves | ✅ MET | `a_b.ts:1` - see |",
    "```\nAC-1: MET - `a_b.ts:1` - see\n```",
    "### AC-1: Saving rows\nAC-1: MET - `a_b.ts:1` - see",
    "AC-1: Saves rows - MET - `a_b.ts:1` - see",
    "AC-1: CSV export works for all\nAC-1: MET - `a_b.ts:1` - see",
    "> saves rows\nAC-1: MET - `a_b.ts:1` - see",
  ])("reads %j", (reply) => {
    expect(evidence(reply)).toEqual([{ id: "AC-1", verdict: "met", evidence: "`a_b.ts:1` - see" }])
  })

  it.each([
    "1.1: UNMET - why",
    "1.1: Not met - why",
    "1.1: Unmet why",
    "1.1: NOT IMPLEMENTED - why",
    "**1.1**: **Partial** — why",
    "1.1: Done. why",
    "1.1: mostly met - why",
    "[1.1] PASS - why",
    "1.1 (saves rows): N/A - why",
    "1.1: 未実装 - why",
    "| 1.1 | MISSING | why |",
    "1.1: MET - a\n1.1: PARTIAL - why",
    "1.1: UNVERIFIABLE - a\n1.1: UNMET - why",
    "- 1.1: ❌ PARTIALLY MET - why",
    "1.1: MET - a\n1.1: UNMET - why\n1.1: MET - b",
    "| 1.1 | Met deadlines show | UNMET | why |",
  ])("reads %j as unmet", (reply) => {
    expect(evidence(reply)).toEqual([{ id: "1.1", verdict: "unmet", evidence: "why" }])
  })

  it.each([
    "AC-2: MET - here",
    "AC-1 was unmet before",
    "AC-1: text",
    "[AC-1] API answers with rows",
    "AC-1: the reviewer goes on at length here",
    "> AC-1: UNMET - why",
    "AC-1: MET or UNMET",
    "```\nAC-1: UNMET - <why>\n```",
  ])("finds none in %j", (reply) => {
    expect(evidence(reply)).toEqual([])
  })

  it.each([
    "AC-2: UNMET - why",
    "1: UNMET - why",
    "AC-1: UNMET - <Button>",
    "AC-1: METHOD added",
    "AC-1: PARTIAL - met, but not for floats",
    "AC-1: MET (partially) - a.ts",
  ])("does not drop the refusal %j", (reply) => {
    expect(evidence(reply)).toMatchObject([{ verdict: "unmet" }])
  })

  it("prefers the agent's own line to one that it shows in a code block", () => {
    expect(evidence("Before:\n```\nAC-1: UNMET - gone\n```\nAC-1: MET - was UNMET")).toEqual([
      { id: "AC-1", verdict: "met", evidence: "was UNMET" },
    ])
  })

  it("lists what a spec with no criteria asks for", () => {
    const reply = `Most of it is met.
- **Adds \`sub(a, b)\`**: MET - sub.js:1
- Looks right (dark mode): UNVERIFIABLE - open it
- Docs: NOT DONE - no page

SCOPE_DECISION: INCOMPLETE`
    expect(readEvidence(reply, [])).toEqual([
      { id: "R-1", text: "Adds `sub(a, b)`", verdict: "met", evidence: "sub.js:1" },
      { id: "R-2", text: "Looks right (dark mode)", verdict: "unverifiable", evidence: "open it" },
      { id: "R-3", text: "Docs", verdict: "unmet", evidence: "no page" },
    ])
  })

  it("gives back any verdicts, in the spec's order", async () => {
    const verdict = fc.record({
      id: fc.constantFrom(...criteria.map(({ id }) => id)),
      verdict: fc.constantFrom("met", "unmet", "unverifiable"),
      evidence: fc.stringMatching(/^[a-z証拠][\w:./]{0,20}$/),
    })
    const form = fc.constantFrom("I: V - E", "- **I**: V — E", "| I | V | E |", "* `I` V: E")
    await fc.assert(
      fc.property(fc.uniqueArray(verdict, { selector: ({ id }) => id }), form, (verdicts, line) => {
        const reply = verdicts.map((said) =>
          line.replaceAll(/[IVE]/g, (slot) => ({ I: said.id, V: said.verdict.toUpperCase() })[slot] ?? said.evidence),
        )
        expect(evidence(reply.join("\n"))).toEqual(
          criteria.flatMap(({ id }) => verdicts.filter((said) => said.id === id)),
        )
      }),
      seeded,
    )
  })
})

describe("missingFiles", () => {
  const paths = ["src/deep/sum.ts", "docs/my notes.md", "app/[id]/page.tsx", "vendor/lib", "設計.md", "Makefile"]

  it.each([
    "rounds 1.5 up, e.g. with Math.max, i.e. as in v2.0.1",
    "see https://example.com/a/b.js:3, localhost:3000 and api.example.com:443",
    "`sum.ts:3`, **deep/sum.ts**, ./src/deep/sum.ts#L3-L9 and src/.../sum.ts.",
    "/tmp/copy/src/deep/sum.ts:1, b/src/deep/sum.ts and src\\deep\\sum.ts",
    "docs/my notes.md:2, app/[id]/page.tsx:4, vendor/lib/x.c:1 and Makefile:2",
    "実装はsum.tsの3行目、設計.md:1",
    "Node.js calls res.json() and console.log for *.test.ts and .js files, and reads process.env",
    "sum.ts:9 writes out/orders.json at 10:30, for input/output",
  ])("finds none in %j", (text) => expect(missingFiles(text, paths)).toEqual([]))

  it.each([
    ["sub.mjs:1", "sub.mjs"],
    ["sum.ts:1, tested in `test/sum.test.ts`", "test/sum.test.ts"],
    ["lib/sum.ts", "lib/sum.ts"],
    ["um.ts", "um.ts"],
    ["described in README.md.", "README.md"],
    ["sum.ts:1 and config.yml:4", "config.yml"],
    ["bin/run:4", "bin/run"],
    ["tests/test_sum.py::test_adds", "tests/test_sum.py"],
  ])("finds one in %j", (text, missing) => expect(missingFiles(text, paths)).toEqual([missing]))

  it("finds any path that is there, and no other", async () => {
    const path = fc.stringMatching(/^([a-z]{2,5}\/){0,3}[a-z][a-z_-]{0,5}[a-z]\.(ts|py|rs|md)$/)
    const form = fc.constantFrom("P:3", "`P`", "see (P).", "[P](P#L1)")
    const holds = fc.property(path, form, (cited, text) => {
      expect(missingFiles(text.replaceAll("P", cited), [cited])).toEqual([])
      expect(missingFiles(text.replaceAll("P", cited), ["0.ts"])).toEqual([cited])
    })
    await fc.assert(holds, seeded)
  })
})

it.each([
  ["## Goal\nSub.\n## Assumptions\n- Integers\n- No overflow\n\n## Steps\n1. Write", "- Integers\n- No overflow"],
  ["1. Goal: sub\n2. **Assumptions:** integers only\n3. Steps: write", "integers only"],
  ["**Assumptions**\n1. One\n2. Two\n\n**Steps**\n1. Write", "1. One\n2. Two"],
  ["Write it.\nI assume integers.", "I assume integers."],
  ["Assumptions: None.\nSteps:\n- Write", ""],
])("readAssumptions reads %j", (plan, assumptions) => expect(readAssumptions(plan)).toBe(assumptions))
