import { t } from "../locales";
import type { TradingScreen, Word } from "../net/protocol";
import { Icon, Picture } from "../ui/Picture";

export type Valued = Word & { points?: number };

export function wordIn(screen: TradingScreen, text: string): Valued {
  const word = screen.words.find((each) => each.word === text) ?? { word: text, spoken: text, picture: "basket" };
  return { ...word, points: screen.market.values[text] };
}

/** The game's words, dearest first. */
export const wordsIn = (screen: TradingScreen): Valued[] =>
  screen.words.map(({ word }) => wordIn(screen, word)).sort((a, b) => (b.points ?? 0) - (a.points ?? 0));

export const teamOf = (screen: TradingScreen, seat: number) =>
  screen.market.teams.findIndex((team) => team.includes(seat));

export function WordCard({ word: { word, picture, points } }: { word: Valued }) {
  return (
    <span class="card word" role="img" aria-label={points ? t.trading.worth(word, points) : word}>
      {points && <Coin points={points} />}
      <Picture name={picture} />
      <span class="label" style={{ fontSize: `${Math.min(0.86, 6.2 / word.length)}em` }}>
        {word}
      </span>
    </span>
  );
}

export function Crossed({ word }: { word: Word }) {
  return (
    <span class="crossed">
      <Picture name={word.picture} />
      <Icon name="close" />
    </span>
  );
}

export function Coin({ points }: { points: number }) {
  return <span class={`coin${points > 1 ? " rare" : ""}`}>{points}</span>;
}

export function TeamMark({ team }: { team: number }) {
  return team < 0 ? null : (
    <span class={`team-mark team-${team}`} role="img" aria-label={t.trading.team(team)}>
      {t.trading.teamMark(team)}
    </span>
  );
}

/** Lays 7 cards as 4 and 3 rather than 5 and 2, where a row holds five. */
export const evenRows = (cards: number) => ({ "--across": Math.ceil(cards / Math.ceil(cards / 5)) });
