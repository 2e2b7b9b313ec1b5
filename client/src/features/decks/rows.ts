/** The editor's rows, which hold more than a deck does: untidy typing, blank rows and removed ones. */
import type { Word } from "../../backend/protocol";
import { randomId } from "../../backend/remembered";

export interface Row {
  id: string;
  word: Word;
  removed: boolean;
}

export const rowsOf = (words: Word[]): Row[] => words.map((word) => ({ id: randomId(), word, removed: false }));

function tidied(typed: Word): Word {
  const word = typed.word.trim();
  return { ...typed, word, spoken: typed.spoken.trim() || word, hint: typed.hint?.trim() || null };
}

const inDeck = ({ word, removed }: Row) => !removed && !!(word.word.trim() || word.hint?.trim());

export const wordsOf = (rows: Row[]) => rows.filter(inDeck).map((row) => tidied(row.word));

/** The rows for words that came from elsewhere. Each keeps its id, and so its caret, and whatever did not change. */
export function followed(rows: Row[], words: Word[]): Row[] {
  const old = rows.filter(inDeck);
  const spellings = new Set(words.map(({ word }) => word));
  const bySpelling = new Map(old.map((row) => [row.word.word.trim(), row]));
  const retyped = (row?: Row) => (row && !spellings.has(row.word.word.trim()) ? row : undefined);
  const next = words.map((word, place): Row => {
    const row = bySpelling.get(word.word) ?? retyped(old[place]);
    if (!row) return { id: randomId(), word, removed: false };
    const was = tidied(row.word);
    const changes = Object.entries(word).filter(([field, value]) => value !== was[field as keyof Word]);
    return { ...row, word: { ...row.word, ...Object.fromEntries(changes) } };
  });
  rows.forEach((row, place) => {
    if (!inDeck(row) && !spellings.has(row.word.word.trim())) next.splice(place, 0, row);
  });
  return next;
}
