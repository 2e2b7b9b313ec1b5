import { t } from "../../../messages";
import { Hand } from "../../../ui/Hand";
import { WordCard } from "../cards";
import { type Game, wordOf } from "./parts";
import { handOf } from "./play";
import styles from "./Counter.module.css";

interface Props {
  game: Game;
  raised?: number | null;
  onPick?: (card: number) => void;
}

/** The hand, on the market's counter. The card that came last gleams as it arrives. */
export function Counter({ game, raised = null, onPick }: Props) {
  const { link, play } = game;
  const [hand, last] = [handOf(link, play), play.ended[play.ended.length - 1]];
  const got = last?.round === play.round && !onPick && !play.offer ? last.swap?.get : undefined;
  return (
    <div class={styles.counter}>
      <Hand
        whole
        label={t("trading.yourHand")}
        cards={hand}
        face={(card) => <WordCard word={wordOf(game, card)} />}
        raised={[`${raised}#0`]}
        fresh={[`${got}#0`]}
        onPick={onPick && (({ card }) => onPick(card))}
        class={styles.hand}
      />
    </div>
  );
}
