// What a run needs of this package. It leaves out the shell parser, which only agents and their hooks use.
export { gitWrapper } from "./gitWrapper.ts"
export { credentialKindOf, isEnvFile } from "./paths/credentialFiles.ts"
export { isProtected } from "./paths/isProtected.ts"
