/** Every game's screens. A new game is a folder beside this file, and its place in this list. */
import { goFish } from "./gofish";
import type { Game } from "./shared/game";
import { trading } from "./trading";

export { childsGame, WhyWeAsk } from "./gofish";

export const GAMES: Game[] = [goFish, trading];

export const gameNamed = (name: unknown) => GAMES.find(({ kind }) => kind === name);

/** The game of a setup, a screen or a forecast. */
export function gameOf({ kind }: { kind: Game["kind"] }): Game {
  const game = gameNamed(kind);
  if (!game) throw new Error(`The registry has no game called ${kind}`);
  return game;
}
