import { useEffect } from "preact/hooks";

// A keyboard's and a screen reader's clicks have no `detail`.
let byKeyboard = false;
window.addEventListener("keydown", () => (byKeyboard = true), true);
window.addEventListener("click", (event) => (byKeyboard = event.detail === 0), true);

/**
 * When `step` changes, takes a keyboard's focus to the first thing that matches `selector`.
 * It stays where it is in a dialog or the top bar, and within `unless`.
 */
export function useKeyboardLead(step: unknown, selector: string | null, unless = selector): void {
  useEffect(() => {
    if (!byKeyboard || !selector || document.activeElement?.closest(`[role=dialog], [data-spot=top-bar], ${unless}`))
      return;
    document.querySelector<HTMLElement>(selector)?.focus();
  }, [step, selector]);
}
