import { h, render } from "preact";
import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import { Clock } from "./boards/Clock";

test("a clock holds one lock, takes it again after a refusal or being hidden, and lets go when it leaves", async () => {
  const locks: { released: boolean; release(): void }[] = [];
  let refusing = true;
  async function request() {
    if (refusing) throw new DOMException("", "NotAllowedError");
    const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
    locks.push(lock);
    return lock;
  }
  async function heldAfter(change: () => unknown) {
    act(() => void change());
    await new Promise((resume) => setTimeout(resume));
    return locks.filter(({ released }) => !released).length;
  }
  const happening = (type: string) => () => document.dispatchEvent(new Event(type));
  vi.stubGlobal("navigator", { wakeLock: { request } });
  const page = document.createElement("div");

  expect(await heldAfter(() => render(h(Clock, { left: 1, total: 1 }), page))).toBe(0);
  refusing = false;
  expect(await heldAfter(happening("click"))).toBe(1);
  expect(await heldAfter(happening("click"))).toBe(1);
  locks[0]?.release();
  expect(await heldAfter(happening("visibilitychange"))).toBe(1);
  expect(await heldAfter(() => render(null, page))).toBe(0);
});
