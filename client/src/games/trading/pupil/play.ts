/**
 * One pupil's game. Nothing here reads a clock or a store.
 *
 * Of two pupils, the higher number offers and the lower takes, so an offer never waits on a spare number that nobody has.
 * The taker alone decides how an exchange ends, once, and can always say so again. The offerer does nothing else until
 * she has read that from the taker's screen.
 */
import { type Code, type Exchange, offerCode, outcomeCode, same, stopCode, takenCode } from "./codes";
import { times } from "./digits";
import type { Link } from "./link";
import { copiesIn, ROUNDS, sorted } from "./rounds";

// A friend is this many turns ahead at most, after offers that were given up or ended by the wrong tablet.
const MOST_AHEAD = 2;

/** The cards as this pupil sees them. */
export interface Swap {
  give: number;
  get: number;
}

export interface Ended {
  round: number;
  /** The pupil's own number at the time. */
  number: number;
  friend: number;
  /** `null` if it was called off. */
  swap: Swap | null;
}

export interface Play {
  number: number | null;
  /** From 0. */
  round: number;
  /** A hand is its deal and these, in order. */
  ended: Ended[];
  /** Shown, and not yet answered. */
  offer: { friend: number; swap: Swap; stopping: boolean } | null;
  /** On show for a friend to tap. */
  reply: { friend: number; swap: Swap | null; code: Code } | null;
  /** The rounds whose bell has rung, with the pupil's own count once she has made it. */
  rung: { round: number; counted: number | null }[];
}

/** Why pictures did nothing. */
export type Miss = "look" | "own" | "cards" | "round" | "notStopped";

export const START: Play = { number: null, round: 0, ended: [], offer: null, reply: null, rung: [] };

export function handOf(link: Link, { number, round, ended }: Play): number[] {
  const hand = [...(link.deals[round]?.hands.get(number ?? 0) ?? [])];
  for (const { swap } of ended.filter((each) => each.round === round))
    if (swap) hand[hand.indexOf(swap.give)] = swap.get;
  return sorted(hand);
}

/** As the Python scorer's `tally`, with the largest group first. */
export function tallyOf(link: Link, play: Play) {
  const hand = handOf(link, play);
  const cards = [...hand].sort((one, other) => copiesIn(hand, other) - copiesIn(hand, one) || one - other);
  const points = cards.map((card) => link.deals[play.round]?.values[card] ?? 0);
  const [subtotal, alike] = [points.reduce((sum, each) => sum + each, 0), copiesIn(hand, cards[0] ?? 0)];
  const multiplier = link.multipliers[alike - 1] ?? 1;
  return { cards, points, subtotal, alike, multiplier, score: subtotal * multiplier };
}

export const bellOf = ({ rung, round }: Play) => rung.find((each) => each.round === round);

export const offersTo = ({ number }: Play, friend: number) => (number ?? 0) > friend;

export const canRenumber = ({ offer, ended }: Play) => !offer && !ended.some(({ swap }) => swap);

export const numbered = (link: Link, play: Play, number: number): Play =>
  canRenumber(play) && link.numbers.includes(number) ? { ...play, number, reply: null, rung: [] } : play;

/** Each round keeps its own hand, so this can be undone. */
export const movedTo = (play: Play, round: number): Play =>
  play.offer || round < 0 || round >= ROUNDS ? play : { ...play, round };

export const rungOut = (play: Play): Play =>
  play.offer || bellOf(play) ? play : { ...play, rung: [...play.rung, { round: play.round, counted: null }] };

/** For a bell that was tapped too soon. Once the score has been seen, the round is over. */
export const reopened = (play: Play): Play => ({
  ...play,
  rung: play.rung.filter(({ round, counted }) => round !== play.round || counted !== null),
});

export const counted = (play: Play, score: number): Play => ({
  ...play,
  rung: play.rung.map((each) => (each.round === play.round ? { ...each, counted: each.counted ?? score } : each)),
});

export const replyPutAway = (play: Play): Play => ({ ...play, reply: null });

// The offerer

export const offered = (link: Link, play: Play, friend: number, swap: Swap): Play =>
  offersTo(play, friend) && canSwap(link, play, friend, swap)
    ? { ...play, reply: null, offer: { friend, swap, stopping: false } }
    : play;

/** Only changes which pictures are shown. The offer stands until the taker has answered. */
export const stopping = (play: Play, stops: boolean): Play =>
  play.offer ? { ...play, offer: { ...play.offer, stopping: stops } } : play;

export function shownCode(link: Link, play: Play): Code {
  if (!play.offer) return [];
  const [{ swap, stopping }, exchange] = [play.offer, nextWith(play, play.offer.friend)];
  return stopping ? stopCode(link, exchange) : offerCode(link, exchange, swap.give, swap.get);
}

export function finished(link: Link, play: Play, code: Code): Play | Miss {
  if (!play.offer) return "look";
  const [{ friend, swap }, exchange] = [play.offer, nextWith(play, play.offer.friend)];
  if (same(code, shownCode(link, play))) return "own";
  if (same(code, takenCode(link, exchange)) || same(code, outcomeCode(link, exchange, true)))
    return withEnded(play, friend, swap);
  if (play.offer.stopping && same(code, outcomeCode(link, exchange, false))) return withEnded(play, friend, null);
  return same(code, shownCode(link, play).slice(0, code.length)) ? "own" : "look";
}

