"""Rough handling: taps at random, and a wrist that rests on the screen."""

from contextlib import contextmanager

# The taps are made in the page, on whatever is topmost at the point, since the browser's own take a frame each.
TAP_AT_RANDOM = """async ([taps, seed, pause]) => {
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const scene = () => document.querySelector("main")?.className;
  const [game, gameScene, pressed] = [location.hash, scene(), {}];
  for (let tap = 0; tap < taps; tap++) {
    const targets = document.querySelectorAll("a, button:enabled");
    const aimed = random() < 0.7 && targets[Math.floor(random() * targets.length)];
    const box = aimed ? aimed.getBoundingClientRect() : new DOMRect(0, 0, innerWidth, innerHeight);
    const at = { clientX: box.left + random() * box.width, clientY: box.top + random() * box.height };
    const hit = document.elementFromPoint(at.clientX, at.clientY);
    const target = hit?.closest("a, button");
    // A child who leaves the game, or opens the menu, mostly has it put back. So those are tapped less.
    if (target?.closest("main > header") && random() < 0.9) { tap--; continue; }
    if (hit && !hit.closest(":disabled")) {
      const touch = { ...at, bubbles: true, cancelable: true, pointerType: "touch", isPrimary: true };
      hit.dispatchEvent(new PointerEvent("pointerdown", touch));
      await null;
      hit.dispatchEvent(new PointerEvent("pointerup", touch));
      hit.dispatchEvent(new PointerEvent("click", { ...touch, detail: 1 }));
      const name = target && (target.getAttribute("aria-label") || target.textContent);
      if (name) pressed[name] = (pressed[name] ?? 0) + 1;
    }
    await new Promise((done) => setTimeout(done, pause));
    if (location.hash === game) continue;
    location.hash = game;
    for (let waits = 0; waits < 5 || (scene() !== gameScene && waits < 2000); waits++) {
      await new Promise((done) => setTimeout(done, 5));
    }
  }
  return pressed;
}"""

POINT_ON = """async (target, position) => {
  for (let tries = 0; tries < 1000; tries++) {
    target.scrollIntoView({ block: "nearest" });
    const box = target.getBoundingClientRect();
    const [x, y] = [box.x + (position?.x ?? box.width / 2), box.y + (position?.y ?? box.height / 2)];
    if (!target.disabled && target.contains(document.elementFromPoint(x, y))) return { x, y };
    await new Promise((done) => setTimeout(done, 20));
  }
  throw new Error(`a finger cannot reach ${target.outerHTML}`);
}"""

FINGER, WRIST = 1, 0


def tap_at_random(page, taps=2000, *, seed=0, pause=2):
    """Taps `pause` ms apart, most on a button or link, and comes back if one leaves. Counts the presses by name."""
    return page.evaluate(TAP_AT_RANDOM, [taps, seed, pause])


@contextmanager
def wrist_on(page):
    """Holds a real touch at the bottom edge. Yields a function that taps a locator with another finger meanwhile."""
    screen = page.context.new_cdp_session(page)
    wrist = {"id": WRIST, "x": 12, "y": page.viewport_size["height"] - 3}

    def touch(kind, *points):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    def tap(locator, position=None):
        finger = {"id": FINGER, **locator.evaluate(POINT_ON, position)}
        touch("touchStart", wrist, finger)
        touch("touchEnd", finger)

    touch("touchStart", wrist)
    yield tap
    touch("touchEnd")
