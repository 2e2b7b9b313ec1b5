import { t } from "../../messages";
import { keyed } from "../../ui/Hand";
import { Picture } from "../../ui/Picture";
import styles from "./Board.module.css";

interface Props {
  /** The first that has a picture is the example. */
  words: { picture: string | null }[];
  /** By the size of the group. */
  multipliers: Record<string, number>;
}

export function Bonuses({ words, multipliers }: Props) {
  const example = words.find((word) => word.picture)?.picture ?? "glowing-star";
  return (
    <ul class={styles.bonuses} aria-label={t("trading.bonuses")}>
      {Object.entries(multipliers).map(([alike, factor]) => (
        <li key={alike} aria-label={t("trading.bonus", { alike: Number(alike), factor })}>
          {keyed(Array<string>(Number(alike)).fill(example)).map(({ card, key }) => (
            <Picture key={key} name={card} />
          ))}
          <b>
            {t("common.signs.times")}
            {factor}
          </b>
        </li>
      ))}
    </ul>
  );
}
