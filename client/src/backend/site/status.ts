/** How the site's own machinery is doing, for the screens that tell of it. */
import { useEffect, useState } from "preact/hooks";
import type { Failure, Snapshot, Unsaved } from "./messages";

/** "interrupted" may pass, and "unsupported" will not. */
export type Offline = "preparing" | "ready" | "interrupted" | "unsupported";

export interface Status {
  python: "loading" | "ready" | Failure;
  /** Of the loading, from 0 to 1. */
  share: number;
  /** Whether someone has asked for something that must wait for Python. */
  awaited: boolean;
  unsaved: Unsaved | null;
  /** Whether Python has been silent for too long. It may yet answer. */
  stalled: boolean;
  snapshot: Snapshot | null;
  offline: Offline;
  /** The share of Typst that has arrived, while it is being fetched. */
  printer: number | null;
}

export let status: Status = {
  python: "loading",
  share: 0,
  awaited: false,
  unsaved: null,
  stalled: false,
  snapshot: null,
  offline: "preparing",
  printer: null,
};

const followers = new Set<(latest: Status) => void>();

export function setStatus(changes: Partial<Status>): void {
  status = { ...status, ...changes };
  const marks = document.documentElement.dataset;
  for (const name of ["python", "offline", "snapshot"] as const) {
    const value = status[name] ?? "none";
    if (marks[name] !== value) marks[name] = value;
  }
  for (const follow of followers) follow(status);
}

/** Someone has asked for a game. */
export function noteWaiting(): void {
  if ("site" in document.documentElement.dataset && status.python !== "ready") setStatus({ awaited: true });
}

export function useSiteStatus(): Status {
  const [latest, follow] = useState(status);
  useEffect(() => {
    followers.add(follow);
    follow(status);
    return () => void followers.delete(follow);
  }, []);
  return latest;
}
