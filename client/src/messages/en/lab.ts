const games = (count: number) => (count === 1 ? "1 game" : `${count} games`);

export const lab = {
  title: "Before the lesson",
  button: "Try these rules",
  offer: "Bots play these rules many times, so that you know what to expect.",
  trying: "The bots are playing…",
  changed: "You have changed the rules since these figures. Try again to compare.",
  latest: "Latest",
  before: "Before",
  dash: "–",
  ranges: "Eight in ten fall within the range in brackets.",
  trading: {
    minutes: "Minutes of trading",
    lively: "Minutes until swaps are rare",
    atLeast: (minutes: number) => `${minutes} or more`,
    swaps: "Swaps for each pupil",
    idle: "Pupils who never swap",
    bonus: "Pupils with a bonus",
    scores: "A typical score",
    winner: "The winning score",
    bars: "Pupils by score",
    basis: (count: number, seconds: number) =>
      `From ${games(count)} by bots who meet someone every ${seconds} seconds and swap only if both gain. ` +
      "Children who do favors will swap more.",
  },
  goFish: {
    minutes: "Minutes for a game",
    asks: "Asks in a game",
    catches: "Cards handed over",
    scores: "Sets for each player",
    gap: "Sets from first to last place",
    bars: "Players by number of sets",
    basis: (count: number, seconds: number) =>
      `From ${games(count)} by bots who ask for a card they need and remember nothing, at ${seconds} seconds a move.`,
    unfinished: (count: number) => `${games(count)} went on too long and had to be stopped.`,
  },
};
