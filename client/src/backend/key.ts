/** The key that owns this browser's things. The server mirrors it in a cookie, and has the last word on a new one. */
import { randomId, recall, remember } from "./remembered";

/** Things in an older data folder that may be this computer's. Only the starter is offered any. */
export interface Offer {
  owner: string;
  decks: number;
  deck_names: string[];
  classes: number;
  games: number;
  documents: number;
  played_at: number | null;
}

interface KeyAnswer {
  key: string;
  offers: Offer[];
  /** Whether there are offers, and the key owns nothing. */
  empty: boolean;
  /** The key of the starter's link, for a browser that once opened it, and otherwise empty. */
  starter: string;
}

// In milliseconds.
const TIMEOUT = 60_000;
const RETRY_AFTER = 3000;

export const keyStatus = {
  offers: [] as Offer[],
  empty: false,
  /** Goes up whenever what the page owns may have changed. */
  generation: 0,
};
export const keyFollowers = new Set<() => void>();

let lastKnown = "";
let asking: Promise<void> | null = null;

/** Empty until the server has said that it has none to give back. */
export function deviceKey(): string {
  const kept = recall("key");
  if (typeof kept === "string") lastKnown = kept;
  return lastKnown;
}

/** Gets the key back if it is lost, and renews its cookie. Rejects if the server cannot be reached. */
export function syncKey(): Promise<void> {
  asking ??= ask("").finally(() => {
    asking = null;
  });
  return asking;
}

/** Resolves after the first try, and goes on trying until the server answers. */
export const startKey = (): Promise<void> => syncKey().catch(() => void setTimeout(startKey, RETRY_AFTER));

export const takeOffer = (offer: Offer) => ask(offer.owner);

async function ask(take: string): Promise<void> {
  const [kept, starter] = [deviceKey(), recall("starter")];
  const abort = new AbortController();
  setTimeout(() => abort.abort(), TIMEOUT);
  const response = await fetch("api/device/key", {
    method: "POST",
    headers: { "X-Swapfish-Key": kept || randomId(), "Content-Type": "application/json" },
    body: JSON.stringify({ invented: !kept, starter: typeof starter === "string" ? starter : "", take }),
    signal: abort.signal,
  });
  if (!response.ok) throw new Error(`The key was not mirrored: ${response.status}`);
  const { key, offers, empty, starter: regained }: KeyAnswer = await response.json();
  // Another tab has settled on a key meanwhile, or the starter's link has been opened.
  if (deviceKey() !== kept || recall("starter") !== starter) await ask(take);
  else {
    remember("key", key);
    if (regained) remember("starter", regained);
    Object.assign(keyStatus, { offers, empty });
  }
  if (take || deviceKey() !== kept) keyStatus.generation++;
  for (const follow of keyFollowers) follow();
}
