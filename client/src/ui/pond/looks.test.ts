import { expect, test } from "vitest";
import { friendsOf, lookOf, markOf, minnowsFor } from "./looks";

test("a sum is the same fish however it was laid", () => {
  expect(lookOf([3, 7])).toEqual(lookOf([7, 3]));
  expect(lookOf([6, 4])).not.toEqual(lookOf([7, 3]));
  expect([markOf([3, 7]), markOf([8, -2, 9])]).toEqual(["7+3", "9+8−2"]);
});

test("a pond only grows, shows no fish that was not caught, and never overflows", () => {
  for (let fish = 0; fish < 3000; fish++) {
    expect(minnowsFor(fish + 1)).toBeGreaterThanOrEqual(minnowsFor(fish));
    expect(minnowsFor(fish)).toBeLessThanOrEqual(Math.min(fish, 70));
  }
  expect([9, 10, 2000].map((fish) => friendsOf(fish).length)).toEqual([0, 1, 11]);
});
