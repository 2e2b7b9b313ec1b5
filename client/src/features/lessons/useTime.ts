import { useEffect, useRef, useState } from "preact/hooks";
import type { RoundTime } from "../../backend/protocol";
import type { Time } from "../../ui/boards/Clock";
import { sound } from "../../ui/voice";

/** A slow answer can put a moment back on a clock that has just rung. */
const RINGS_APART = 3000;

/** Counts down from what the lesson last said, and rings at the end. */
export function useTime(told: RoundTime | undefined): Time {
  const [, redraw] = useState({});
  const { current: heard } = useRef({ told, at: Date.now(), left: 0, rangAt: 0 });
  if (heard.told !== told) Object.assign(heard, { told, at: Date.now() });
  const { total = 1, running = false } = told ?? {};
  const left = Math.max(0, (told?.left ?? 0) - (running ? Date.now() - heard.at : 0));

  useEffect(() => {
    if (told && left === 0 && heard.left > 0 && Date.now() - heard.rangAt > RINGS_APART) {
      heard.rangAt = Date.now();
      sound("bell");
    }
    heard.left = left;
    if (!running || left === 0) return;
    const timer = setTimeout(() => redraw({}), left % 1000 || 1000);
    return () => clearTimeout(timer);
  });

  return { left, total, paused: !running && left < total };
}
