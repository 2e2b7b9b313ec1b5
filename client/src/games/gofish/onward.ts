/** The way on from an ending at home. Without it, a child who always taps the big button would never leave a level. */
import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { HOME_GROUP } from "../../backend/children";
import { type GoFishRules, LEVELS, type Player, type Proposal } from "../../backend/protocol";
import { recall } from "../../backend/remembered";
import { nextGameAddress } from "../../ui/addresses";
import type { Onward } from "../shared/frames";
import { goalOf, KEPT_RULES, levelNamed, type Rules, rulesOf, spelled } from "./levels";

const makeAlike = (one: GoFishRules, other: GoFishRules) =>
  one.target === other.target && one.sums === other.sums && (one.max_set === 2) === (other.max_set === 2);

const peopleAmong = (seats: Player[]) => seats.flatMap(({ animal, bot }) => (bot ? [] : [animal]));

export function onwardFrom(played: GoFishRules, seats: Player[], next: Proposal): Onward | undefined {
  const level = levelNamed(next.level);
  const kept = recall(KEPT_RULES) as Rules | null;
  if (makeAlike(played, level) || (kept?.deck && makeAlike(played, spelled(kept)))) return;
  // A harder game, as from a teacher's link, is not given up for one that was merely begun.
  const easier = LEVELS.indexOf(level) < LEVELS.findIndex((each) => makeAlike(played, each));
  if (easier && (next.why === "first" || next.why === "again")) return;
  // The set-up screen has kept a larger table's players.
  const alone = seats.length === 2 && peopleAmong(seats).length === 1;
  return { title: goalOf(rulesOf(level.name)), href: alone ? nextGameAddress(next.animal) : "#/go-fish" };
}

export function useOnward(played: GoFishRules, seats: Player[], atHome: boolean): Onward | undefined {
  const [next, setNext] = useState<Proposal | null>(null);
  useEffect(() => {
    const animals = peopleAmong(seats);
    if (!atHome || !animals.length) return;
    backend.call("path", { animals, group: HOME_GROUP }).then(
      (path) => setNext(path.next),
      // The same game can still be played again.
      () => undefined,
    );
  }, []);
  return next ? onwardFrom(played, seats, next) : undefined;
}
