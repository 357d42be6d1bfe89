import { mkdtempSync, realpathSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { type Diagnostic, onDisk } from "@specship/core/internal"
import { Effect, type Scope } from "effect"

/** A new folder that lasts as long as the scope. */
export const temporaryFolder = (name: string, parent = tmpdir()): Effect.Effect<string, Diagnostic, Scope.Scope> =>
  Effect.acquireRelease(
    onDisk(parent, () => realpathSync(mkdtempSync(join(parent, `specship-${name}-`)))),
    (made) => Effect.ignore(onDisk(made, () => rmSync(made, { recursive: true, force: true }))),
  )
