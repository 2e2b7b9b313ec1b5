import { expect, test } from "vitest";
import { type Building, built, isOneCard, NOTHING, type Sign, tapped, termsOf } from "./building";

/** Taps signs, and cards that all differ. */
function tap(steps: Array<number | Sign>, sums = "add", most: number | null = null, from: Building = NOTHING) {
  let building = from;
  for (const step of steps) {
    if (typeof step === "number") building = tapped(building, { card: step, key: `${step}#0` }, sums, most);
    else building = { ...building, sign: step };
  }
  return termsOf(building);
}

test("cards add up in the order of the taps, and a second tap takes one back", () => {
  expect(tap([5, 3, 2])).toEqual([5, 3, 2]);
  expect(tap([5, 3, 2, 3])).toEqual([5, 2]);
});

test("one card more than a set may have starts afresh", () => {
  expect(tap([5, 3, 2], "add", 2)).toEqual([2]);
});

test("a sign holds for one card, and a sum never begins with a minus", () => {
  expect(tap([9, "minus", 2, 3], "plus-minus")).toEqual([9, -2, 3]);
  expect(tap([9, "minus", 2, 9], "plus-minus")).toEqual([2]);
});

test("two cards with no sign between them make a two-digit number, unless the first is zero", () => {
  expect(tap([4, 7, 8, "minus", 5], "two-digit")).toEqual([47, 8, -5]);
  expect(tap([0, 7], "two-digit")).toEqual([0, 7]);
});

test("a ones digit that is left alone keeps its number's sign", () => {
  expect(tap([6, 2, "minus", 1, 5, 1], "two-digit")).toEqual([62, -5]);
});

test("a sum that was set out can be changed by tapping", () => {
  expect(tap([7], "two-digit", null, built([47, 8, -5], "two-digit", null))).toEqual([4, 8, -5]);
});

test("an aim is posed as a question only if one of the numbers answers it", () => {
  const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  expect([47, 7, -7, 0].map((gap) => isOneCard(gap, null, digits))).toEqual([false, true, true, false]);
  expect([2, -2].map((gap) => isOneCard(gap, "minus", digits))).toEqual([false, true]);
  expect([2, -2].map((gap) => isOneCard(gap, "plus", digits))).toEqual([true, false]);
});
