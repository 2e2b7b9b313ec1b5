import type { TradingScreen } from "../../backend/protocol";
import { t } from "../../messages";
import { classes } from "../../ui/classes";
import { BlankCard, keyed } from "../../ui/Hand";
import { Animal, Icon, Ornament } from "../../ui/Picture";
import { WordCard, wordIn } from "./cards";
import textStyles from "../../ui/text.module.css";
import styles from "./SwapPreview.module.css";

interface Props {
  screen: TradingScreen;
  gives: string[];
  gets: string[];
  /** The two animals. The partner may be anyone. */
  mine: string;
  theirs?: string;
}

/** The cards of a swap, each pointing to whoever gets it. */
export function SwapPreview({ screen, gives, gets, mine, theirs }: Props) {
  const side = (label: string, words: string[], taker?: string) => (
    <div>
      <span class={textStyles.screenReaderOnly}>{label}</span>
      <span>
        {keyed(words).map(({ card, key }) => (
          <WordCard key={key} word={wordIn(screen, card)} class={styles.card} />
        ))}
        {words.length === 0 && <BlankCard class={styles.card} />}
      </span>
      <Icon name="next" />
      {taker ? <Animal animal={taker} class={styles.animal} /> : <Ornament name="waving-hand" class={styles.animal} />}
    </div>
  );
  return (
    <div class={classes(styles.preview, Math.max(gives.length, gets.length) > 1 && styles.several)}>
      {side(t("trading.give"), gives, theirs)}
      {side(t("trading.get"), gets, mine)}
    </div>
  );
}
