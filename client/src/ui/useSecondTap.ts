import { useState } from "preact/hooks";

const DOUBLE_TAP = 400;
/** In pixels. */
const SAME_SPOT = 12;

let latest: MouseEvent | null = null;
let before: MouseEvent | null = null;
// A click made by the keyboard has no detail, and no place.
document.addEventListener(
  "click",
  (event) => {
    before = latest;
    latest = event.detail ? event : null;
  },
  true,
);

/** A capturing click handler for what a tap has just opened. It drops the second half of a double tap. */
export function useSecondTap() {
  const [first] = useState(() => latest);
  return (event: MouseEvent) => {
    if (!first || first !== before || event.timeStamp - first.timeStamp > DOUBLE_TAP) return;
    if (Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) > SAME_SPOT) return;
    event.preventDefault();
    event.stopPropagation();
  };
}
