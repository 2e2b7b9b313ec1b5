/** Tells this browser's other tabs that something saved has changed. Safari 14 has no `BroadcastChannel`. */
import { useEffect, useState } from "preact/hooks";
import { randomId, remember } from "./remembered";

const SIGNAL = "changed";

export const announceChange = () => remember(SIGNAL, randomId());

/** Also on coming back to the page, since a frozen tab hears nothing, and another device sends nothing. */
export function onChangeElsewhere(follow: () => void): () => void {
  const heard = (event: StorageEvent) => event.key?.endsWith(`.${SIGNAL}`) && !document.hidden && follow();
  const shown = () => !document.hidden && follow();
  window.addEventListener("storage", heard);
  document.addEventListener("visibilitychange", shown);
  return () => {
    window.removeEventListener("storage", heard);
    document.removeEventListener("visibilitychange", shown);
  };
}

/** A number that grows whenever what is saved may have changed elsewhere, for an effect to depend on. */
export function useChangesElsewhere(): number {
  const [changes, setChanges] = useState(0);
  useEffect(() => onChangeElsewhere(() => setChanges((old) => old + 1)), []);
  return changes;
}
