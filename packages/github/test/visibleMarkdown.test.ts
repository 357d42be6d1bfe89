import { assert, it } from "@effect/vitest"
import { Effect } from "effect"
import * as fc from "fast-check"
import { parseMarkdown } from "../src/text/parseMarkdown.ts"
import { visibleMarkdown } from "../src/text/visibleMarkdown.ts"

const clean = (markdown: string) => Effect.runPromise(visibleMarkdown(markdown))

it.each([
  ["a <!-- x --> b", "a  b"],
  ["a\r\n<!--\r\nx\r\n\r\n```\r\nx\r\n-->\r\nb", "a\n\nb"],
  ["\uFEFFa<!-- x -->b", "ab"],
  ["> - a <!-- x\n>   x --> b", "> - a  b"],
  ["a\n\n<!-- never closed\n\nx", "a"],
  ["<div><!-- x\n\nx", "<div>"],
  ["<details><!-- x --><summary>a</summary><!-->b</details>", "<details><summary>a</summary>b</details>"],
  ["a <?x ?><![CDATA[x]]><!X x>b", "a b"],
  ["[//]: # (x)\n\n[a]\n\n[a]: /used\n[a]: /x", "[a]\n\n[a]: /used"],
  ["a\n\n[b]: x\n    [c]: x", "a"],
  ["a\n\n[^unused]: x y", "a"],
  ["a\n[^unused]: x\ny\n\n    z\n\nb", "a\n\n\nb"],
  ["a\n\n> [^unused]: x\ny", "a\n\n>"],
  ["| a |\n|-|\n| b |\n[^unused]: x", "| a |\n|-|\n| b |"],
  ["1. <code>\n[^unused]: x", "1. <code>"],
  ["[^1] b\n\n[^1]: a <!-- x -->\n\n    c <!-- x -->", "[^1] b\n\n[^1]: a \n\n    c"],
  ["> a <?x\n> x ?> b", "> a  b"],
  ["| a |\n|-|\n| b \\| c | <!-- x -->", "| a |\n|-|\n| b \\| c |"],
  ["- [ ] `<!-- x -->` <!-- x -->\n\n- [x] <!-- x --> b", "- [ ] `<!-- x -->` \n\n- [x]  b"],
  ["`a <!-- x --> b", "`a  b"],
  ["\u200B```\n<!-- x -->", "```"],
  ["| a | b |\n|-|-|\n| `a | <!-- x --> ` |", "| a | b |\n|-|-|\n| `a |  ` |"],
  ["a\u200B\u200D\u2060\u00AD\u202E\u3164\u{E0041}\uFE0F\u{E0100}\u001B[31mb", "ab"],
  ["😀\uFE0F\uFE01\uFE0F葛\u{E0100}\u{E0101}", "😀\uFE0F葛\u{E0100}"],
  ["🏴\u{E0078}\u{E0078}\u{E007F}", "🏴"],
  ["````js\nopen\n```", "````js\nopen\n```\n````"],
])("cleans %j", async (markdown, expected) => assert.strictEqual(await clean(markdown), expected))

it.each([
  "Use `<!-- more -->` to split",
  "```html\n<!-- shown -->\n```",
  "- a\n\n  ~~~\n  <!-- shown -->\n  ~~~",
  "    <!-- shown -->",
  "\\<!-- shown --> and &lt;!-- shown -->",
  "a <!-- b",
  "[Two  words][], ![b][IMG]\n\n[two words]: /shown\n[img]: /shown",
  "A note[^1]\n\n[^1]: shown",
  "👨‍👩‍👧 ❤️‍🔥 👩🏽‍💻 🏳️‍🌈 1️⃣ ©️ 🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}",
  "葛\u{E0100}飾区\u3000神\uFE00",
  "می\u200Cخواهم",
])("keeps %j", async (markdown) => assert.strictEqual(await clean(markdown), markdown))

it("removes every comment outside code and keeps every one inside, wherever the blocks are nested", async () => {
  const block = fc.constantFrom(
    "<!-- hidden -->",
    "<!--\nhidden\n\n```\nhidden -->",
    "text <!-- hidden --> `<!-- shown -->`",
    "## 見出し 😀 <!-- hidden -->",
    "```\n<!-- shown -->\n```",
    "<div>\n<!-- hidden -->shown</div>",
    "[hidden]: # (hidden)",
  )
  const nesting = fc.constantFrom(["", ""], ["> ", "> "], ["- ", "  "], ["> 1. ", ">    "])
  const nested = fc.tuple(block, nesting).map(([text, [first, rest]]) => first + text.replaceAll("\n", `\n${rest}`))
  const property = fc.asyncProperty(fc.array(nested), fc.constantFrom("\n", "\r\n"), async (blocks, newline) => {
    const markdown = blocks.join("\n\n***\n\n").replaceAll("\n", newline)
    const cleaned = await clean(markdown)
    assert.notInclude(cleaned, "hidden")
    assert.strictEqual(cleaned.split("shown").length, markdown.split("shown").length)
  })
  await fc.assert(property, { seed: 1, numRuns: 200 })
})

it.each([">", "- ", "1. > "])("refuses endless nesting of %j", async (marker) => {
  const failure = await Effect.runPromise(Effect.flip(visibleMarkdown(`<!-- -->\n${marker.repeat(10_000)}`)))
  assert.match(failure.message, /more than 100 deep.*use --spec/)
})

it("gives up on markup that the parser cannot finish", async () => {
  const failure = await Effect.runPromise(Effect.flip(parseMarkdown("a <!--".repeat(100_000), 0.05)))
  assert.match(failure.message, /could not be read in 0.05 s/)
})
