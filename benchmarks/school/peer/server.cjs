// Both games on boardgame.io, in memory, for the classroom benchmark. They take Swapfish's commands and show the parts
// of its views that the load reads, and no more. Undo is off and stale moves are let in, which both favor the peer.
const { Server } = require("boardgame.io/server");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");

const TARGET = 10;
const range = (count) => Array.from({ length: count }, (_, at) => at);
const holdsSet = (cards) => cards.reduce((sums, card) => sums | ((sums << card) & 0x7ff), 1) >> TARGET > 0;

function take(hand, card) {
  const at = hand.indexOf(card);
  return at >= 0 && hand.splice(at, 1).length > 0;
}

function dealPond(players, random, game) {
  const stock = random.Shuffle(range(36).map((card) => 1 + (card % 9)));
  const hands = range(players).map(() => stock.splice(0, 6));
  return { game, hands, stock, sets: hands.map(() => []), turn: 0, moves: 0, over: false, events: [] };
}

function fish({ G, ctx, random }, { kind, seat, whom, value, terms }) {
  if (kind === "again") return G.over ? dealPond(ctx.numPlayers, random, G.game + 1) : INVALID_MOVE;
  const hand = G.hands[seat];
  if (kind === "lay") {
    if (terms.reduce((sum, term) => sum + term) !== TARGET || !terms.every((term) => take(hand, term))) return INVALID_MOVE;
    G.sets[seat].push(terms);
  } else if (G.turn !== seat || G.hands.some(holdsSet)) return INVALID_MOVE;
  else if (take(G.hands[whom], value)) hand.push(value);
  else {
    hand.push(...G.stock.splice(0, 1));
    G.turn = (seat + 1) % G.hands.length;
  }
  for (const each of G.hands) if (!each.length) each.push(...G.stock.splice(0, 2));
  G.over = !G.stock.length && !holdsSet(G.hands.flat());
  while (!G.over && !G.hands[G.turn].length) G.turn = (G.turn + 1) % G.hands.length;
  G.events = [...G.events.slice(-11), { kind, seat, whom, value, terms }];
  G.moves++;
}

function pondView(G, seat) {
  const laying = G.hands.map(holdsSet);
  const task = laying[seat] ? "lay" : G.turn === seat && !laying.includes(true) ? "ask" : "wait";
  const sizes = G.hands.map((hand) => hand.length);
  const askable = range(sizes.length).filter((other) => other !== seat && sizes[other]);
  const table = { seat, hand: G.hands[seat], sets: G.sets, hand_sizes: sizes, stock_size: G.stock.length };
  return { game: G.game, over: G.over, event_count: G.moves, screen: { task, askable, table, events: G.events } };
}

function dealMarket(players, random) {
  const cards = random.Shuffle(range(4 * players + 12).map((card) => `word-${card >> 3}`));
  const hands = range(players).map(() => cards.splice(0, 4));
  return { hands, talks: {}, talkOf: hands.map(() => null), met: hands.map(() => 0) };
}

function trade({ G }, { kind, seat, badge, word, reply }) {
  const talk = G.talks[G.talkOf[seat]];
  if (kind === "greet") {
    if (talk || G.talkOf[badge[0]] !== null) return INVALID_MOVE;
    G.talks[seat] = { seats: [seat, badge[0]], lines: [], confirmed: [] };
    G.talkOf[seat] = G.talkOf[badge[0]] = seat;
    return;
  }
  if (!talk) return INVALID_MOVE;
  const asked = talk.lines[talk.lines.length - 1]?.word;
  if (kind === "want") talk.lines.push({ seat, phrase: "want", word });
  else if (kind === "answer") {
    if (!G.hands[seat].includes(asked)) return INVALID_MOVE;
    talk.lines.push({ seat, phrase: reply, word: asked });
  } else if (talk.confirmed.push(seat) === 2) {
    for (const line of talk.lines.filter(({ phrase }) => phrase === "ok")) {
      take(G.hands[line.seat], line.word);
      G.hands[talk.seats.find((other) => other !== line.seat)].push(line.word);
    }
    delete G.talks[G.talkOf[seat]];
    for (const each of talk.seats) {
      G.talkOf[each] = null;
      G.met[each]++;
    }
  }
}

function marketView(G, seat) {
  const market = { seat, hand: G.hands[seat], conversation: G.talks[G.talkOf[seat]] ?? null };
  return { game: 1, over: false, event_count: G.met[seat], screen: { market, badge: [seat] } };
}

const game = (name, deal, move, view) => ({
  name,
  disableUndo: true,
  setup: ({ ctx, random }) => deal(ctx.numPlayers, random, 1),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { command: { move, client: false, ignoreStaleStateID: true, undoable: false } },
  playerView: ({ G, playerID }) => view(G, Number(playerID)),
});

const games = [game("go-fish", dealPond, fish, pondView), game("trading", dealMarket, trade, marketView)];
// Its own `run` listens on every address, and a benchmark has no business there.
const { app } = Server({ games, origins: [] });
app.server.listen(Number(process.argv[2]), "127.0.0.1", () => console.log(`ready at http://127.0.0.1:${app.server.address().port}/`));
