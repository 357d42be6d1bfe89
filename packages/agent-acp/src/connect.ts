import { Readable, Writable } from "node:stream"
import { type ClientApp, type ClientContext, ndJsonStream, RequestError } from "@agentclientprotocol/sdk"
import {
  describeEnding,
  type Failure,
  diagnostic,
  Environment,
  messageOf,
  oneLine,
  Processes,
  restate,
  type TurnRequest,
} from "@specship/core/internal"
import { Effect, type Scope } from "effect"
import { type AcpAgent, checkCommand, modelLaunch, nameOf } from "./AcpAgent.ts"
import { type AcpFailure, dataOf, failureOf } from "./failures.ts"

export interface Connection {
  readonly peer: ClientContext
  /** Waits for the answer to a request. `doing` completes "The agent failed while …". */
  readonly call: <A>(doing: string, send: () => Promise<A>) => Effect.Effect<A, AcpFailure>
}

/** How long the last messages of an agent that has exited may take to arrive. */
const drainMs = 1000

/** Starts the agent's process and speaks the protocol with it, until the scope closes. */
export const connect = Effect.fnUntraced(function* (
  agent: AcpAgent,
  { cwd, env, model, report }: Pick<TurnRequest, "cwd" | "env" | "model" | "report">,
  client: ClientApp,
): Effect.fn.Return<Connection, Failure, Processes | Scope.Scope> {
  const processes = yield* Processes
  const { argv, install, login } = agent
  if (install !== undefined) {
    const message = `${nameOf(agent)} is not installed: "${argv[0]}" was not found. Install it with: ${install}`
    yield* Effect.mapError(processes.locate(argv[0], cwd), (failure) => restate(failure, { message }))
  }
  const forModel = modelLaunch(agent, model)
  const child = yield* processes.start({
    argv: [...argv, ...(forModel.args ?? [])],
    cwd,
    env: { ...agent.env?.(yield* Environment), ...forModel.env, ...env },
    credentials: "agent",
    login,
    sweep: true,
  })
  const { stdin, stdout, stderr } = child.process
  let stderrTail = ""
  stderr.setEncoding("utf8").on("data", (text: string) => {
    stderrTail = (stderrTail + text).slice(-500)
    report({ _tag: "Stderr", text })
  })
  const connection = yield* Effect.acquireRelease(
    Effect.sync(() => client.connect(ndJsonStream(Writable.toWeb(stdin), Readable.toWeb(stdout)))),
    (open) => Effect.sync(() => open.close()),
  )
  // A process that the agent left behind may hold its pipes open.
  child.process.once("exit", () => setTimeout(() => connection.close(), drainMs).unref())

  const requestFailure = (error: RequestError, doing: string): AcpFailure => {
    report({ _tag: "Details", details: { doing, code: error.code, message: error.message, data: dataOf(error) } })
    return failureOf(agent, error, doing)
  }

  const disconnected = Effect.fnUntraced(function* (error: unknown, doing: string) {
    const { exitCode, signal } = yield* child.ended.pipe(
      Effect.timeoutOrElse({ duration: drainMs, orElse: () => Effect.succeed({ exitCode: null, signal: null }) }),
    )
    const message = messageOf(error)
    report({ _tag: "Details", details: { doing, message, exitCode, signal } })
    const ending = (exitCode ?? signal) === null ? `disconnected (${message})` : describeEnding({ exitCode, signal })
    const said = oneLine(stderrTail) === "" ? "" : ` Its last error output: ${oneLine(stderrTail)}`
    return yield* diagnostic(
      { _tag: "AgentFailed", status: "disconnected" },
      `${nameOf(agent)} ${ending} while ${doing}.${said} ${checkCommand(agent)}`,
      error,
    )
  })

  return {
    peer: connection.agent,
    call: (doing, send) =>
      Effect.tryPromise({ try: send, catch: (error) => ({ error }) }).pipe(
        Effect.catch(({ error }): Effect.Effect<never, AcpFailure> =>
          error instanceof RequestError ? Effect.fail(requestFailure(error, doing)) : disconnected(error, doing),
        ),
      ),
  }
})
