import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../backend/remembered";
import { joinAddress } from "../features/classroom/addresses";

export const roomAddress = (code: string) => `#/room/${code}`;

// Long enough for a lesson, and too short for tomorrow's class to land in it.
const PLACE_KEPT = 2 * 60 * 60_000;

export const keepPlace = (code: string | null) => remember("class", code && { code, at: Date.now() });

/** The code of the class that this device has lately played in. */
export function keptPlace(): string | null {
  const kept = recall("class") as { code: string; at: number } | null;
  return kept && Date.now() - kept.at < PLACE_KEPT ? kept.code : null;
}

/** The key of whoever started the server is kept, and taken out of an address bar that the class may see. */
function currentRoute(): string {
  const key = /^#\/starter\/(\w+)$/.exec(location.hash)?.[1];
  if (key) {
    remember("starter", key);
    history.replaceState(null, "", location.pathname);
  }
  return location.hash;
}

/** The bare address leads back into a game that was open when its tab was closed. */
function firstRoute(): string {
  const [room, place] = [recall("open-room"), keptPlace()];
  const back = typeof room === "string" ? roomAddress(room) : place && joinAddress(place);
  if (!currentRoute() && back) history.replaceState(null, "", back);
  return location.hash;
}

export function useRoute(): string {
  const [route, setRoute] = useState(firstRoute);
  useEffect(() => {
    const follow = () => setRoute(currentRoute());
    window.addEventListener("hashchange", follow);
    follow();
    return () => window.removeEventListener("hashchange", follow);
  }, []);
  return route;
}
