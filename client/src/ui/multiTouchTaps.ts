/** Browsers make no click of a tap while another touch is down, and a small child rests a wrist on the screen. */

const LONGEST_TAP = 1000;
const WOBBLE = 24;

interface Press {
  x: number;
  y: number;
  at: number;
  alone: boolean;
}

const presses = new Map<number, Press>();

function began(event: TouchEvent): void {
  const alone = event.touches.length === 1;
  for (const press of presses.values()) press.alone = false;
  for (const touch of Array.from(event.changedTouches)) {
    presses.set(touch.identifier, { x: touch.clientX, y: touch.clientY, at: event.timeStamp, alone });
  }
}

function ended(event: TouchEvent): void {
  for (const { identifier, clientX, clientY } of Array.from(event.changedTouches)) {
    const press = presses.get(identifier);
    presses.delete(identifier);
    if (!press || press.alone || event.type === "touchcancel") continue;
    if (event.timeStamp - press.at > LONGEST_TAP || Math.hypot(clientX - press.x, clientY - press.y) > WOBBLE) continue;
    const target = document.elementFromPoint(press.x, press.y)?.closest("a, button:enabled, label, summary");
    if (!target) continue;
    if (event.cancelable) event.preventDefault();
    // A click with no `detail` would pass for a keyboard's, which a `HoldButton` obeys at once.
    target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
  }
}

export function allowMultiTouchTaps(): void {
  window.addEventListener("touchstart", began, { passive: true });
  window.addEventListener("touchend", ended, { passive: false });
  window.addEventListener("touchcancel", ended);
}
