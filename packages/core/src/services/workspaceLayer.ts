import { Effect, Layer } from "effect"
import { diagnostic } from "../failures.ts"
import { bindServices } from "./bindServices.ts"
import { Checkouts } from "./Checkouts.ts"
import { Settings } from "./Settings.ts"
import { TurnGuard } from "./TurnGuard.ts"
import { Workspace } from "./Workspace.ts"
import { Worktrees } from "./Worktrees.ts"

const commanding = Effect.fn("Workspace.commanding")(function* <A, E, R>(
  label: string,
  use: (cwd: string, env: Readonly<Record<string, string>>) => Effect.Effect<A, E, R>,
) {
  const worktrees = yield* Worktrees
  const { work } = yield* worktrees.current
  const [value, rewrite] = yield* (yield* Checkouts).withTree(
    work.tree,
    Effect.fnUntraced(function* (checkout) {
      if (checkout.setupProblem !== null) {
        const message = `Set-up fails, so ${label} cannot run. Fix that, and resume.\n${checkout.setupProblem}`
        return yield* diagnostic({ _tag: "SetupFailed", command: (yield* Settings).setup?.install ?? "" }, message)
      }
      return [yield* use(checkout.cwd, checkout.env), yield* checkout.rewrite] as const
    }),
  )
  const isApplied = rewrite !== null && (yield* worktrees.applyRewrite(rewrite, label))
  return { value, changed: isApplied ? rewrite.paths : [] }
})

type Needs = Checkouts | Settings | TurnGuard | Worktrees

export const workspaceLayer: Layer.Layer<Workspace, never, Needs> = Layer.effect(
  Workspace,
  Effect.map(bindServices<Needs>(), (bind) =>
    Workspace.of({
      writing: (label, use) => bind(TurnGuard.use(({ write }) => write(label, use))),
      reading: (use, options) => bind(TurnGuard.use(({ read }) => read(use, options))),
      commanding: (label, use) => bind(commanding(label, use)),
    }),
  ),
)
