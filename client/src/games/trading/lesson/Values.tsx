import type { TradingRoundCards } from "../../../backend/protocol";
import { t } from "../../../messages";
import { Fitted } from "../../../ui/boards/Fitted";
import { Picture } from "../../../ui/Picture";
import { Coin } from "../cards";
import styles from "./Values.module.css";

/** Every word of a round with its points, dearest first. */
export function Values({ cards, onPick }: { cards: TradingRoundCards; onPick?: (word: string) => void }) {
  const words = cards.in_play.map((word) => ({ ...word, points: cards.values[word.word] ?? 1 }));
  const Tile = onPick ? "button" : "span";
  return (
    <Fitted class={styles.values}>
      <ul aria-label={t("trading.board")}>
        {words
          .sort((a, b) => b.points - a.points)
          .map(({ word, picture, points }) => (
            <li key={word}>
              <Tile
                {...(onPick ? { type: "button", onClick: () => onPick(word) } : { role: "img" })}
                aria-label={t("trading.worth", { word, count: points })}
              >
                {picture ? <Picture name={picture} /> : <b lang="en">{word}</b>}
                <Coin points={points} class={styles.coin} />
              </Tile>
            </li>
          ))}
      </ul>
    </Fitted>
  );
}
