import { useEffect, useState } from "preact/hooks";
import { forget, recall, remember, rememberedNames } from "../../../backend/remembered";
import type { Link } from "./link";
import type { Miss, Play } from "./play";
import { revived, stored } from "./stored";

const PREFIX = "class-link.";
const LINKS_KEPT = 50;

export type Act = (move: (play: Play) => Play | Miss) => Miss | null;

/** The store is the only copy, and every move starts from it, so a second tab cannot spend a card again. */
export function usePlay(link: Link): { play: Play | null; act: Act; kept: boolean } {
  const name = PREFIX + link.key;
  const read = () => revived(link, recall(name));
  const [play, setPlay] = useState(read);
  const [kept, setKept] = useState(true);

  useEffect(() => {
    const follow = () => setPlay(read());
    // A sleeping tab is not told of changes.
    const events = ["storage", "pageshow", "focus", "visibilitychange"];
    for (const event of events) window.addEventListener(event, follow);
    return () => {
      for (const event of events) window.removeEventListener(event, follow);
    };
  }, [name]);

  const act: Act = (move) => {
    const before = read();
    const after = before && move(before);
    if (typeof after === "string") {
      setPlay(before);
      return after;
    }
    if (after) {
      if (before.number === null) forgetOldest();
      setKept(remember(name, stored(after, Date.now())));
    }
    setPlay(after);
    return null;
  };
  return { play, act, kept };
}

function forgetOldest(): void {
  const usedAt = (name: string) => Number((recall(name) as { at?: number } | null)?.at) || 0;
  const names = rememberedNames().filter((name) => name.startsWith(PREFIX));
  for (const name of names.sort((one, other) => usedAt(other) - usedAt(one)).slice(LINKS_KEPT)) forget(name);
}
