/**
 * The pictures that two pupils read off each other's screens. They are laid out, not hashed, so that the likely mistakes
 * cannot give the right ones even by luck: see docs/class-link.md. Two releases may meet in one class, so all of this is
 * part of the link's format.
 */
import { times } from "./digits";
import type { Link } from "./link";
import { chances, ROUNDS } from "./rounds";

// Unlike each other in outline.
export const SIGNS = [
  ...(["star", "red-heart", "crescent-moon", "sun", "umbrella", "balloon"] as const),
  ...(["sailboat", "key", "rainbow", "musical-note", "crown", "gem-stone"] as const),
  ...(["house", "automobile", "soccer-ball", "scissors", "t-shirt", "fire"] as const),
];

export type Sign = (typeof SIGNS)[number];
/** No sign comes twice. */
export type Code = Sign[];

export const LENGTHS = { offer: 4, taken: 3, stop: 4, outcome: 4 };
type Kind = keyof typeof LENGTHS;

export interface Exchange {
  round: number;
  offerer: number;
  taker: number;
  /** How many exchanges these two have ended in this round. */
  turn: number;
}

export const same = (one: Code, other: Code) => one.join() === other.join();

/** The offerer's: "I give you this card for that one." */
export function offerCode(link: Link, exchange: Exchange, give: number, get: number): Code {
  const { prime, place } = laneFor(link, "offer", 2);
  const cards = (give * link.cards.length + get) * (1 + (link.key % (prime - 1)));
  // Odd and even turns have lanes of their own, so the offer just taken is never the next.
  return place(exchange.taker, exchange.turn % 2, exchange.offerer, momentOf(exchange), cards);
}

/** The taker's: "My hand has changed." */
export const takenCode = (link: Link, exchange: Exchange): Code =>
  laneFor(link, "taken").place(exchange.offerer, 0, exchange.taker, momentOf(exchange));

/** The offerer's: "Call it off, unless you have taken it." */
export const stopCode = (link: Link, exchange: Exchange): Code =>
  laneFor(link, "stop").place(exchange.taker, 0, exchange.offerer, momentOf(exchange));

/** The taker's answer to a stop: "I had taken it", or "I never will." */
export const outcomeCode = (link: Link, exchange: Exchange, taken: boolean): Code =>
  laneFor(link, "outcome").place(exchange.offerer, 0, exchange.taker, 2 * momentOf(exchange) + Number(taken));

const momentOf = ({ round, turn }: Exchange) => turn * ROUNDS + round;

/** Each reader has `lanes` runs of a kind's codes to herself. The place in a run is a sum modulo a prime. */
function laneFor(link: Link, kind: Kind, lanes = 1) {
  const [codes, highest] = [shuffledCodes(link.key, kind), Math.max(...link.numbers)];
  let prime = Math.floor(codes.length / (highest * lanes));
  while (!isPrime(prime) || highest % prime === 0 || link.cards.length % prime === 0) prime--;
  function place(reader: number, lane: number, shower: number, moment: number, more = 0): Code {
    const at = ((reader - 1) * lanes + lane) * prime + ((shower + highest * moment + more) % prime);
    return spelled(codes[at] ?? 0, LENGTHS[kind]);
  }
  return { prime, place };
}

function isPrime(number: number): boolean {
  for (let factor = 2; factor * factor <= number; factor++) if (number % factor === 0) return false;
  return true;
}

let shuffles: { key: number } & Partial<Record<Kind, number[]>> = { key: -1 };

/** So that codes which are neighbors do not look alike. */
function shuffledCodes(key: number, kind: Kind): number[] {
  if (shuffles.key !== key) shuffles = { key };
  const known = shuffles[kind];
  if (known) return known;
  const count = times(LENGTHS[kind], (at) => SIGNS.length - at).reduce((all, each) => all * each);
  const chance = chances(1 + (key % 2 ** 28) * 4 + Object.keys(LENGTHS).indexOf(kind));
  const codes: number[] = [];
  for (let code = 0; code < count; code++) {
    const at = chance() % (code + 1);
    codes.push(codes[at] ?? code);
    codes[at] = code;
  }
  shuffles[kind] = codes;
  return codes;
}

function spelled(code: number, length: number): Code {
  const left = [...SIGNS];
  let rest = code;
  return times(length, () => {
    const at = rest % left.length;
    rest = Math.floor(rest / left.length);
    return left.splice(at, 1);
  }).flat();
}
