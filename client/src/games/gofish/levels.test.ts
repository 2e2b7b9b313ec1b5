import { expect, test } from "vitest";
import { LEVELS } from "../../backend/protocol";
import { EXAMPLES, levelOf, ownRules, rulesOf, spelled } from "./levels";
import { cardsIn, totalOf } from "./terms";

test.each(LEVELS)("the example for $name is a set of that level", ({ name, target, sums, highest, max_set }) => {
  const cards = cardsIn(EXAMPLES[name], sums);
  expect(totalOf(EXAMPLES[name])).toBe(target);
  expect(Math.max(...cards)).toBeLessThanOrEqual(highest);
  expect(cards.length).toBeLessThanOrEqual(max_set ?? Infinity);
});

test.each(LEVELS)("house rules are $name only if they have the same cards", ({ name, lowest }) => {
  const rules = spelled(rulesOf(name));
  expect(levelOf(ownRules(rules))?.name).toBe(lowest > 1 ? undefined : name);
  expect(levelOf(ownRules({ ...rules, target: 99 }))).toBeUndefined();
});
