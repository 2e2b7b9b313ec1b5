import type { Word } from "../../backend/protocol";

/** Cards for illustrations, before any game has been dealt. */
export const SAMPLES = {
  apple: { word: "apple", spoken: "an apple", picture: "red-apple", hint: null, copies: null },
  pizza: { word: "pizza", spoken: "pizza", picture: "pizza", hint: null, copies: null },
} satisfies Record<string, Word>;
