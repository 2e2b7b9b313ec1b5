import { useEffect, useState } from "preact/hooks";
import type { TradingScreen } from "../../backend/protocol";
import { t } from "../../messages";
import { classes } from "../../ui/classes";
import { Hand, keyed } from "../../ui/Hand";
import { Ornament } from "../../ui/Picture";
import { say } from "../../ui/voice";
import { WordCard, wordIn } from "./cards";
import { nameOf } from "./phrases";
import styles from "./OwnHand.module.css";
import speakingStyles from "./speaking.module.css";

const PEEK = 5000;

/** The hand. Friends look at the screen while it shows a badge, so then the cards lie face down between peeks. */
export function OwnHand({ screen, swapping }: { screen: TradingScreen; swapping: boolean }) {
  const [peeks, setPeeks] = useState(0);
  const covered = screen.badge !== null && peeks === 0;

  useEffect(() => {
    const timer = setTimeout(() => setPeeks(0), PEEK);
    return () => clearTimeout(timer);
  }, [peeks]);

  function face(card: string) {
    const word = wordIn(screen, card);
    function tap() {
      if (!covered) say(nameOf(screen.script, word), { english: true });
      setPeeks(peeks + 1);
    }
    return (
      <button
        type="button"
        class={covered ? styles.faceDown : speakingStyles.speakingCard}
        aria-label={covered ? t("trading.badge.peek") : undefined}
        onClick={tap}
      >
        <WordCard word={word} class={classes(speakingStyles.card, styles.card)} />
        {covered && <Ornament name="eyes" class={styles.picture} />}
      </button>
    );
  }

  return (
    <div class={styles.counter}>
      <Hand
        whole
        label={t("trading.yourHand")}
        cards={screen.market.hand}
        face={face}
        raised={swapping ? [] : keyed(screen.talk?.gives ?? []).map(({ key }) => key)}
        class={styles.hand}
      />
    </div>
  );
}
