import type { Word } from "../../../backend/protocol";
import { t } from "../../../messages";
import { classes } from "../../../ui/classes";
import { Picture } from "../../../ui/Picture";
import planningStyles from "../../shared/planning.module.css";
import styles from "./PrintedWords.module.css";

const MOST_SHOWN = 60;

/** Small enough that its longest word is not broken. */
const sizeOf = (text: string) => ({
  fontSize: `${Math.max(0.7, Math.min(1, 10 / Math.max(...text.split(" ").map(({ length }) => length))))}em`,
});

/** One card of each word, as a kit prints it. */
export function PrintedWords({ words }: { words: Word[] }) {
  return (
    <>
      <ul class={classes(planningStyles.sheet, styles.even)} aria-label={t("teacher.words", { count: words.length })}>
        {words.slice(0, MOST_SHOWN).map(({ word, picture, hint, copies }) => (
          <li key={word}>
            <span class={styles.card}>
              {picture && <Picture name={picture} class={styles.picture} />}
              <strong lang="en" dir="auto" style={sizeOf(word)}>
                {word}
              </strong>
              {hint && <small dir="auto">{hint}</small>}
            </span>
            {copies !== null && <small>{t("common.signs.times") + copies}</small>}
          </li>
        ))}
      </ul>
      {words.length > MOST_SHOWN && <small>{t("planning.moreWords", { count: words.length - MOST_SHOWN })}</small>}
    </>
  );
}
