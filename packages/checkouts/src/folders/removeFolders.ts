import { spawn } from "node:child_process"
import { once } from "node:events"
import { setTimeout } from "node:timers/promises"
import { Effect } from "effect"

// Some tools, such as Go, make their folders read-only.
const script = 'for path; do rm -rf -- "$path" || { chmod -R u+rwx "$path" && rm -rf -- "$path"; } || exit; done'

/** Deletes folders in order, in a process that outlives this one. It waits for that, but no longer than `waitMs`. */
export const removeFolders = (folders: ReadonlyArray<string>, waitMs = Infinity): Effect.Effect<void> =>
  Effect.promise(async () => {
    if (folders.length === 0) return
    const env = { PATH: `${process.env.PATH}:/usr/bin:/bin` }
    const child = spawn("/bin/sh", ["-c", script, "sh", ...folders], { cwd: "/", env, stdio: "ignore", detached: true })
    const ended = once(child, "exit").catch(() => {})
    await (waitMs === Infinity ? ended : Promise.race([ended, setTimeout(waitMs, null, { ref: false })]))
    child.unref()
  })
