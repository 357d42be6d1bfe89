import { Option, Schema } from "effect"
import { type ReportReader, TestResult } from "./TestResult.ts"

const decode = Schema.decodeUnknownOption(Schema.fromJsonString(TestResult))

/** Reads what specship's own reporters write: one result on each line. */
export const jsonLinesReader = (): ReportReader => {
  const results: Array<TestResult> = []
  let rest = ""
  return {
    write: (text) => {
      const lines = (rest + text).split("\n")
      rest = lines.pop() ?? ""
      for (const line of lines) results.push(...Option.toArray(decode(line)))
    },
    end: () => results,
  }
}
