/** What the page and its worker say to each other. */

/** Absolute addresses, and the size of all that the worker fetches. */
export interface Start {
  app: string;
  pyodide: string;
  bytes: number;
  database: string;
  /** The name of the cache that holds the snapshot, and whether to do without it. */
  snapshots: string;
  plainly: boolean;
  now: number;
}

/** A call of the method of that name in `swapfish.browser.inside.adapter`. */
export type Call =
  | { kind: "fetch"; method: string; path: string; key: string; body?: string | Blob }
  | { kind: "connect"; socket: number; path: string; key: string }
  | { kind: "receive"; socket: number; text: string }
  | { kind: "disconnect"; socket: number }
  | { kind: "tick" };

export interface Job {
  id: number;
  now: number;
  call: Call;
}

export interface Outcome {
  /** For a fetch, unless Python failed: the status, the media type and the content. */
  response?: [number, string, Uint8Array<ArrayBuffer>];
  /** Each socket's number and message, with null for one that has closed. */
  messages: [number, string | null][];
}

/** Why what happens in this tab is not being saved. */
export type Unsaved = "blocked" | "full" | "unreadable" | "apart";

export type Failure = "too-old" | "not-loaded";

/** Whether Python was started from a snapshot, or has left one for the next visit. */
export type Snapshot = "used" | "kept";

export type Report =
  | { kind: "snapshot"; snapshot: Snapshot }
  | { kind: "progress"; share: number }
  | { kind: "ready"; unsaved: Unsaved | null }
  | { kind: "failed"; failure: Failure }
  | { kind: "done"; id: number; outcome: Outcome; unsaved: Unsaved | null };
