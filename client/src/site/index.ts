export { SAVED, serverless } from "./edition";
export { NeedsServer } from "./NeedsServer";
