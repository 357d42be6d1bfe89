import { storeNamedIn } from "./credentialStores.ts"

const orOff = 'or set guard.sandbox to "off".'

const hiding = (what: string, entries: string): string =>
  `The sandbox hides ${what}. If that is the cause, add ${entries} to guard.allowRead, ${orOff}`

const notes: ReadonlyArray<readonly [RegExp, string]> = [
  [
    /Permission denied \(publickey|Host key verification failed|Could not read from remote repository|SSH_AUTH_SOCK|connection to your authentication agent|ssh-agent/i,
    hiding("SSH keys and the SSH agent", '"~/.ssh" and "$SSH_AUTH_SOCK"'),
  ],
  [
    /could not read (Username|Password)|Authentication failed for/,
    hiding("git's credentials", 'their file, such as "~/.git-credentials" or "~/.netrc",'),
  ],
  [/gh auth login/, hiding("gh's login", '"~/.config/gh"')],
  [
    /Unable to locate credentials|Could not load (the default )?credentials|default credentials were not found|\b(az|gcloud auth) login/i,
    hiding("the logins of cloud CLIs", 'their folder, such as "~/.aws",'),
  ],
  [
    /Read-only file system|\bEROFS\b|could not write config file.*busy/i,
    `The sandbox makes the main clone, the run folder and git's shared folder read-only. If that is the cause, write somewhere else, ${orOff}`,
  ],
  [
    /"no new privileges" flag|must be owned by uid 0|is owned by uid 65534|Bad owner or permissions on \/etc/,
    `In the sandbox sudo does not work, and root's files seem to have another owner. Do that step before the run, ${orOff}`,
  ],
]

/** Programs report a refusal in their own words, so this is a guess, and it only adds to a message. */
export const explain = (output: string, agentLogins: ReadonlyArray<string>): string | null => {
  const note = notes.find(([pattern]) => pattern.test(output))?.[1]
  if (note !== undefined) return note
  const store = storeNamedIn(output, agentLogins)
  return store === undefined ? null : hiding(store, `"${store}"`)
}
