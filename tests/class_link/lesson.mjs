// A careless class. Pupils act only through the page's moves, and learn of each other only what screens show.
import assert from "node:assert/strict";
import { SIGNS } from "../../client/src/games/trading/pupil/codes.ts";
import * as page from "../../client/src/games/trading/pupil/play.ts";
import { chances } from "../../client/src/games/trading/pupil/rounds.ts";
import { revived, stored } from "../../client/src/games/trading/pupil/stored.ts";

const STEPS = 700;

/** Each round's swaps as the two agreed them aloud, its last hands and scores, and how often each mishap came. */
export function playedBy(link, seed, rounds) {
  const chance = chances(seed * 7_919 + 1);
  const pick = (list) => list[chance() % list.length];
  const other = (list, ...not) => pick(list.filter((each) => !not.includes(each)));
  const [everyone, cards, seen] = [link.numbers, link.cards.map((_, card) => card), {}];
  const note = (what) => (seen[what] = (seen[what] ?? 0) + 1);
  const tablets = new Map(everyone.map((number) => [number, page.numbered(link, page.START, number)]));
  const played = link.deals.slice(0, rounds).map(() => ({ swaps: [] }));
  // The offerers whose offer has been taken, or called off, and who have yet to finish; and what each pair has shown.
  const [owed, off, shown] = [new Set(), new Set(), new Map()];
  const handOf = (number, round = tablets.get(number).round) => page.handOf(link, { ...tablets.get(number), round });

  function act(number, move) {
    const after = move(tablets.get(number));
    if (typeof after !== "string") tablets.set(number, after);
    return typeof after === "string" ? after : null;
  }

  function refused(what, number, move) {
    const before = tablets.get(number).ended.filter(({ swap }) => swap).length;
    const [offer, miss] = [tablets.get(number).offer, act(number, move)];
    assert.equal(tablets.get(number).ended.filter(({ swap }) => swap).length, before, what);
    assert.deepEqual(tablets.get(number).offer, offer, what);
    note(what);
    return miss;
  }

  const mistapped = (code) => code.with(chance() % code.length, other(SIGNS, ...code));
  const remembered = (from, to) => shown.get(`${from} ${to}`) ?? shown.set(`${from} ${to}`, []).get(`${from} ${to}`);

  function offer(offerer) {
    const looksFree = (number) => !tablets.get(number).offer || chance() % 10 === 0;
    const taker = pick(everyone.filter((number) => number < offerer && looksFree(number)));
    if (!taker) return;
    // A friend may promise a card and swap it away, or be asked for one that she never had.
    const swap = { give: pick(handOf(offerer)), get: pick(chance() % 8 ? handOf(taker) : cards) };
    act(offerer, (play) => page.offered(link, play, taker, swap));
  }

  function take(offerer) {
    const play = tablets.get(offerer);
    const [{ friend: taker, swap, stopping }, code] = [play.offer, page.shownCode(link, play)];
    if (stopping) return answer(offerer);
    const mirrored = { give: swap.get, get: swap.give };
    const taking = (friend, chosen, tapped) => (now) => page.taken(link, now, friend, chosen, tapped);
    const { offer: busy, round } = tablets.get(taker);
    const able = !busy && !page.bellOf(tablets.get(taker)) && handOf(taker).includes(swap.get);
    if (owed.has(offerer)) return refused("taken twice", taker, taking(offerer, mirrored, code));
    if (off.has(offerer)) return refused("taken when off", taker, taking(offerer, mirrored, code));
    if (round !== play.round) return refused("another round", taker, taking(offerer, mirrored, code));
    if (!able) return refused("not able", taker, taking(offerer, mirrored, code));

    const wrong = { give: pick(handOf(taker)), get: other(cards, mirrored.get) };
    for (const old of remembered(offerer, taker))
      if (`${old.code}` !== `${code}` && handOf(taker).includes(old.mirrored.give))
        refused("old offer", taker, taking(offerer, old.mirrored, old.code));
    remembered(offerer, taker).push({ mirrored, code });
    switch (chance() % 10) {
      case 0:
        return assert.match(refused("other cards", taker, taking(offerer, wrong, code)), /cards|round/);
      case 1:
        return refused("mistap", taker, taking(offerer, mirrored, mistapped(code)));
      case 2:
        return refused("wrong friend", taker, taking(other(everyone, taker, offerer), mirrored, code));
      case 3:
        for (const third of everyone.filter((number) => number < offerer && number !== taker))
          if (handOf(third).includes(swap.get)) refused("third pupil", third, taking(offerer, mirrored, code));
        return;
      default:
        assert.equal(act(taker, taking(offerer, mirrored, code)), null);
        played[round].swaps.push({ pupils: [offerer, taker], cards: [swap.give, swap.get].map(wordOf) });
        owed.add(offerer);
    }
  }

  function answer(offerer) {
    const play = tablets.get(offerer);
    const miss = act(play.offer.friend, (now) => page.answered(link, now, offerer, page.shownCode(link, play)));
    if (!miss && !owed.has(offerer)) off.add(offerer);
  }

  function finish(offerer) {
    const { friend: taker } = tablets.get(offerer).offer;
    const finishing = (code) => (now) => page.finished(link, now, code);
    const [{ reply }, { reply: another }] = [tablets.get(taker), tablets.get(other(everyone, taker))];
    if (another && another.friend !== offerer) refused("another's reply", offerer, finishing(another.code));
    for (const code of remembered(taker, offerer)) refused("old reply", offerer, finishing(code));
    if (reply?.friend !== offerer) return;
    if (chance() % 6 === 0) return refused("mistapped reply", offerer, finishing(mistapped(reply.code)));
    const [before, round] = [handOf(offerer), tablets.get(offerer).round];
    if (act(offerer, finishing(reply.code))) return;
    remembered(taker, offerer).push(reply.code);
    const wasTaken = owed.delete(offerer);
    assert.equal(off.delete(offerer), !wasTaken);
    if (!wasTaken) assert.deepEqual(handOf(offerer), before);
    note(wasTaken ? "finished" : "called off");
    if (wasTaken && (tablets.get(taker).round !== round || page.bellOf(tablets.get(taker)))) note("finished late");
  }

  const wordOf = (card) => link.cards[card].word;

  function step(number, round, rung) {
    const [play, die] = [tablets.get(number), chance() % 20];
    if (die === 0) {
      tablets.set(number, revived(link, JSON.parse(JSON.stringify(stored(play, 0)))));
      assert.deepEqual(tablets.get(number), play);
      note("reload");
    } else if (die === 1) act(number, page.replyPutAway);
    else if (die === 2) act(number, (now) => page.stopping(now, !now.offer?.stopping));
    else if (die === 3 && play.offer) answer(number);
    else if (die < 9 && play.round < round) act(number, (now) => page.movedTo(now, round));
    else if (die < 9 && rung) act(number, page.rungOut);
    else if (!play.offer && die > 14) offer(number);

    // The two mostly keep at it, but may wander off at any point.
    while (tablets.get(number).offer && chance() % 6) {
      const miss = take(number);
      if (miss && chance() % 3 === 0) act(number, (now) => page.stopping(now, true));
      if (chance() % 3) finish(number);
      account(play.round);
    }
  }

  /** Every card is in one hand, counting a half-done swap as done. */
  function account(round) {
    const dealt = [...link.deals[round].hands.values()].flat();
    const held = everyone.flatMap((number) => {
      const [hand, play] = [handOf(number, round), tablets.get(number)];
      if (!owed.has(number) || play.round !== round) return hand;
      return hand.with(hand.indexOf(play.offer.swap.give), play.offer.swap.get);
    });
    assert.deepEqual(held.sort(), dealt.sort());
  }

  // Nobody waits for anybody, so swaps are left open across the bell and into later rounds.
  for (let round = 0; round < rounds; round++) {
    for (let steps = 0; steps < STEPS; steps++) {
      step(pick(everyone), round, steps > 0.85 * STEPS);
    }
  }
  // From the lowest number up, each friend is free to answer.
  for (const number of everyone.filter((each) => tablets.get(each).offer)) {
    act(number, (now) => page.stopping(now, true));
    for (let tries = 0; tablets.get(number).offer; tries++) {
      assert(tries < 20, `number ${number} is stuck`);
      answer(number);
      finish(number);
    }
  }
  assert.equal(owed.size, 0);
  for (const [round, each] of played.entries()) {
    account(round);
    each.hands = everyone.map((number) => handOf(number, round).map(wordOf));
    each.scores = everyone.map((number) => page.tallyOf(link, { ...tablets.get(number), round }).score);
  }
  return { played, seen };
}
