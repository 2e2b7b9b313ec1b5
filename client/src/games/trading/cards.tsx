import type { TradingScreen, Word } from "../../backend/protocol";
import { t } from "../../messages";
import { classes } from "../../ui/classes";
import { Icon, Picture } from "../../ui/Picture";
import cardStyles from "../../ui/card.module.css";
import styles from "./cards.module.css";

export type Valued = Word & { points?: number };

export function wordIn(screen: TradingScreen, text: string): Valued {
  const word = screen.words.find((each) => each.word === text) ?? {
    word: text,
    spoken: text,
    picture: null,
    hint: null,
    copies: null,
    forms: null,
  };
  return { ...word, points: screen.market.values[text] };
}

/** The game's words, dearest first. */
export const wordsIn = (screen: TradingScreen): Valued[] =>
  screen.words.map(({ word }) => wordIn(screen, word)).sort((a, b) => (b.points ?? 0) - (a.points ?? 0));

export const teamOf = (screen: TradingScreen, seat: number) =>
  screen.market.teams.findIndex((team) => team.includes(seat));

/** How many narrow letters wide the text is. */
const breadth = (text: string) =>
  Array.from(text).reduce((sum, letter) => sum + (letter > "\u2e7f" ? 2 : /[A-Zmw]/.test(letter) ? 1.3 : 1), 0);

/** The size at which text fits the card's width on so many lines. */
function fitted(text: string, [least, largest]: [number, number], lines: number) {
  const longest = Math.max(...text.split(" ").map(breadth));
  const oneLine = 6.4 / breadth(text);
  return {
    fontSize: `${Math.max(least, Math.min(largest, Math.max(oneLine, Math.min(6.4 / longest, oneLine * lines * 0.7))))}em`,
  };
}

export function WordCard({ word: { word, picture, points }, class: kind }: { word: Valued; class?: string }) {
  return (
    <span
      class={classes(cardStyles.card, styles.word, !picture && styles.text, kind)}
      role="img"
      aria-label={points ? t("trading.worth", { word, count: points }) : word}
    >
      {points && <Coin points={points} />}
      {picture && <Picture name={picture} class={styles.picture} />}
      <span
        class={styles.label}
        lang="en"
        style={picture ? fitted(word, [0.55, 0.86], 1) : fitted(word, [0.7, 1.4], 4)}
      >
        {word}
      </span>
    </span>
  );
}

/** A word at a glance: its picture, or its text where it has none. */
export function WordMark({ word: { word, picture } }: { word: Word }) {
  return picture ? (
    <Picture name={picture} alt={word} />
  ) : (
    <span class={styles.wordMark} lang="en">
      {word}
    </span>
  );
}

export function Crossed({ word }: { word: Word }) {
  return (
    <span class={styles.crossed} data-picture>
      {word.picture ? <Picture name={word.picture} class={styles.picture} /> : <WordMark word={word} />}
      <Icon name="close" class={styles.icon} />
    </span>
  );
}

export function Coin({ points, class: kind }: { points: number; class?: string }) {
  return <span class={classes(styles.coin, points > 1 && styles.rare, kind)}>{points}</span>;
}

/** Lays 7 cards as 4 and 3 rather than 5 and 2, where a row holds five. */
export const evenRows = (cards: number) => ({ "--across": Math.ceil(cards / Math.ceil(cards / 5)) });

export const rounded = (average: number) => String(Math.round(average * 100) / 100);
