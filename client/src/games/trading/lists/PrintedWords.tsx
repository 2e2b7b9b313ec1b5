import type { Word } from "../../../backend/protocol";
import { t } from "../../../messages";
import { classes } from "../../../ui/classes";
import { Picture } from "../../../ui/Picture";
import planningStyles from "../../shared/planning.module.css";
import styles from "./PrintedWords.module.css";

const MOST_SHOWN = 60;

/** One card of each word, as a kit prints it. */
export function PrintedWords({ words }: { words: Word[] }) {
  return (
    <>
      <ul class={planningStyles.sheet} aria-label={t("teacher.words", { count: words.length })}>
        {words.slice(0, MOST_SHOWN).map(({ word, picture, hint, copies }) => (
          <li key={word}>
            <span class={classes(styles.card, !picture && styles.text)}>
              {picture && <Picture name={picture} class={styles.picture} />}
              <strong lang="en" dir="auto">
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
