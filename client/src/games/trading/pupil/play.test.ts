import { describe, expect, test } from "vitest";
import { type Exchange, offerCode, outcomeCode, stopCode, takenCode } from "./codes";
import { times } from "./digits";
import type { Link } from "./link";
import * as moves from "./play";
import { ROUNDS } from "./rounds";
import { revived, stored } from "./stored";

const lines = { request: "", give: "", keep: "", lack: "" };
const numbers = times(44, (at) => at + 1);
const link: Link = {
  ...{ key: 2_718_281_828, pupils: 40, numbers, teams: 0, multipliers: [1, 1, 2, 4], opener: "", lines },
  cards: times(28, (at) => ({ word: `word ${at}`, picture: null, hint: null, says: lines })),
  deals: times(ROUNDS, () => ({ hands: new Map(numbers.map((each) => [each, [0, 1, 2, each % 28]])), values: [] })),
};
const exchange: Exchange = { round: 0, offerer: 44, taker: 5, turn: 0 };
const pairs = link.cards.flatMap((_, give) => link.cards.map((_, get) => [give, get] as const));
const moments = times(ROUNDS, (round) => times(5, (turn) => ({ ...exchange, round, turn }))).flat();
const allDiffer = (codes: string[][]) => expect(new Set(codes.map(String)).size).toBe(codes.length);

describe("with 44 numbers and 28 words, no luck is needed to tell apart", () => {
  test("offers to any pupil, of any cards, on this turn and the next", () => {
    const exchanges = numbers.flatMap((taker) => [0, 1].map((turn) => ({ ...exchange, taker, turn })));
    allDiffer(exchanges.flatMap((each) => pairs.map(([give, get]) => offerCode(link, each, give, get))));
  });

  test("offers of the same cards from any pupil, or on any turn of any round", () => {
    allDiffer(numbers.map((offerer) => offerCode(link, { ...exchange, offerer }, 3, 4)));
    allDiffer(moments.map((each) => offerCode(link, each, 3, 4)));
  });

  test("replies to any pupil, on any turn of any round", () => {
    const all = numbers.flatMap((offerer) => moments.map((each) => ({ ...each, offerer })));
    allDiffer(all.map((each) => takenCode(link, each)));
    allDiffer(all.flatMap((each) => [outcomeCode(link, each, true), outcomeCode(link, each, false)]));
    allDiffer(all.map((each) => stopCode(link, { ...each, offerer: 44, taker: each.offerer })));
  });
});

test("the pictures never change, since two releases may meet in one class", () => {
  const later = { ...exchange, round: 3, turn: 1 };
  const codes = [offerCode(link, later, 3, 4), takenCode(link, later), stopCode(link, later)];
  expect([...codes, outcomeCode(link, later, true)].map(String)).toMatchInlineSnapshot(`
    [
      "crown,star,house,t-shirt",
      "key,crescent-moon,soccer-ball",
      "rainbow,sailboat,key,star",
      "gem-stone,rainbow,umbrella,sailboat",
    ]
  `);
});

function made(result: moves.Play | moves.Miss): moves.Play {
  if (typeof result === "string") throw new Error(result);
  return result;
}

const [low, high] = [moves.numbered(link, moves.START, 5), moves.numbered(link, moves.START, 9)];
const offering = moves.offered(link, high, 5, { give: 9, get: 5 });
const take = (taker: moves.Play, offerer: moves.Play) =>
  moves.taken(link, taker, 9, { give: 5, get: 9 }, moves.shownCode(link, offerer));

test("an offer holds the number, the round and the bell until it is answered", () => {
  for (const after of [moves.numbered(link, offering, 8), moves.movedTo(offering, 1), moves.rungOut(offering)])
    expect(after).toBe(offering);
  expect(moves.finished(link, offering, moves.shownCode(link, offering).slice(0, 3))).toBe("own");
  expect(moves.answered(link, low, 9, moves.shownCode(link, offering))).toBe("notStopped");
});

test("a number can be put right until the first swap", () => {
  expect(moves.handOf(link, moves.numbered(link, low, 6))).toEqual([0, 1, 2, 6]);
  expect(moves.numbered(link, made(take(low, offering)), 6).number).toBe(5);
});

test("an offer that was called off can never be taken", () => {
  const refusing = made(moves.answered(link, low, 9, moves.shownCode(link, moves.stopping(offering, true))));
  expect(take(refusing, offering)).toBe("notStopped");
});

test("a reply that was put away too soon can be shown again, by the taker alone", () => {
  const stopped = moves.stopping(offering, true);
  for (const taker of [take(low, offering), moves.answered(link, low, 9, moves.shownCode(link, stopped))].map(made)) {
    expect(moves.replyShownAgain(link, moves.replyPutAway(taker))).toEqual(taker);
    const offerer = made(moves.finished(link, stopped, taker.reply?.code ?? []));
    expect(moves.replyShownAgain(link, offerer)).toBe(offerer);
    expect(moves.replyShownAgain(link, moves.movedTo(moves.replyPutAway(taker), 1)).reply).toBeNull();
  }
});

test("a friend in another round is told so", () => {
  expect(take(moves.movedTo(low, 1), offering)).toBe("round");
});

test("after an offer was given up, one stop puts the two in step again", () => {
  const again = (play: moves.Play) => moves.offered(link, play, 5, { give: 9, get: 5 });
  const stopped = moves.stopping(again(moves.givenUp(offering)), true);
  const taker = made(moves.answered(link, low, 9, moves.shownCode(link, stopped)));
  const offerer = made(moves.finished(link, stopped, taker.reply?.code ?? []));
  expect(moves.handOf(link, made(take(taker, again(offerer))))).toEqual([0, 1, 2, 9]);
});

test("the bell can be taken back until the score has been seen", () => {
  const rung = moves.rungOut(low);
  expect(take(rung, offering)).toBe("look");
  expect(moves.reopened(rung)).toEqual(low);
  expect(moves.bellOf(moves.reopened(moves.counted(rung, 7)))?.counted).toBe(7);
});

test("a stored game of format 1 opens, a damaged one starts afresh, and a later one is left alone", () => {
  const ended = [{ round: 0, number: 5, friend: 9, swap: { give: 5, get: 9 } }];
  const play = { number: 5, round: 0, ended, offer: null, reply: null, rung: [{ round: 0, counted: 4 }] };
  expect(moves.handOf(link, revived(link, { format: 1, at: 0, play }) ?? moves.START)).toEqual([0, 1, 2, 9]);
  const damage = [{ number: 45 }, { round: 0.5 }, { ended: [...ended, ...ended] }, { offer: {} }, { rung: null }];
  for (const kept of [null, "x", { format: 1 }, ...damage.map((each) => ({ format: 1, play: { ...play, ...each } }))])
    expect(revived(link, kept)).toBe(moves.START);
  expect(revived(link, { ...stored(play, 0), format: 2 })).toBeNull();
});
