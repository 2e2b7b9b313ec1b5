import { useEffect, useState } from "preact/hooks";

// A little more than the time between heartbeats, after which the server has stopped answering.
const LONGEST_GUESS = 7000;

/** The room's clock, carried forward between updates. */
export function useRunningClock(clock: number, running: boolean): number {
  const [ahead, setAhead] = useState({ of: clock, by: 0 });
  useEffect(() => {
    if (!running) return;
    const since = Date.now();
    const timer = setInterval(() => setAhead({ of: clock, by: Math.min(Date.now() - since, LONGEST_GUESS) }), 500);
    return () => clearInterval(timer);
  }, [clock, running]);
  return clock + (ahead.of === clock ? ahead.by : 0);
}
