import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import type { Word } from "../../backend/protocol";
import { HINTS } from "../../games/trading";
import { usePaused } from "../../ui/usePaused";

/** Gives the meanings to choose from for a word, unless the teacher has given it some other picture. */
export function useMeanings(words: Word[]): (word: Word) => Word[] {
  const [known, setKnown] = useState(new Map<string, Word[]>());
  const spellings = usePaused(JSON.stringify(words.map(({ word }) => word).filter(Boolean)));

  useEffect(() => {
    const unknown = (JSON.parse(spellings) as string[]).filter((word) => !known.has(word));
    if (unknown.length === 0) return;
    backend.meanings(unknown).then(
      (found) => setKnown((old) => new Map([...old, ...unknown.map((word, at) => [word, found[at] ?? []] as const)])),
      // The gallery is another way to the same pictures.
      () => {},
    );
  }, [spellings]);

  return ({ word, picture }) => {
    const meanings = known.get(word.trim()) ?? [];
    return !picture || meanings.some((each) => each.picture === picture) ? meanings : [];
  };
}

/** The meaning's hint, if the word has Swapfish's hint for another meaning. A teacher's own hint stays. */
export async function hintFor({ word, hint }: Word, meaning: Word): Promise<string | null> {
  for (const language of hint ? HINTS.filter(Boolean) : []) {
    const [meanings = []] = await backend.meanings([word], language);
    if (meanings.some((each) => each.hint === hint))
      return meanings.find((each) => each.picture === meaning.picture && each.spoken === meaning.spoken)?.hint ?? null;
  }
  return hint;
}
