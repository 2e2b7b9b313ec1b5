import { type ComponentChildren, Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Tally, TradingScreen } from "../../backend/protocol";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { useSettled } from "../../ui/controls";
import { keyed } from "../../ui/Hand";
import { Icon, Ornament } from "../../ui/Picture";
import { useKeyboardLead } from "../../ui/useKeyboardLead";
import { sound, useSpoken } from "../../ui/voice";
import { Coin, type Valued, WordCard, wordIn } from "./cards";
import cardStyles from "../../ui/card.module.css";
import screenStyles from "../../ui/screen.module.css";
import styles from "./Count.module.css";

export function Count({
  screen,
  tally,
  beat,
  onDone,
}: {
  screen: TradingScreen;
  tally: Tally;
  beat: number;
  onDone: () => void;
}) {
  const [finished, setFinished] = useState(false);
  const settled = useSettled();
  useKeyboardLead(settled, "[data-spot=footer] button");
  const words = tally.cards.map((card) => wordIn(screen, card));
  return (
    <>
      <Working words={words} tally={tally} beat={beat} onFinished={() => setFinished(true)} />
      <div class={classes(screenStyles.footer, screenStyles.pupilsOwn)} data-spot="footer">
        <Button big primary={finished} disabled={!settled} onClick={onDone}>
          {t("trading.seeClass")}
          <Icon name="next" />
        </Button>
      </div>
    </>
  );
}

interface WorkingProps {
  /** In the tally's order. */
  words: Valued[];
  tally: Omit<Tally, "cards">;
  beat: number;
  /** Follows the score. */
  after?: ComponentChildren;
  onFinished?: () => void;
}

/** The score, counted out: each card, their sum, the bonus, and the product. */
export function Working({ words, tally, beat, after, onFinished }: WorkingProps) {
  const [step, setStep] = useState(0);
  const cards = keyed(words.map(({ word }) => word));
  const [summed, bonused, finished] = [1, 2, 3].map((later) => step >= cards.length + later);
  const matched = (place: number) => bonused && tally.multiplier > 1 && place < tally.alike;
  const bonus = tally.multiplier > 1 ? t("trading.ofAKind", { alike: tally.alike }) : t("trading.noBonus");
  const total = summed ? String(tally.subtotal) : t("trading.countTitle");
  useSpoken(finished ? t("trading.points", { count: tally.score }) : bonused ? bonus : total, { queue: true });

  useEffect(() => {
    if (step > 0) sound(finished ? "lay" : "card");
    if (finished) return onFinished?.();
    const timer = setTimeout(() => setStep(step + 1), beat * (step < cards.length ? 0.9 : 1.4));
    return () => clearTimeout(timer);
  }, [step, finished, beat, cards.length]);

  return (
    <div class={styles.count}>
      <h2>{t("trading.countTitle")}</h2>
      <ul class={classes(styles.counted, cards.length > 4 && styles.many)} aria-label={t("trading.yourHand")}>
        {words.map((word, place) => (
          <li
            key={cards[place]?.key}
            class={classes((place === step - 1 || matched(place)) && classes(cardStyles.raised, styles.raised))}
          >
            <WordCard word={word} />
          </li>
        ))}
      </ul>
      <div class={styles.working} aria-live="polite">
        <p class={styles.adding}>
          {cards.slice(0, step).map(({ key }, place) => (
            <Fragment key={key}>
              {place > 0 && <b>{t("common.signs.plus")}</b>}
              <Coin points={tally.points[place] ?? 0} />
            </Fragment>
          ))}
          {summed && <b>{`${t("common.signs.equals")} ${tally.subtotal}`}</b>}
        </p>
        {bonused && (
          <p class={styles.bonus}>
            {bonus}
            {tally.multiplier > 1 && (
              <b>{`${tally.subtotal} ${t("common.signs.times")} ${tally.multiplier} ${t("common.signs.equals")} ${tally.score}`}</b>
            )}
          </p>
        )}
        {finished && (
          <p class={styles.final}>
            <Ornament name="glowing-star" class={styles.picture} />
            {t("trading.points", { count: tally.score })}
          </p>
        )}
        {finished && after}
      </div>
    </div>
  );
}
