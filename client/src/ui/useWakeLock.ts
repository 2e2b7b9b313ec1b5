import { useEffect } from "preact/hooks";

/** Keeps the screen on while the component is shown, where the browser offers that: over HTTPS, or on localhost. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return;
    let held: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    const take = () => {
      held = held.then((lock) =>
        document.hidden || (lock && !lock.released) ? lock : navigator.wakeLock.request("screen").catch(() => null),
      );
    };
    take();
    // A hidden page loses its lock, and a refused one may be granted during a tap.
    const chances = ["visibilitychange", "click"];
    for (const chance of chances) document.addEventListener(chance, take);
    return () => {
      for (const chance of chances) document.removeEventListener(chance, take);
      held.then((lock) => lock?.release());
    };
  }, []);
}
