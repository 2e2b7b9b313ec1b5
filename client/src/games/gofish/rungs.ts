/** Where the matching bot stands with each child, so that a new room starts there. */
import { backend } from "../../backend";
import { HOME_GROUP, keepChild } from "../../backend/children";
import type { Child, Player } from "../../backend/protocol";

function rungsOf(players: Player[], children: Child[]) {
  const rungOfOne = (animal: string) => children.find(({ member }) => member.animal === animal)?.member.rung ?? 0;
  return players.filter(({ bot }) => !bot).map(({ animal }) => ({ animal, rung: rungOfOne(animal) }));
}

/** Children who play together meet the bot that suits the least of them. */
export function rungOf(players: Player[], children: Child[] | null): number {
  const rungs = rungsOf(players, children ?? []).map(({ rung }) => rung);
  return rungs.length ? Math.min(...rungs) : 0;
}

/** A child who stands higher than the others is not pulled down by a game with them. */
export async function keepRung(players: Player[], rung: number): Promise<void> {
  const children = await backend.call("children", { group: HOME_GROUP });
  const lowest = rungOf(players, children);
  for (const own of rungsOf(players, children)) {
    if (own.rung < rung || (own.rung > rung && own.rung === lowest)) await keepChild(own.animal, { rung });
  }
}
