import { useEffect, useState } from "preact/hooks";
import { say, sayPrompts } from "./voice";

/** After so long without a touch, in milliseconds. There is no third, since a child may have been called away. */
const NUDGES = [12_000, 40_000];

/** Says `call` and the prompt again to a child who has not begun on `task`. True from then until the next touch. */
export function useNudge(task: string | null, call: string | null): boolean {
  const [nudgedAt, setNudgedAt] = useState<string | null>(null);

  useEffect(() => {
    if (task === null) return;
    let timers: number[] = [];

    function nudge() {
      // Nobody is looking, a grown-up has a dialog open, or a teacher has frozen the screens.
      if (document.hidden || document.querySelector("[role=dialog], [data-halted]")) return;
      setNudgedAt(task);
      if (call) say(call);
      sayPrompts(call !== null);
    }

    function wait() {
      timers.forEach(clearTimeout);
      timers = NUDGES.map((after) => window.setTimeout(nudge, after));
      setNudgedAt(null);
    }

    wait();
    for (const touch of ["click", "keydown"]) window.addEventListener(touch, wait);
    return () => {
      timers.forEach(clearTimeout);
      for (const touch of ["click", "keydown"]) window.removeEventListener(touch, wait);
    };
  }, [task, call]);

  return task !== null && nudgedAt === task;
}
