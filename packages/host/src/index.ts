export { ancestorsOf } from "./ancestorsOf.ts"
export { commandAgentLayer } from "./commandAgent.ts"
export { addAlternate, createOwnCommonDir, ownCommonDirIn } from "./git/copyCommonDir.ts"
export { fullDiskFailure } from "./git/fullDiskFailure.ts"
export {
  clearGitDir,
  copyIndex,
  gitDirOf,
  linkCheckout,
  pathIn,
  privateIndexIn,
  privateIndexOf,
  textOf,
  touchIndex,
} from "./git/gitDir.ts"
export { gitLayer } from "./git/gitLayer.ts"
export { branchOf, detachHead, hasUnfinishedOperation, quitOperation } from "./git/head.ts"
export { hooksIn, hooksPath } from "./git/hooks.ts"
export { isLargeRepository } from "./git/isLargeRepository.ts"
export { lfsStoreOf, restoreLfsObjects, savedLfsObjectsIn } from "./git/lfsObjects.ts"
export { type Layout, locate } from "./git/locate.ts"
export { readReflog, reflogMark } from "./git/reflog.ts"
export { pinObjects, unpinObjects } from "./git/refs.ts"
export { repositoryLayer } from "./git/repositoryLayer.ts"
export { resolveBase } from "./git/resolveBase.ts"
export { snapshotFiles } from "./git/snapshotFiles.ts"
export { stage } from "./git/stage.ts"
export { type Change, isNew, nulSeparated, overlookedFiles, pathsOf, type Status, statusOf } from "./git/status.ts"
export { fetchFrom, upstreamLayer } from "./git/upstreamLayer.ts"
export { withStagedModes } from "./git/withStagedModes.ts"
export { hostLayer } from "./hostLayer.ts"
export { move, moveToNewFolder } from "./moveFiles.ts"
export { orElse } from "./orElse.ts"
export { processesLayer } from "./processes/processesLayer.ts"
export { ProcessRegistry } from "./processes/ProcessRegistry.ts"
export { startTimeOf } from "./processes/processTable.ts"
export * from "./readSpecFile.ts"
export { privateFolderIn } from "./sandbox/privateGitFolder.ts"
export { sandboxLayer } from "./sandbox/sandboxLayer.ts"
export { stampOf } from "./stampOf.ts"
export { claim } from "./store/claim.ts"
export * from "./store/runFolders.ts"
export { runStoreAt } from "./store/runStore.ts"
export { writeSharedFile } from "./store/sharedFiles.ts"
export { removeStaleTemporaryFiles, temporaryFolder } from "./store/temporaryFolder.ts"
