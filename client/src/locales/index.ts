import { en } from "./en";

export type Catalog = typeof en;

/** Every word that the client shows comes from here. */
export const t: Catalog = en;
