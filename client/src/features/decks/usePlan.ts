import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { problemOf } from "../../backend/problems";
import type { Deck, Lesson, PlanView, Problem } from "../../backend/protocol";
import { USUAL_TRADING } from "../../backend/protocol";
import { recall, remember } from "../../backend/remembered";

/** Remembered for each deck, so that a teacher who has cut out the cards finds the same deal again. */
type Settings = Omit<Lesson, "words">;

export const newSeed = () => Math.floor(Math.random() * 1_000_000);

function lastSettings(deck: Deck): Settings {
  const students = Number(recall("students")) || 30;
  const fresh = {
    students,
    hand: USUAL_TRADING.hand,
    copies: null,
    even: false,
    multipliers: [],
    seed: newSeed(),
    redeals: 0,
  };
  return { ...fresh, ...(recall(`plan.${deck.id}`) as Partial<Settings> | null) };
}

export function usePlan(deck: Deck) {
  const [settings, setSettings] = useState(() => lastSettings(deck));
  const [result, setResult] = useState<{ plan?: PlanView | null; problem?: Problem | null; enough?: number | null }>(
    {},
  );
  const lesson: Lesson = { ...settings, words: deck.words };

  useEffect(() => {
    let wanted = true;
    remember("students", settings.students);
    remember(`plan.${deck.id}`, settings);
    backend.plan(lesson).then(
      // After a refusal the last plan's multipliers stay on the page, since one of them may be the cause.
      ({ plan, refusal, enough_copies }) =>
        wanted && setResult((old) => ({ plan: plan ?? old.plan, problem: refusal, enough: enough_copies })),
      (error) => wanted && setResult((old) => ({ ...old, problem: problemOf(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [settings, deck]);

  const change = (changes: Partial<Settings>) => setSettings((old) => ({ ...old, ...changes }));
  return { lesson, change, ...result };
}
