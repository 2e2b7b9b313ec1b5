import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { useChangesElsewhere } from "../../backend/changes";
import { problemOf } from "../../backend/problems";
import type { Deck, Problem, Shelf } from "../../backend/protocol";
import { recall, remember } from "../../backend/remembered";
import { lookUp, t } from "../../messages";
import { Picture } from "../../ui/Picture";

/** The languages that the packs have hints in. The screens' languages need not be among them. */
export const HINT_LANGUAGES = { ja: "日本語", es: "Español" };
export type Hints = "" | keyof typeof HINT_LANGUAGES;
export const HINTS = ["", ...Object.keys(HINT_LANGUAGES)] as Hints[];

export const LONGEST_DECK_NAME = 60;
/** How many packs are shown before any is looked for. */
export const FIRST_PACKS = 8;

const FACES: Record<string, string> = {
  animals: "giraffe",
  pizza: "pizza",
  parfait: "soft-ice-cream",
  sports: "soccer-ball",
  colors: "rainbow",
};

export const titleOf = (deck: Deck) => lookUp(`teacher.packs.${deck.id}`) ?? (deck.name || t("teacher.untitled"));

export function DeckFace({ deck, class: kind }: { deck: Deck; class?: string }) {
  return <Picture name={FACES[deck.id] ?? deck.words.find((word) => word.picture)?.picture ?? "basket"} class={kind} />;
}

/** The packs, with hints in the remembered language, and this browser's own decks. */
export function useShelf() {
  const [hints, setHints] = useState<Hints>(() => HINTS.find((each) => each === recall("hints")) ?? "");
  const [shelf, setShelf] = useState<Shelf | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const changes = useChangesElsewhere();

  useEffect(() => {
    let wanted = true;
    backend.shelf(hints).then(
      // The same shelf stays the same object, so that nothing is planned or dealt again.
      (loaded) => wanted && setShelf((old) => (JSON.stringify(old) === JSON.stringify(loaded) ? old : loaded)),
      (error) => setProblem(problemOf(error)),
    );
    return () => {
      wanted = false;
    };
  }, [hints, changes]);

  function chooseHints(chosen: Hints) {
    remember("hints", chosen);
    setHints(chosen);
  }

  return { shelf, problem, hints, chooseHints };
}
