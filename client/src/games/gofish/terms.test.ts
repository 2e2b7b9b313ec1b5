import { expect, test } from "vitest";
import { aloud, cardsIn, withGap, writtenSum } from "./terms";

test("a sum is written with true minus signs", () => {
  expect(writtenSum([8, 5, -3])).toBe("8 + 5 − 3 = 10");
  expect(writtenSum([2, -5])).toBe("2 − 5 = −3");
});

test("the gap is added below the target, and taken away past it", () => {
  expect(aloud(withGap([7], 10))).toMatch(/^7 plus \D+$/);
  expect(aloud(withGap([9, 8], 15))).toMatch(/^9 plus 8 minus \D+$/);
});

test("a number is one card, except where cards are digits", () => {
  expect(cardsIn([13, -3], "plus-minus")).toEqual([13, 3]);
  expect(cardsIn([40, -13], "two-digit")).toEqual([4, 0, 1, 3]);
});
