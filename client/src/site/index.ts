export { serverless } from "./edition";
export { NeedsServer } from "./NeedsServer";
