import { readdirSync, symlinkSync } from "node:fs"
import { basename, dirname, join } from "node:path"
import { orElse } from "@specship/host"
import { projectFiles } from "./projectFiles.ts"

/** Makes paths such as `../shared` lead from a checkout in `folder` where they do from the main clone. */
export const linkSiblings = (mainClone: string, folder: string): void => {
  const [parent, own] = [dirname(mainClone), basename(mainClone)]
  const taken = new Set([own, ...projectFiles, ...readdirSync(folder)])
  for (const name of orElse([], () => readdirSync(parent))) {
    // Another run may be making the same link.
    if (!taken.has(name) && !name.startsWith(`${own}-specship-`))
      orElse(undefined, () => symlinkSync(join(parent, name), join(folder, name)))
  }
}
