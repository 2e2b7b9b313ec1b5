/** The later rounds and the spare hands, as games/trading/link/rounds.py works them out. */
import { times } from "./digits";

export const ROUNDS = 20;
export const MOST_SPARES = 4;
const FREE = 64;
export const LAST_SHUFFLE = FREE + 64;
const PASSES = 3;
const MOST_ALIKE_DEALT = 2;

/** Each pupil's hand, and last the leftovers. A card is its word's place in the link. */
export type Piles = number[][];

export const sorted = (pile: number[]) => [...pile].sort((one, other) => one - other);

export const copiesIn = (pile: number[], card: number) => pile.filter((each) => each === card).length;

/** The numbers that a seed leads to. */
export function chances(seed: number): () => number {
  let chance = seed;
  return () => {
    chance = (chance * 48_271) % 2_147_483_647;
    return chance;
  };
}

export function redealt(before: Piles, played: number, shuffle: number): Piles {
  const piles = before.map((pile) => [...pile]);
  const places = piles.flatMap((pile) => pile.map((_, at) => [pile, at] as const));
  const [leftover, chance] = [piles[piles.length - 1], chances(played * 1_000 + shuffle)];
  const isFull = (pile: number[], card: number) => pile !== leftover && copiesIn(pile, card) >= MOST_ALIKE_DEALT;
  let changes = shuffle < FREE ? PASSES * places.length : Number(shuffle < LAST_SHUFFLE);
  for (const [one, here] of times(PASSES, () => places).flat()) {
    const [other, there] = places[chance() % places.length] ?? [one, here];
    const [mine = 0, theirs = 0] = [one[here], other[there]];
    if (one === other || mine === theirs || isFull(one, theirs) || isFull(other, mine)) continue;
    if ((one === leftover || other === leftover) && changes-- <= 0) continue;
    [one[here], other[there]] = [theirs, mine];
  }
  return piles.map(sorted);
}

export function spareHands(leftover: number[], spares: number, hand: number): Piles {
  const usable = leftover.filter((card, at) => at - leftover.indexOf(card) < spares * MOST_ALIKE_DEALT);
  return times(spares, (first) => usable.slice(0, spares * hand).filter((_, at) => at % spares === first));
}
