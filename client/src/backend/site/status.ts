/** How the site's own machinery is doing, for the screens that tell of it. */
import { useEffect, useState } from "preact/hooks";
import type { Failure, Unsaved } from "./messages";

export interface Status {
  python: "loading" | "ready" | Failure;
  /** Of the loading, from 0 to 1. */
  share: number;
  /** Whether someone has asked for something that must wait for Python. */
  awaited: boolean;
  unsaved: Unsaved | null;
  /** `null` until it is known. */
  offline: boolean | null;
  /** The share of Typst that has arrived, while it is being fetched. */
  printer: number | null;
}

export let status: Status = {
  python: "loading",
  share: 0,
  awaited: false,
  unsaved: null,
  offline: null,
  printer: null,
};

const followers = new Set<(latest: Status) => void>();

export function setStatus(changes: Partial<Status>): void {
  status = { ...status, ...changes };
  const marks = document.documentElement.dataset;
  if (marks.python !== status.python) marks.python = status.python;
  if (status.offline !== null) marks.offline = `${status.offline}`;
  for (const follow of followers) follow(status);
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
