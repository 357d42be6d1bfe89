// Writes the accounts of the write turns.
import type { Effect } from "effect"
import type { Account } from "../Account.ts"
import { Journal } from "../Journal.ts"

/** A resume may replay a finished turn, whose account is then recorded already. */
export const recordAccount = (account: Omit<Account, "revision">): Effect.Effect<void, never, Journal> =>
  Journal.use(({ amend }) =>
    amend(({ accounts, revisions }) => {
      const last = accounts.at(-1)
      const isRepeat = last?.tree === account.tree && last.text === account.text
      return isRepeat ? {} : { accounts: [...accounts, { ...account, revision: revisions.length - 1 }] }
    }),
  )

export const dropAccountsAfter = (index: number): Effect.Effect<void, never, Journal> =>
  Journal.use(({ amend }) =>
    amend(({ accounts }) => ({ accounts: accounts.filter(({ revision }) => revision <= index) })),
  )
