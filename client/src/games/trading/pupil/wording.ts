/** Reads the dialogue and the cards that games/trading/link/wording.py writes. */
import { BadLink, type Reader, times } from "./digits";

const BLANK = "___";
const CELLS = 9;
const SPOKEN = 4;
const FEWEST_ROWS = 1_024;
const MOST_DOUBLINGS = 10;
const MOST_WORDS = 250;
const LINES = ["request", "give", "keep", "lack"] as const;

export type Sentences = Record<(typeof LINES)[number], string>;

export interface Card {
  word: string;
  picture: string | null;
  hint: string | null;
  /** The dialogue's lines, as they are said of this card. */
  says: Sentences;
}

export interface Wording {
  opener: string;
  /** With their blanks. */
  lines: Sentences;
  cards: Card[];
}

/** `table` is the text of table.tsv. */
export function readWording(reader: Reader, table: string): Wording {
  const rows = table.trimEnd().split(/\r?\n/);
  const among = FEWEST_ROWS << reader.count(MOST_DOUBLINGS);

  function readRow(): string[] | null {
    const number = reader.choice(among);
    if (number > rows.length) throw new BadLink("later");
    const cells = rows[number - 1]?.split("\t");
    return cells ? times(CELLS, (at) => cells[at] || (at > SPOKEN && cells[SPOKEN]) || "") : null;
  }

  const readLine = () => readRow()?.[0] ?? reader.text();
  const opener = readLine();
  const lines = { request: readLine(), give: readLine(), keep: readLine(), lack: readLine() };
  const blanked = LINES.filter((name) => lines[name].includes(BLANK));

  const picks: number[] = [];
  const cards = times(reader.count(MOST_WORDS), (place) => {
    const row = readRow() ?? times(CELLS, () => "");
    const asBefore = place > 0 && reader.flag();
    const texts: string[] = [];
    for (let at = 0; at < 3 + blanked.length; at++) {
      const options = [null, ...guesses(row, texts)];
      if (!asBefore) picks[at] = reader.choice(options.length);
      texts.push(options[picks[at] ?? 0] ?? reader.text());
    }
    const [word = "", picture = "", hint, ...fillings] = texts;
    const says = { ...lines };
    for (const [at, name] of blanked.entries()) says[name] = lines[name].replace(BLANK, () => fillings[at] ?? "");
    // A picture's name becomes part of an address.
    return { word, picture: /^[a-z0-9-]{1,80}$/.test(picture) ? picture : null, hint: hint || null, says };
  });

  const words = new Set(cards.map(({ word }) => word));
  if (words.size < cards.length || words.has("")) throw new BadLink("mistyped");
  return { opener, lines, cards };
}

function guesses(row: string[], earlier: string[]): string[] {
  const [word = "", last = ""] = [earlier[0], earlier[earlier.length - 1]];
  const plain = [...row, "", word, `a ${word}`, `an ${word}`, `the ${word}`, `to ${word}`, `${word}s`, last];
  return [...plain, ...plain.map((text) => text.replace(/^“?[a-z]/, (start) => start.toUpperCase()))];
}
