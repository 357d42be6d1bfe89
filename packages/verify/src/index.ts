export { secretsLayer } from "./secrets/secretsLayer.ts"
export { verifierLayer } from "./verifierLayer.ts"
