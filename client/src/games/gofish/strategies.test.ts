import { afterEach, expect, test } from "vitest";
import type { SumHint } from "../../backend/protocol";
import { chooseLanguage } from "../../messages";
import { hintWords } from "./narration";

afterEach(() => chooseLanguage("en"));

const CASES: [SumHint["strategy"], number, number, string][] = [
  ["count-on", 6, 2, "Count on from 6: 7, 8."],
  ["count-back", 2, 7, "Count back from 9: 8, 7."],
  ["double", 4, 4, "The rows match. It is a double!"],
  ["near-double", 6, 7, "Double 6 is 12, and one more is 13."],
  ["near-double", 8, 7, "Double 8 is 16, and one less is 15."],
  ["make-ten", 9, 4, "9 and 1 make ten, and 3 more make 13. 1 and 3 are 4."],
];

test.each(CASES)("%s works out %i + %i with the answer", (strategy, held, answer, how) => {
  const words = hintWords({ step: 3, terms: [held], answer, strategy }, held + answer);
  expect(words).toBe(`${how} ${held} plus ${answer} makes ${held + answer}`);
});

test.each(["en", "ja", "es"] as const)("before that, %s brings in no number that is the answer", async (language) => {
  await chooseLanguage(language);
  for (const [strategy, held, answer] of CASES) {
    const said = hintWords({ step: 2, terms: [held], answer: null, strategy }, held + answer).match(/\d+/g) ?? [];
    const added = said.slice(2).map(Number);
    expect(said.slice(0, 2)).toEqual([`${held}`, `${held + answer}`]);
    expect(added).not.toContain(answer);
  }
});
