import type { Word } from "../net/protocol";

/** Cards for illustrations, before any game has been dealt. */
export const SAMPLES = {
  apple: { word: "apple", spoken: "an apple", picture: "red-apple" },
  pizza: { word: "pizza", spoken: "pizza", picture: "pizza" },
} satisfies Record<string, Word>;