/** The teacher's way out when the taker's tablet is gone. If it had taken the offer, a card is now in two hands. */
export const givenUp = (play: Play): Play => (play.offer ? withEnded(play, play.offer.friend, null) : play);

// The taker

export function taken(link: Link, play: Play, friend: number, swap: Swap, code: Code): Play | Miss {
  if (offersTo(play, friend) || !canSwap(link, play, friend, swap)) return "look";
  const exchange = nextWith(play, friend);
  if (same(code, offerCode(link, exchange, swap.get, swap.give)))
    return { ...withEnded(play, friend, swap), reply: { friend, swap, code: takenCode(link, exchange) } };
  return answerIn(link, play, friend, code, play.round) ?? missIn(link, exchange, swap, code);
}

/** Answers whatever is left on a friend's screen, from any round, and never changes a hand. */
export function answered(link: Link, play: Play, friend: number, code: Code): Play | Miss {
  if (play.offer || !isFriend(link, play, friend) || offersTo(play, friend)) return "look";
  for (const round of [play.round, ...times(ROUNDS, (at) => at)]) {
    const answer = answerIn(link, play, friend, code, round);
    if (answer) return answer;
  }
  return swapsIn(link, nextWith(play, friend), code).length ? "notStopped" : "look";
}

/** For a reply that was put away before the friend had tapped it. */
export function replyShownAgain(link: Link, play: Play): Play {
  const last = lastEnded(play);
  if (!last || play.offer || offersTo(play, last.friend)) return play;
  const [{ friend, swap }, next] = [last, nextWith(play, last.friend)];
  const exchange = { ...next, turn: next.turn - 1 };
  const code = swap ? takenCode(link, exchange) : outcomeCode(link, exchange, false);
  return { ...play, reply: { friend, swap, code } };
}

function answerIn(link: Link, play: Play, friend: number, code: Code, round: number): Play | undefined {
  const [next, before] = [nextWith(play, friend, round), endedWith(play, friend, round)];
  const [last, swap] = [{ ...next, turn: next.turn - 1 }, before[next.turn - 1]?.swap];
  if (swap && same(code, offerCode(link, last, swap.get, swap.give)))
    return { ...play, reply: { friend, swap, code: takenCode(link, last) } };

  const turns = next.turn + 1 + (round === play.round ? MOST_AHEAD : 0);
  const stopped = times(turns, (turn) => ({ ...next, turn })).find((each) => same(code, stopCode(link, each)));
  if (!stopped) return undefined;
  const outcome = before[stopped.turn]?.swap ?? null;
  const off = times(Math.max(0, stopped.turn + 1 - next.turn), () => ({
    round,
    number: next.taker,
    friend,
    swap: null,
  }));
  const reply = { friend, swap: outcome, code: outcomeCode(link, stopped, outcome !== null) };
  return { ...play, ended: [...play.ended, ...off], reply };
}

/** The likeliest reason comes first, since one code can have several readings. */
function missIn(link: Link, exchange: Exchange, swap: Swap, code: Code): Miss {
  const meant = swapsIn(link, exchange, code);
  if (meant.some(({ give, get }) => give === swap.give || get === swap.get)) return "cards";
  const fits = (other: Partial<Exchange>) =>
    same(code, offerCode(link, { ...exchange, ...other }, swap.get, swap.give));
  const around = (at: number) => [at - 1, at + 1].filter((each) => each >= 0);
  // An offer that was called off, or one from a friend who has given one up. A stop mends both.
  if (around(exchange.turn).some((turn) => fits({ turn }))) return "notStopped";
  if (around(exchange.round).some((round) => fits({ round, turn: 0 }))) return "round";
  return meant.length ? "cards" : "look";
}

/** The taker's choices that would fit this offer. */
function swapsIn(link: Link, exchange: Exchange, code: Code): Swap[] {
  const swaps = link.cards.flatMap((_, give) => link.cards.map((_, get) => ({ give, get })));
  return swaps.filter(({ give, get }) => same(code, offerCode(link, exchange, get, give)));
}

// Both

/** The latest exchange, if it belongs to this round and this number. */
export function lastEnded({ ended, round, number }: Play): Ended | undefined {
  const last = ended[ended.length - 1];
  return last?.round === round && last.number === number ? last : undefined;
}

const isFriend = (link: Link, { number }: Play, friend: number) =>
  number !== null && friend !== number && link.numbers.includes(friend);

const canSwap = (link: Link, play: Play, friend: number, { give, get }: Swap) =>
  !play.offer &&
  !bellOf(play) &&
  isFriend(link, play, friend) &&
  handOf(link, play).includes(give) &&
  get in link.cards;

const endedWith = ({ ended, number }: Play, friend: number, round: number) =>
  ended.filter((each) => each.round === round && each.number === number && each.friend === friend);

function nextWith(play: Play, friend: number, round = play.round): Exchange {
  const pair = [play.number ?? 0, friend];
  return { round, offerer: Math.max(...pair), taker: Math.min(...pair), turn: endedWith(play, friend, round).length };
}

const withEnded = (play: Play, friend: number, swap: Swap | null): Play => ({
  ...play,
  offer: null,
  ended: [...play.ended, { round: play.round, number: play.number ?? 0, friend, swap }],
});
