import { serverAdapter } from "./server";
import { siteAdapter } from "./site";

/** `swapfish site` marks the page that it writes. Only the entry point asks this: screens ask `backend.abilities`. */
export const isSite = document.documentElement.hasAttribute("data-site");

export const adapter = isSite ? siteAdapter : serverAdapter;
