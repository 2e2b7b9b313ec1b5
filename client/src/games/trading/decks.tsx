import { useEffect, useState } from "preact/hooks";
import type { Desk } from "../../backend/desk";
import type { Deck, Problem, Shelf, Word } from "../../backend/protocol";
import { recall, remember } from "../../backend/remembered";
import { problemOf } from "../../backend/transport";
import { t } from "../../messages";
import { Picture } from "../../ui/Picture";

export const HINTS = ["", "ja", "es"] as const;
export type Hints = (typeof HINTS)[number];

const FACES: Record<string, string> = {
  animals: "giraffe",
  pizza: "pizza",
  parfait: "soft-ice-cream",
  sports: "soccer-ball",
  colors: "rainbow",
};

export const titleOf = (deck: Deck) => t.teacher.packs[deck.id] ?? (deck.name || t.teacher.untitled);

export function DeckFace({ deck }: { deck: Deck }) {
  return <Picture name={FACES[deck.id] ?? deck.words.find((word) => word.picture)?.picture ?? "basket"} />;
}

export const evenStacks = (words: Word[]) => words.map((word) => ({ ...word, copies: null }));

export const USUAL_COPIES = 8;

/** Enough copies of each word to deal from a short list. The planner still judges the result. */
export const copiesFor = (words: number, students: number, hand: number) =>
  Math.max(USUAL_COPIES, Math.ceil((students * hand + USUAL_COPIES) / words));

/** The packs, with hints in the remembered language, and this browser's own decks. */
export function useShelf(desk: Desk) {
  const [hints, setHints] = useState<Hints>(() => HINTS.find((each) => each === recall("hints")) ?? "");
  const [shelf, setShelf] = useState<Shelf | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);

  useEffect(() => {
    let wanted = true;
    desk.shelf(hints).then(
      (loaded) => wanted && setShelf(loaded),
      (error) => setProblem(problemOf(error)),
    );
    return () => {
      wanted = false;
    };
  }, [desk, hints]);

  function chooseHints(chosen: Hints) {
    remember("hints", chosen);
    setHints(chosen);
  }

  return { shelf, problem, hints, chooseHints };
}
