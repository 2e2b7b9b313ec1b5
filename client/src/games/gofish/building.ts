/** A sum built by tapping, in the order in which it is written: 4, 7, +, 8, −, 5. */
import { type Held, keyed } from "../../ui/Hand";
import { cardsIn } from "./terms";

export type Sign = "plus" | "minus";

interface Pick extends Held<number> {
  /** What comes between this card and the one before. The ones digit of a number is `joined`. */
  joint: Sign | "joined";
}

export interface Building {
  picks: Pick[];
  /** The sign that waits for the next card. */
  sign: Sign | null;
}

export const NOTHING: Building = { picks: [], sign: null };

export function termsOf({ picks }: Building): number[] {
  return picks.flatMap(({ card, joint }, at) => {
    const next = picks[at + 1];
    const value = next?.joint === "joined" ? card * 10 + next.card : card;
    return joint === "joined" ? [] : [joint === "minus" ? -value : value];
  });
}

/** Puts the card on the end, or takes it back. One more than `most` cards starts the sum afresh. */
export function tapped(building: Building, held: Held<number>, sums: string, most: number | null): Building {
  const { picks, sign } = building;
  const place = picks.findIndex(({ key }) => key === held.key);
  if (place >= 0) return { picks: withdrawn(picks, place), sign: null };
  const last = picks[picks.length - 1];
  if (!last || picks.length === most) return { picks: [{ ...held, joint: "plus" }], sign: null };
  const joins = sums === "two-digit" && last.joint !== "joined" && last.card > 0;
  return { picks: [...picks, { ...held, joint: sign ?? (joins ? "joined" : "plus") }], sign: null };
}

function withdrawn(picks: Pick[], place: number): Pick[] {
  // A ones digit that is left alone takes over the sign of its number.
  const joint = picks[place]?.joint ?? "plus";
  return picks
    .map((pick, at) => (at === place + 1 && pick.joint === "joined" ? { ...pick, joint } : pick))
    .filter((_, at) => at !== place)
    .map((pick, at) => (at === 0 ? { ...pick, joint: "plus" } : pick));
}

/** These terms, as if they had been tapped. */
export function built(terms: number[], sums: string, sign: Sign | null): Building {
  const joints = terms.flatMap((term) =>
    cardsIn([term], sums).map((_, digit): Pick["joint"] => (digit > 0 ? "joined" : term < 0 ? "minus" : "plus")),
  );
  return { picks: keyed(cardsIn(terms, sums)).map((held, at) => ({ ...held, joint: joints[at] ?? "plus" })), sign };
}

/** Whether one of these values, after the sign that is waiting for it, closes the gap. */
export function isOneCard(gap: number, sign: Sign | null, values: number[]): boolean {
  return gap !== 0 && values.includes(Math.abs(gap)) && sign !== (gap > 0 ? "minus" : "plus");
}
