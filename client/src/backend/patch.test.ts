// tests/api/test_differences.py runs the patcher on what Python's differ really sends.
import { expect, test } from "vitest";
import { patched } from "./patch";

test("a dotted path replaces one part, and shares the rest with the old view", () => {
  const view = { seats: [{ animal: "fox" }], screen: { turn: 0, hand: [1, 2] } };
  const next = patched(view, { "screen.turn": null });
  expect(next.screen).toEqual({ turn: null, hand: [1, 2] });
  expect(next.seats).toBe(view.seats);
  expect(next.screen.hand).toBe(view.screen.hand);
  expect(view.screen.turn).toBe(0);
});

test("a path ending in + keeps the end of a list and adds to it", () => {
  const view = { screen: { events: ["a", "b", "c"] } };
  expect(patched(view, { "screen.events+": [2, "d", "e"] }).screen.events).toEqual(["b", "c", "d", "e"]);
  expect(view.screen.events).toEqual(["a", "b", "c"]);
});

test("no changes give the same view", () => {
  const view = { turn: 1 };
  expect(patched(view, {})).toBe(view);
});
