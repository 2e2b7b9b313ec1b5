export { SAVED, serverless } from "../backend/site/edition";
export { NeedsServer } from "../features/classroom/NeedsServer";
