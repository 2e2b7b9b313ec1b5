import { Fragment } from "preact";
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
import { Coin, WordCard, wordIn } from "./cards";
import cardStyles from "../../ui/card.module.css";
import screenStyles from "../../ui/screen.module.css";
import styles from "./Count.module.css";

/** The score, counted out: each card, their sum, the bonus, and the product. */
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
  const [step, setStep] = useState(0);
  const cards = keyed(tally.cards);
  const [summed, bonused, finished] = [1, 2, 3].map((after) => step >= cards.length + after);
  const matched = (place: number) => bonused && tally.multiplier > 1 && place < tally.alike;
  const bonus = tally.multiplier > 1 ? t("trading.ofAKind", { alike: tally.alike }) : t("trading.noBonus");
  const total = summed ? String(tally.subtotal) : t("trading.countTitle");
  useSpoken(finished ? t("trading.points", { count: tally.score }) : bonused ? bonus : total, { queue: true });
  const settled = useSettled();
  useKeyboardLead(settled, "[data-spot=footer] button");

  useEffect(() => {
    if (step > 0) sound(finished ? "lay" : "card");
    if (finished) return;
    const timer = setTimeout(() => setStep(step + 1), beat * (step < cards.length ? 0.9 : 1.4));
    return () => clearTimeout(timer);
  }, [step, finished, beat, cards.length]);

  return (
    <>
      <div class={styles.count}>
        <h2>{t("trading.countTitle")}</h2>
        <div class={classes(styles.counted, cards.length > 4 && styles.many)}>
          {cards.map(({ card, key }, place) => (
            <span
              key={key}
              class={classes((place === step - 1 || matched(place)) && classes(cardStyles.raised, styles.raised))}
            >
              <WordCard word={wordIn(screen, card)} />
            </span>
          ))}
        </div>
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
        </div>
      </div>
      <div class={classes(screenStyles.footer, screenStyles.pupilsOwn)} data-spot="footer">
        <Button big primary={finished} disabled={!settled} onClick={onDone}>
          {t("trading.seeClass")}
          <Icon name="next" />
        </Button>
      </div>
    </>
  );
}
