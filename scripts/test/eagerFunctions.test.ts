import { runInNewContext } from "node:vm"
import { expect, it } from "@effect/vitest"
import { withFunctionsInParentheses } from "../eagerFunctions.ts"

it("encloses function expressions, and leaves methods and declarations alone", () => {
  const code = "function a(){}class B{c(){}d=()=>()=>1}const e={f(){},get g(){},h:function*(){}}"
  expect(withFunctionsInParentheses(code)).toBe(
    "function a(){}class B{c(){}d=(()=>(()=>1))}const e={f(){},get g(){},h:(function*(){})}",
  )
})

it("keeps results and names, also after characters of several bytes", () => {
  const code = 'const text="日本語😀",twice=(x,f=y=>y+y)=>f(x);`${twice.name} ${twice(text)}`'
  const enclosed = withFunctionsInParentheses(code)
  expect(enclosed).toContain("twice=((x,f=(y=>y+y))=>f(x));")
  expect(runInNewContext(enclosed)).toBe("twice 日本語😀日本語😀")
})
