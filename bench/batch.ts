// Many specs in one command: the time and memory of a batch, and its disk use.
import assert from "node:assert/strict"
import { execFile } from "node:child_process"
import { randomBytes } from "node:crypto"
import { mkdirSync } from "node:fs"
import { loadavg } from "node:os"
import { dirname, join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { measure, measureAsync, printHead, printRow, type Subject, wantedParts } from "./support/measure.ts"
import { command, git, sampleRepository } from "./support/sample.ts"
import { readTask, taskSpecs, writeTask } from "./support/tasks.ts"

/** A batch in which each spec has to succeed, apart from all others. */
const batchOf = (repository: string, specs: number, concurrency: number): Subject => ({
  ...command(repository, "batch", "specs", "--concurrency", String(concurrency), "--json"),
  confirm: (stdout) => {
    const runs: Array<Record<string, string>> = JSON.parse(stdout).runs
    for (const field of ["runDir", "branch", "commit"]) {
      assert.equal(new Set(runs.map((run) => run[field])).size, specs, `two runs share a ${field}`)
    }
    for (const [task, { status, base = "", commit = "" }] of runs.entries()) {
      assert.deepEqual([status, git(repository, "diff", "--name-only", base, commit)], ["succeeded", `part${task}.txt`])
    }
    assert.equal(git(repository, "status", "--porcelain"), "")
  },
})

const time = (): void => {
  const [specs, concurrency, turnSeconds] = [50, 10, 2]
  /** Triage, plan, plan review, implement, and then scope beside review. */
  const turnsInSeries = 5
  const idealSeconds = Math.ceil(specs / concurrency) * turnsInSeries * turnSeconds
  const eachTurn = `${readTask}; sleep ${turnSeconds}`
  const repository = sampleRepository({ files: taskSpecs(specs), eachTurn, implement: writeTask })

  const load = loadavg()[0]?.toFixed(1)
  const { ms, megabytes } = measure(batchOf(repository, specs, concurrency))
  const ratio = ms / 1000 / idealSeconds
  printHead(`${specs} specs at concurrency ${concurrency} (load ${load} at the start)`, "measured", "goal")
  printRow("time", `${(ms / 1000).toFixed(1)} s, ${ratio.toFixed(2)} times the ideal ${idealSeconds} s`, "at most 1.25")
  printRow("peak memory", `${Math.round(megabytes)} MB`, "under 300 MB")
  printRow("collisions", "none", "none")
  if (ratio > 1.25 || megabytes >= 300) process.exitCode = 1
}

/** `du` fails when a file goes away while it counts, and still prints the total. */
const megabytesIn = (folder: string, ...options: ReadonlyArray<string>): Promise<number> =>
  new Promise((resolve) => {
    execFile("du", ["-sk", ...options, folder], (_, stdout) => resolve((Number.parseInt(stdout) * 1024) / 1e6))
  })

const disk = async (): Promise<void> => {
  const concurrency = 3
  const text = randomBytes(125_000).toString("hex")
  const data = Object.fromEntries(Array.from({ length: 400 }, (_, n) => [`data/${n}.txt`, text]))
  printHead(`specs, at concurrency ${concurrency}`, "one checkout", "peak disk use", "left at the end")
  for (const specs of [5, 50]) {
    const cwd = sampleRepository({ files: { ...data, ...taskSpecs(specs) }, eachTurn: readTask, implement: writeTask })
    // Worktrees and checkouts go beside the repository, and reading copies in the temp folder.
    const [holder, TMPDIR] = [dirname(cwd), join(dirname(cwd), "tmp")]
    mkdirSync(TMPDIR)
    const [checkout, before] = [await megabytesIn(cwd, "--exclude=.git"), await megabytesIn(holder)]
    const batch = batchOf(cwd, specs, concurrency)
    const running = measureAsync({ ...batch, env: { ...batch.env, TMPDIR } })
    let peak = before
    while (await Promise.race([running.then(() => false), setTimeout(20, true)])) {
      peak = Math.max(peak, await megabytesIn(holder))
    }
    const added = (total: number): string =>
      `${Math.round(total - before)} MB, ${((total - before) / checkout).toFixed(1)} checkouts`
    printRow(String(specs), `${Math.round(checkout)} MB`, added(peak), added(await megabytesIn(holder)))
  }
}

for (const part of wantedParts<() => unknown>({ time, disk })) await part()
