import type { Catalog } from "..";

export const boards: Catalog["boards"] = {
  previous: "まえの ことば",
  next: "つぎの ことば",
  place: (at, of) => `${at} / ${of}`,
  hideWords: "えだけに する",
  listen: (words) => `きく: ${words}`,
  otherWords: "ほかの ことば",
  otherAnswers: "ほかの こたえかた",
  restWorthOne: "ほかの カード",
  paused: "ストップ",
  team: "チーム",
  round: (round) => `${round}かいめ`,
  total: "ごうけい",
  average: "へいきん",
};
