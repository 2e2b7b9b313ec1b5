import type { PaperMarket, Word } from "../../../backend/protocol";
import { t } from "../../../messages";
import { classes } from "../../../ui/classes";
import { Panel } from "../../../ui/Page";
import { Icon } from "../../../ui/Picture";
import { sound } from "../../../ui/voice";
import type { PaperLesson } from "../../shared/lesson";
import { NextStep, StepButtons, StepForm } from "../../shared/lesson";
import { WordCard } from "../cards";
import textStyles from "../../../ui/text.module.css";
import lessonStyles from "../../shared/lesson.module.css";
import styles from "./Deal.module.css";

/** Dealing real cards, and tapping in those that are left. */
export function Deal({ lesson, market }: { lesson: PaperLesson; market: PaperMarket }) {
  const counts = new Map(Object.entries(market.leftover));
  const counted = Array.from(counts.values()).reduce((sum, count) => sum + count, 0);
  const complete = counted === market.spare;

  function count(word: string, count: number) {
    sound("card");
    lesson.change({ kind: "leftover", word, count });
  }

  return (
    <>
      <StepForm step="deal">
        <div class={styles.dealing}>
          <Panel title={t("boards.round", { round: market.rounds.length })}>
            <ol class={styles.howToDeal}>
              <li>{t("paper.dealEach", { cards: market.cards, hand: market.rules.hand })}</li>
              <li>
                {market.spare > 0 ? t("paper.threeAlike") : t("paper.threeAlikeNoLeftovers")}
                <HandFix words={market.in_play} />
              </li>
              <li>{t("paper.thenTap")}</li>
            </ol>
            <small>{t("paper.late", { hand: market.rules.hand })}</small>
          </Panel>
          <Panel title={t("paper.tapLeftovers")}>
            <ul class={styles.leftovers}>
              {market.in_play.map((word) => {
                const left = counts.get(word.word) ?? 0;
                return (
                  <li key={word.word} class={classes(left && styles.countedIn)}>
                    <button
                      type="button"
                      aria-label={t("paper.leftOf", { word: word.word, count: left })}
                      onClick={() => left < (word.copies ?? 0) && count(word.word, left + 1)}
                    >
                      <WordCard word={word} class={styles.card} />
                      {left > 0 && <b>{left}</b>}
                    </button>
                    <button
                      type="button"
                      class={styles.fewer}
                      aria-label={t("common.less", { what: word.word })}
                      disabled={left === 0}
                      onClick={() => count(word.word, left - 1)}
                    >
                      <Icon name="minus" />
                    </button>
                  </li>
                );
              })}
            </ul>
          </Panel>
        </div>
      </StepForm>
      <StepButtons>
        {counted > market.spare && (
          <p class={classes(textStyles.warning, lessonStyles.warning)}>{t("paper.tooMany")}</p>
        )}
        {counted >= market.spare && !market.balanced && (
          <p class={classes(textStyles.warning, lessonStyles.warning)}>{t("paper.unbalanced")}</p>
        )}
        <p role="status">
          {complete && <Icon name="check" />}
          {t("paper.counted", { counted, spare: market.spare })}
        </p>
        <NextStep game="trading" step="trade" quiet={!complete} />
      </StepButtons>
    </>
  );
}

function HandFix({ words: [alike, other] }: { words: Word[] }) {
  if (!alike || !other) return null;
  const hand = (third: Word) => (
    <span>
      <WordCard word={alike} class={styles.card} />
      <WordCard word={alike} class={styles.card} />
      <WordCard word={third} class={styles.card} />
    </span>
  );
  return (
    <span class={styles.swapExample} aria-hidden="true">
      {hand(alike)}
      <Icon name="next" class={styles.icon} />
      {hand(other)}
    </span>
  );
}
