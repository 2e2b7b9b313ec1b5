import { useEffect, useState } from "preact/hooks";
import { backend } from "../backend";
import { startKey } from "../backend/key";
import { recall, remember } from "../backend/remembered";
import { lastClass, ownCenter } from "../features/classroom/lastClass";
import { centerAddress, joinAddress, roomAddress } from "../ui/addresses";
import { currentAddress } from "./oldAddresses";

/** The key of whoever started the server is kept, and taken out of an address bar that the class may see. */
export function takeStarterLink(): boolean {
  const key = /^#\/starter\/(\w+)$/.exec(location.hash)?.[1];
  if (!key) return false;
  remember("starter", key);
  history.replaceState(null, "", location.pathname);
  return true;
}

function currentRoute(): string {
  if (takeStarterLink() && !backend.abilities.savesInBrowser) startKey();
  const address = currentAddress(location.hash);
  if (address !== location.hash) history.replaceState(null, "", address);
  return address;
}

/** The bare address leads back into a game that was open when its tab was closed. */
function firstRoute(): string {
  const [room, place, center] = [recall("open-room"), lastClass(), ownCenter()];
  const back =
    typeof room === "string" ? roomAddress(room) : center ? centerAddress(center) : place && joinAddress(place);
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
