import { useEffect } from "preact/hooks";

// On the page's root, so that styles can ask too.
const BY_KEYBOARD = "data-by-keyboard";
const root = document.documentElement;
window.addEventListener("keydown", () => root.toggleAttribute(BY_KEYBOARD, true), true);
// A keyboard's and a screen reader's clicks have no `detail`.
window.addEventListener("click", (event) => root.toggleAttribute(BY_KEYBOARD, event.detail === 0), true);

/**
 * When `step` changes, takes a keyboard's focus to the first thing that matches `selector`.
 * It stays where it is in a dialog or the top bar, and within `unless`.
 */
export function useKeyboardLead(step: unknown, selector: string | null, unless = selector): void {
  useEffect(() => {
    const byKeyboard = root.hasAttribute(BY_KEYBOARD);
    if (!byKeyboard || !selector || document.activeElement?.closest(`[role=dialog], [data-spot=top-bar], ${unless}`))
      return;
    document.querySelector<HTMLElement>(selector)?.focus();
  }, [step, selector]);
}
