import { defineConfig, type UserConfig } from "tsdown"
import { eagerFunctions } from "../../scripts/eagerFunctions.ts"

const shared: UserConfig = {
  outDir: "bundle",
  dts: false,
  logLevel: "warn",
  // An import that is not found is only a warning.
  failOnWarn: true,
  // Functions keep their names, so that the stack trace of a defect can be read. ASCII takes V8 half the memory.
  minify: { compress: true, mangle: { keepNames: true }, codegen: { removeWhitespace: true, asciiOnly: true } },
  inputOptions: {
    resolve: { conditionNames: ["@specship/source", "node", "default"], mainFields: ["module", "main"] },
  },
}

// Each file costs Node time to load. So a command gets few: each group holds a module with all that it imports,
// less what a group before it has taken.
const groups = [
  { name: "start", test: /cli\/src\/main\.ts/, priority: 3 },
  { name: "status", test: /cli\/src\/handlers\/status\.ts/, priority: 2 },
  { name: "run", test: /cli\/src\/handlers\/run\.ts/, priority: 1 },
]

export default defineConfig([
  {
    ...shared,
    entry: { bin: "src/bin.ts" },
    plugins: [eagerFunctions],
    outputOptions: { codeSplitting: { groups } },
  },
  {
    ...shared,
    entry: ["../agent-cursor/src/cursor-child.ts", "../agent-cursor/src/cursor-hook.ts"],
    outputOptions: { chunkFileNames: "cursor-[name]-[hash].mjs" },
  },
  { ...shared, entry: ["../policy/src/git-guard.ts"] },
])
