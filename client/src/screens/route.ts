import { useEffect, useState } from "preact/hooks";
import { recall } from "../net/remembered";

export const roomAddress = (code: string) => `#/room/${code}`;

/** The bare address leads back into a game that was open when its tab was closed. */
function firstRoute(): string {
  const code = recall("open-room");
  if (!location.hash && typeof code === "string") history.replaceState(null, "", roomAddress(code));
  return location.hash;
}

export function useRoute(): string {
  const [route, setRoute] = useState(firstRoute);
  useEffect(() => {
    const follow = () => setRoute(location.hash);
    window.addEventListener("hashchange", follow);
    follow();
    return () => window.removeEventListener("hashchange", follow);
  }, []);
  return route;
}
