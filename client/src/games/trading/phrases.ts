/** What is said in the Trading Game. It is English whatever the interface's language, so no catalog has it. */
import type { FilledLines, Script, Word } from "../../backend/protocol";

/** Said around every dialogue. */
export const COURTESIES = { hello: "Hello!", "here-you-are": "Here you are.", thanks: "Thank you!", bye: "Bye!" };

export function lineFor({ filled, lines }: Script, line: keyof FilledLines, word: string): string {
  const text = filled[line][word];
  // A card may say "constructor", which every object has.
  return typeof text === "string" ? text : lines[line];
}

/** A line with "…" for its blank. */
export const elided = (line: string) => line.replace(/ ?_+(\.$)?/, "…");

/** Whether the reply that gives a card already hands it over, so that it is not said twice. */
export const handsOver = ({ lines }: { lines: { give: string } }) => /here you (are|go)/i.test(lines.give);

/** A card, named by itself. The spoken form ("to swim") would mislead where the dialogue takes another. */
export const nameOf = ({ lines }: Script, { word, spoken }: Word) => (lines.form === "spoken" ? spoken : word);
