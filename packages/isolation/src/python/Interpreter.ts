import { existsSync } from "node:fs"
import { join } from "node:path"
import { type Failure, fingerprint, onDisk, Processes } from "@specship/core/internal"
import { Effect, Option, Schema } from "effect"
import { startOf, writeText } from "../files.ts"

const Interpreter = Schema.Struct({
  executable: Schema.NonEmptyString,
  /** The Python that a virtual environment was made from. */
  baseExecutable: Schema.NonEmptyString,
  prefix: Schema.String,
  version: Schema.String,
  /** Where a virtual environment of this Python keeps its packages, from its root. */
  packagesPath: Schema.String,
  /** The folders with installed packages, in the order in which they are searched. */
  sites: Schema.Array(Schema.String),
  scriptFolders: Schema.Array(Schema.String),
})
export type Interpreter = typeof Interpreter.Type

// The checkout and PYTHONPATH are taken off the path first, or a json.py there would be imported.
const question = `
import os, site, sys
sys.path[:] = [p for p in sys.path if p.startswith(os.path.dirname(os.__file__)) or p in site.getsitepackages() + [site.USER_SITE]]
import json, sysconfig
user = [site.USER_SITE] if site.ENABLE_USER_SITE else []
scheme = "venv" if "venv" in sysconfig.get_scheme_names() else "posix_prefix"
print("\\n" + json.dumps({
  "executable": sys.executable,
  "baseExecutable": os.path.realpath(getattr(sys, "_base_executable", sys.executable)),
  "prefix": sys.prefix,
  "version": "%d.%d.%d" % sys.version_info[:3],
  "packagesPath": os.path.relpath(sysconfig.get_path("purelib", scheme, {"base": "/v"}), "/v"),
  "sites": [p for p in sys.path if p in site.getsitepackages() + user],
  "scriptFolders": [os.path.dirname(sys.executable), sysconfig.get_path("scripts")] + [site.USER_BASE + "/bin" for _ in user],
}))
`

const decodeAnswer = Schema.decodeUnknownOption(Schema.fromJsonString(Interpreter))

/** Asks a Python where its packages are, once for each checkout. `null` if it is broken: then no check can use it either. */
export const askInterpreter = Effect.fnUntraced(function* (
  program: string,
  cwd: string,
  privateDir: string,
): Effect.fn.Return<Interpreter | null, Failure, Processes> {
  if (!existsSync(program)) return null
  const file = join(privateDir, `python-${fingerprint(program).slice(0, 8)}.json`)
  const saved = decodeAnswer(startOf(file, 65_536))
  if (Option.isSome(saved)) return saved.value
  const { output } = yield* (yield* Processes).run({ argv: [program, "-B", "-c", question], cwd, timeoutSeconds: 60 })
  const answer = output.split("\n").findLast((line) => line.startsWith('{"executable"')) ?? ""
  yield* onDisk(file, () => writeText(file, answer))
  return Option.getOrNull(decodeAnswer(answer))
})
