import { fullName } from "./connection/address.ts"
import type { Api, Call } from "./connection/Api.ts"

export const pullCall = (api: Api, number: number): Call => ({
  route: "GET /repos/{owner}/{repo}/pulls/{pull_number}",
  parameters: { pull_number: number },
  subject: `pull request #${number} in ${fullName(api.target)}`,
  permission: "Pull requests: read",
})

/** The comments under an issue or a pull request. `about` is the call that reads the one or the other. */
export const conversationCall = (about: Call, number: number): Call => ({
  ...about,
  route: "GET /repos/{owner}/{repo}/issues/{issue_number}/comments",
  parameters: { issue_number: number },
})
