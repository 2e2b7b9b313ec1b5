/** How a sum is set out, written and read aloud. Whether it is right is for the room to say. */
import { t } from "../../messages";

export const MINUS = "−";

/** A term, or the empty place for one. */
export interface Place {
  minus: boolean;
  value: number | null;
}

export const totalOf = (terms: number[]) => terms.reduce((total, term) => total + term, 0);

export const placesOf = (terms: number[]): Place[] => terms.map((term) => ({ minus: term < 0, value: Math.abs(term) }));

export const emptyPlace = (minus = false): Place => ({ minus, value: null });

/** "7 + ?", or "9 + 8 − ?" if the terms are past the target. */
export const withGap = (terms: number[], target: number) => [...placesOf(terms), emptyPlace(totalOf(terms) > target)];

export const cardsIn = (terms: number[], sums: string): number[] =>
  terms.map(Math.abs).flatMap((value) => (sums === "two-digit" ? Array.from(String(value), Number) : [value]));

export const signed = (number: number) => String(number).replace("-", MINUS);

function spell(places: Place[], words: { plus: string; minus: string; what: string }): string {
  const parts = places.flatMap(({ minus, value }, at) => [
    ...(minus ? [words.minus] : at > 0 ? [words.plus] : []),
    value ?? words.what,
  ]);
  return parts.join(" ");
}

export const aloud = (places: Place[]) =>
  spell(places, { plus: t("gofish.aloud.plus"), minus: t("gofish.aloud.minus"), what: t("gofish.aloud.what") });

export const saidSum = (terms: number[]) =>
  t("gofish.aloud.makes", { left: aloud(placesOf(terms)), total: totalOf(terms) });

export function writtenSum(terms: number[]): string {
  const left = spell(placesOf(terms), { plus: t("common.signs.plus"), minus: MINUS, what: t("common.signs.unknown") });
  return `${left} ${t("common.signs.equals")} ${signed(totalOf(terms))}`;
}

/** "7 + 2 = 9, one more to go". */
export function nearly(terms: number[], target: number, spelling: (terms: number[]) => string): string {
  const gap = target - totalOf(terms);
  return t(gap > 0 ? "gofish.tooFew" : "gofish.tooMany", { sum: spelling(terms), count: Math.abs(gap) });
}
