import type { ComponentChildren } from "preact";
import { t } from "../../../messages";
import { classes } from "../../../ui/classes";
import { Bonuses } from "../Bonuses";
import { WordCard } from "../cards";
import { sayInEnglish } from "../speaking";
import { type Game, wordOf } from "./parts";
import boardStyles from "../Board.module.css";
import styles from "./Values.module.css";

interface Props {
  game: Game;
  title: ComponentChildren;
  /** Without it, a card that is tapped is spoken. */
  onPick?: (card: number) => void;
}

/** The round's words, dearest first. */
export function Values({ game, title, onPick }: Props) {
  const words = game.link.cards.map((_, card) => ({ card, ...wordOf(game, card) }));
  words.sort((one, other) => (other.points ?? 0) - (one.points ?? 0) || one.card - other.card);
  return (
    <section class={classes(boardStyles.board, styles.board)}>
      {title}
      <ul class={classes(boardStyles.wares, boardStyles.many, styles.wares)} aria-label={t("trading.board")}>
        {words.map((word) => (
          <li key={word.card}>
            <button type="button" onClick={() => (onPick ? onPick(word.card) : sayInEnglish(word.word))}>
              <WordCard word={word} />
            </button>
            {word.hint && (
              <small>
                <bdi>{word.hint}</bdi>
              </small>
            )}
          </li>
        ))}
      </ul>
      {!onPick && <LinkBonuses game={game} />}
    </section>
  );
}

export function LinkBonuses({ game: { link } }: { game: Game }) {
  const steps = link.multipliers.map((factor, at) => [at + 1, factor] as const);
  const multipliers = steps.filter(([alike, factor]) => factor !== (link.multipliers[alike - 2] ?? 1));
  return <Bonuses words={link.cards} multipliers={Object.fromEntries(multipliers)} />;
}
