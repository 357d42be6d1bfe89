import { Parser } from "htmlparser2"
import { longestMessage, type ReportReader, type TestResult } from "./TestResult.ts"

const closingTag = /(?:<\/testsuites?>|<testsuites?\b[^<>]*\/>)\s*(?:<!--[^<]*-->\s*)*$/

/** Reads JUnit XML. It gives `null` for other text, and for a file that was cut short. */
export const junitReader = (): ReportReader => {
  const results: Array<TestResult> = []
  let test: { -readonly [Key in keyof TestResult]: TestResult[Key] } | undefined
  let isInFailure = false
  const addToMessage = (text: string): void => {
    if (test !== undefined && isInFailure) test.message = ((test.message ?? "") + text).slice(0, longestMessage)
  }
  const onopentag = (tag: string, { name = "", classname = "", file, message }: Record<string, string>): void => {
    if (tag === "testcase") {
      test = {
        file: file ?? null,
        names: classname === "" || classname === name ? [name] : [classname, name],
        status: "passed",
      }
      results.push(test)
    } else if (test !== undefined && (tag === "failure" || tag === "error")) {
      isInFailure = true
      test.status = "failed"
      // This is how pytest reports a file that cannot be imported.
      if (message === "collection failure") Object.assign(test, { file: `${name.replaceAll(".", "/")}.py`, names: [] })
      if (message !== undefined) addToMessage(`${message}\n`)
    } else if (test?.status === "passed" && tag === "skipped") test.status = "skipped"
  }
  const onclosetag = (tag: string): void => {
    isInFailure = false
    if (tag === "testcase") test = undefined
  }
  const parser = new Parser({ onopentag, onclosetag, ontext: addToMessage }, { xmlMode: true })
  let ending = ""
  return {
    write: (text) => {
      parser.write(text)
      ending = (ending + text).slice(-2000)
    },
    end: () => (closingTag.test(ending) ? results : null),
  }
}
