/** Stands in until site/index.ts is there. Delete this file then. */
import type { Adapter } from "./adapter";
import { serverAdapter } from "./server";

export type Unsaved = "blocked" | "full" | "unreadable" | "apart";
export const siteAdapter: Adapter = serverAdapter;
export const startSite = () => undefined;
export const useSiteStatus = () => ({
  python: "not-loaded",
  share: 0,
  awaited: false,
  unsaved: null as Unsaved | null,
  offline: null as boolean | null,
  printer: null as number | null,
});
