/** What the page and its worker say to each other. */
import type { Problem } from "../protocol";

/** Absolute addresses, and the size of all that the worker fetches. */
export interface Start {
  app: string;
  pyodide: string;
  bytes: number;
  database: string;
}

export interface Question {
  id: number;
  name: string;
  body: string;
  file?: Blob;
  now: number;
}

/** Why what happens in this tab is not being saved. */
export type Unsaved = "blocked" | "full" | "unreadable" | "apart";

export type Failure = "too-old" | "not-loaded";

export type Report =
  | { kind: "progress"; share: number }
  | { kind: "ready"; unsaved: Unsaved | null }
  | { kind: "failed"; failure: Failure }
  | { kind: "answer"; id: number; answer: string | Uint8Array<ArrayBuffer>; unsaved: Unsaved | null };

export interface Outcome<Result> {
  result: Result;
  problem?: Problem;
}
