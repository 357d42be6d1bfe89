import { failed, type Finding, ok, Processes } from "@specship/core/internal"
import { Effect } from "effect"
import { type Diagnoses, probe } from "./probe.ts"

const checkVersion = (program: string, version: string, least: string): Finding =>
  version.localeCompare(least, "en", { numeric: true }) >= 0
    ? ok(version)
    : failed(`${version} is too old.`, `Install ${program} ${least} or later.`)

const gitVersion = Effect.fnUntraced(function* (cwd: string) {
  const { output } = yield* (yield* Processes).run({ argv: ["git", "--version"], cwd })
  const [, version] = /git version (\d[\d.]*\d)/.exec(output) ?? []
  return version === undefined ? yield* Effect.fail({ message: output }) : checkVersion("git", version, "2.31")
})

export const probeNode: Diagnoses = Effect.sync(() => [
  { name: "Node", ...checkVersion("Node", process.versions.node, "22.17") },
])

export const probeGit = (cwd: string): Diagnoses<Processes> =>
  probe("Git", gitVersion(cwd), "Install git 2.31 or later, and put it on the PATH.")
