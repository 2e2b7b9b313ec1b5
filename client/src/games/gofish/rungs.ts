/** Where the matching bot stands with each child, or group of children, so that a new room starts there. */
import { LIMITS, type Player } from "../../backend/protocol";
import { recall, remember } from "../../backend/remembered";

const [LOWEST, HIGHEST] = LIMITS.rung;

function nameFor(players: Player[]): string {
  const people = players.flatMap((player) => (player.bot ? [] : [player.animal]));
  return `rung-${people.sort().join("-")}`;
}

export const rungOf = (players: Player[]) =>
  Math.max(LOWEST, Math.min(HIGHEST, Math.trunc(Number(recall(nameFor(players)))) || 0));

export const keepRung = (players: Player[], rung: number) => remember(nameFor(players), rung);
