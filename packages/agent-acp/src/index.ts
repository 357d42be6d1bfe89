export type { AcpProfile } from "./AcpAgent.ts"
export { acpAgentLayer } from "./acpAgentLayer.ts"
