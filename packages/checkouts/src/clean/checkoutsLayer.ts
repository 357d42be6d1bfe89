import { basename } from "node:path"
import {
  bindServices,
  type Checkout,
  Checkouts,
  type Failure,
  type Journal,
  type Processes,
  Repository,
  type RunStore,
  type Secrets,
  type Settings,
  withPurpose,
} from "@specship/core/internal"
import { Effect, Fiber, Layer } from "effect"
import { type CheckoutFolders, newCheckoutFolders } from "../folders/checkoutFolders.ts"
import { checkoutsFolder } from "../folders/checkoutsFolder.ts"
import { setUpIn } from "../setup/setUp.ts"
import { changesIn, rewriteIn } from "./changes.ts"
import { checkOut, reset } from "./checkOut.ts"

type Needs = Journal | Processes | Repository | RunStore | Secrets | Settings

/** A checkout of `tree` that nobody is using. */
interface IdleCheckout extends CheckoutFolders {
  readonly tree: string
  /** Whether commands have run in it. */
  readonly isUsed: boolean
}

const create = Effect.fnUntraced(function* (tree: string, parent: string) {
  const folders = yield* newCheckoutFolders(parent)
  yield* checkOut(folders, tree)
  return folders
})

/** Reusing a checkout spares writing every file again, and keeps its `cache` folders. */
const reuse = Effect.fnUntraced(function* (idle: IdleCheckout, tree: string) {
  // Git does not write an unchanged file again when its line endings or its filter change.
  const { files } = yield* (yield* Repository).diff(idle.tree, tree)
  if (files.some(({ path, oldPath }) => [path, oldPath].some((each) => basename(each) === ".gitattributes"))) {
    return yield* create(tree, idle.parent)
  }
  if (idle.isUsed) yield* reset(idle, tree)
  else if (idle.tree !== tree) yield* checkOut(idle, tree, idle.tree)
  return idle
})

const bringTo = Effect.fnUntraced(function* (tree: string, idle: IdleCheckout | null) {
  const parent = yield* checkoutsFolder
  if (idle?.parent !== parent) return yield* create(tree, parent)
  // A command may have damaged the idle checkout beyond a reset.
  return yield* Effect.catch(reuse(idle, tree), () => create(tree, parent))
})

export const checkoutsLayer: Layer.Layer<Checkouts, never, Needs> = Layer.effect(
  Checkouts,
  Effect.gen(function* () {
    const bind = yield* bindServices<Needs>()
    const scope = yield* Effect.scope
    /** Each entry waits for any work on the checkout to end, and gives `null` if that failed. */
    const idle: Array<Effect.Effect<IdleCheckout | null>> = []
    const take = (tree: string): Effect.Effect<CheckoutFolders, Failure, Needs> =>
      Effect.flatMap(idle.pop() ?? Effect.succeed(null), (checkout) => bringTo(tree, checkout))

    const withTree = Effect.fn("Checkouts.withTree")(function* <A, E, R>(
      tree: string,
      use: (checkout: Checkout) => Effect.Effect<A, E, R>,
    ) {
      const folders = yield* take(tree)
      const run = Effect.gen(function* () {
        const { env, problem: setupProblem } = yield* setUpIn(folders.cwd, tree, "checkout set-up")
        const [changes, rewrite] = [changesIn(folders), rewriteIn(folders, tree)]
        return yield* use({ cwd: folders.cwd, env, setupProblem, changes: bind(changes), rewrite: bind(rewrite) })
      })
      const release = Effect.sync(() => idle.push(Effect.succeed({ ...folders, tree, isUsed: true })))
      return yield* run.pipe(withPurpose("check", folders.cwd), Effect.ensuring(release))
    })

    const prepareAhead = Effect.fn("Checkouts.prepareAhead")(function* (tree: string) {
      const prepared = Effect.match(take(tree), {
        onSuccess: (folders) => ({ ...folders, tree, isUsed: false }),
        onFailure: () => null,
      })
      idle.push(Fiber.join(yield* Effect.forkIn(prepared, scope)))
    })

    return Checkouts.of({
      withTree: (tree, use) => bind(withTree(tree, use)),
      prepareAhead: (tree) => bind(prepareAhead(tree)),
    })
  }),
)
