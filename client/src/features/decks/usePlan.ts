import { useEffect, useState } from "preact/hooks";
import type { Desk } from "../../backend/desk";
import type { Deck, Lesson, Multiplier, PlanView, Problem } from "../../backend/protocol";
import { recall, remember } from "../../backend/remembered";
import { problemOf } from "../../backend/transport";
import { copiesFor, evenStacks } from "../../games/trading/decks";

/** Remembered for each deck, so that a teacher who has cut out the cards finds the same deal again. */
export interface Settings {
  students: number;
  hand: number;
  /** `null` is as many as the class needs. */
  copies: number | null;
  /** Whether `copies` also replaces the numbers that the deck gives. */
  even: boolean;
  multipliers: Multiplier[];
  /** Picks the words. */
  seed: number;
  /** How often those words have been dealt again. */
  redeals: number;
}

export const newSeed = () => Math.floor(Math.random() * 1_000_000);

function lastSettings(deck: Deck): Settings {
  const students = Number(recall("students")) || 30;
  const fresh = { students, hand: 4, copies: null, even: false, multipliers: [], seed: newSeed(), redeals: 0 };
  return { ...fresh, ...(recall(`plan.${deck.id}`) as Partial<Settings> | null) };
}

/** `printed` is how many copies of each word a ready-made kit has. */
export function usePlan(desk: Desk, deck: Deck, printed = 0) {
  const [settings, setSettings] = useState(() => lastSettings(deck));
  const [result, setResult] = useState<{ plan?: PlanView; problem?: Problem }>({});
  const { students, hand, multipliers, seed, redeals } = settings;
  const copies = settings.copies ?? Math.max(printed, copiesFor(deck.words.length, students, hand));

  /** The lesson to print from, and its deal. */
  async function planned(): Promise<{ lesson: Lesson; plan: PlanView }> {
    const whole = {
      words: settings.even ? evenStacks(deck.words) : deck.words,
      students,
      hand,
      copies,
      multipliers,
      seed,
    };
    const first = await desk.plan(whole);
    if (redeals === 0) return { lesson: whole, plan: first };
    const lesson = { ...whole, words: first.words.map(({ word }) => word), seed: seed + redeals };
    const plan = await desk.plan(lesson);
    return { lesson, plan: { ...plan, left_out: [...first.left_out, ...plan.left_out] } };
  }

  useEffect(() => {
    let wanted = true;
    remember("students", students);
    remember(`plan.${deck.id}`, settings);
    planned().then(
      ({ plan }) => wanted && setResult({ plan }),
      // The last plan's multipliers stay on the page, since one of them may be the cause.
      (error) => wanted && setResult((old) => ({ plan: old.plan, problem: problemOf(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [settings]);

  const change = (changes: Partial<Settings>) => setSettings((old) => ({ ...old, ...changes }));
  return { settings: { ...settings, copies }, change, planned, ...result };
}
