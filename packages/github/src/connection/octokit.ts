import { Octokit } from "@octokit/core"
import { throttling } from "@octokit/plugin-throttling"

const GitHub = Octokit.plugin(throttling)
export type Client = InstanceType<typeof GitHub>

export interface ClientOptions {
  readonly apiUrl: string
  readonly token: string | undefined
  readonly deadlineSeconds: number
  readonly signal: AbortSignal
  /** For a text too long to hold: reads it as it arrives. The deadline then holds for each pause in it. */
  readonly shorten: ((pieces: AsyncIterable<string>) => Promise<string>) | undefined
  /** It is a GraphQL query, which writes nothing. */
  readonly isQuery: boolean
  readonly onRateLimit: (waitSeconds: number) => void
}

const ignore = (): void => {}
const log = { debug: ignore, info: ignore, warn: ignore, error: ignore }

export const makeClient = (options: ClientOptions): Client => {
  const { signal, shorten, deadlineSeconds } = options
  const fetchWhole = async (url: string, init: RequestInit): Promise<Response> => {
    const late = new AbortController()
    const deadline = setTimeout(() => late.abort(new Error("The time limit was reached")), deadlineSeconds * 1000)
    async function* piecesOf(body: NonNullable<Response["body"]>): AsyncIterable<string> {
      for await (const piece of body.pipeThrough(new TextDecoderStream())) {
        deadline.refresh()
        yield piece
      }
    }
    try {
      const response = await fetch(url, { ...init, signal: AbortSignal.any([signal, late.signal]) })
      if (shorten && response.ok && response.body) return new Response(await shorten(piecesOf(response.body)))
      // Octokit takes a body that breaks off for an empty one, which would pass as a page with no items.
      await response.clone().arrayBuffer()
      return response
    } finally {
      clearTimeout(deadline)
    }
  }
  const throttle = {
    // Writes with one id go a second apart. The plugin takes all of GraphQL for a write.
    id: options.isQuery ? crypto.randomUUID() : options.apiUrl,
    // Returning nothing leaves the waiting to the caller, where it is shown and can be interrupted.
    onRateLimit: options.onRateLimit,
    onSecondaryRateLimit: options.onRateLimit,
    // The plugin would hold pull requests three seconds apart. GitHub asks for one between writes, which stays.
    triggersNotification: () => false,
  }
  return new GitHub({
    baseUrl: options.apiUrl,
    auth: options.token,
    userAgent: "specship",
    log,
    request: { fetch: fetchWhole, log },
    throttle,
  })
}
