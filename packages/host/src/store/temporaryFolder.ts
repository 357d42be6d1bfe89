import { mkdtempSync, readdirSync, readlinkSync, realpathSync, rmSync } from "node:fs"
import { hostname, tmpdir } from "node:os"
import { join } from "node:path"
import { type Diagnostic, onDisk } from "@specship/core/internal"
import { Effect, Hash, type Scope } from "effect"
import { orElse } from "../orElse.ts"
import { startTimeOf } from "../processes/processTable.ts"

/** Containers may share a temp folder, and a process id means something only in its own namespace. */
const namespace = Math.abs(Hash.string(hostname() + orElse("", () => readlinkSync("/proc/self/ns/pid")))).toString(36)

/** The start of a temporary file's name. It names this process, so that what a crash leaves can be found. */
export const temporaryPrefix = (name: string): string => `specship-${name}-${namespace}-${process.pid}-`

const ownerInName = new RegExp(`^specship-[a-z-]+-${namespace}-(\\d+)-`)

/** Deletes the temporary files and folders of processes that have ended. */
export const removeStaleTemporaryFiles = (parent = tmpdir()): Effect.Effect<void> =>
  Effect.sync(() => {
    for (const name of orElse([], () => readdirSync(parent))) {
      const owner = ownerInName.exec(name)?.[1]
      if (owner === undefined || startTimeOf(Number(owner)) !== null) continue
      orElse(undefined, () => rmSync(join(parent, name), { recursive: true, force: true }))
    }
  })

/** A new folder that lasts as long as the scope. */
export const temporaryFolder = (name: string, parent = tmpdir()): Effect.Effect<string, Diagnostic, Scope.Scope> =>
  Effect.acquireRelease(
    onDisk(parent, () => realpathSync(mkdtempSync(join(parent, temporaryPrefix(name))))),
    (made) => Effect.ignore(onDisk(made, () => rmSync(made, { recursive: true, force: true }))),
  )
