/** A class link, read. docs/class-link.md has the format. */
import { BadLink, crc32, type Reader, times, unsealed } from "./digits";
import { copiesIn, LAST_SHUFFLE, MOST_SPARES, type Piles, ROUNDS, redealt, spareHands } from "./rounds";
import { readWording, type Wording } from "./wording";

const FORMAT = 1;
const OCCASIONS = 2 ** 24;
const MOST_PUPILS = 200;
const MOST_TEAMS = 12;
const MOST_LEFTOVER = 1_000;
const LARGEST_MULTIPLIER = 10_000;
const SMALLEST_HAND = 3;
const LARGEST_HAND = 6;

export interface Deal {
  /** By the pupil's number, spare hands included. */
  hands: Map<number, number[]>;
  /** By the card. */
  values: number[];
}

export interface Link extends Wording {
  /** Tells this link from any other. */
  key: number;
  /** The size of the class, with those who are absent. */
  pupils: number;
  /** Those who have a hand: the pupils present, and then the spare numbers. */
  numbers: number[];
  teams: number;
  /** For a largest group of 1, 2 and so on up to a full hand. */
  multipliers: number[];
  deals: Deal[];
}

/** Throws `BadLink`, and nothing else. `table` is the text of table.tsv. */
export function readLink(fragment: string, table: string): Link {
  const { version, sealed, reader } = unsealed(fragment);
  if (version !== FORMAT) throw new BadLink(version > FORMAT ? "later" : "mistyped");
  reader.choice(OCCASIONS);
  const pupils = reader.choice(MOST_PUPILS + 1);
  const anyAbsent = reader.flag();
  const present = times(pupils, (at) => at + 1).filter(() => !(anyAbsent && reader.flag()));
  const teams = reader.count(MOST_TEAMS);
  const hand = SMALLEST_HAND + reader.choice(LARGEST_HAND - SMALLEST_HAND + 1);
  const multipliers = times(hand, () => 1 + reader.count(LARGEST_MULTIPLIER - 1));
  const wording = readWording(reader, table);
  const sizes = [...present.map(() => hand), reader.count(MOST_LEFTOVER)];
  let piles: Piles = sizes.map((size) => readPile(reader, size, wording.cards.length));
  const spares = reader.choice(MOST_SPARES + 1);
  const shuffles = times(ROUNDS - 1, () => reader.count(LAST_SHUFFLE));
  reader.end();
  if (present.length < 2) throw new BadLink("mistyped");

  const numbers = [...present, ...times(spares, (at) => pupils + 1 + at)];
  const deals = times(ROUNDS, (played) => {
    if (played) piles = redealt(piles, played, shuffles[played - 1] ?? 0);
    const leftover = piles[present.length] ?? [];
    const hands = [...piles.slice(0, -1), ...spareHands(leftover, spares, hand)];
    if (hands.some((each) => each.length < hand)) throw new BadLink("mistyped");
    return {
      hands: new Map(numbers.map((number, at) => [number, hands[at] ?? []])),
      values: wording.cards.map((_, card) => 1 + copiesIn(leftover, card)),
    };
  });
  return { ...wording, key: crc32(sealed), pupils, numbers, teams, multipliers, deals };
}

function readPile(reader: Reader, size: number, words: number): number[] {
  let last = 0;
  return times(size, () => {
    last += reader.choice(words - last);
    return last;
  });
}

/** Counted from 0, or -1 where there are no teams. */
export const teamOf = ({ numbers, teams }: Link, number: number) => (teams ? numbers.indexOf(number) % teams : -1);
