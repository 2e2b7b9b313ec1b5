import type { TradingRoundCards, Word } from "../../../backend/protocol";
import { t } from "../../../messages";
import { classes } from "../../../ui/classes";
import { Panel } from "../../../ui/Page";
import { Icon } from "../../../ui/Picture";
import { sound } from "../../../ui/voice";
import { NextStep, roundName, StepButtons, StepForm } from "../../shared/lesson";
import { WordCard } from "../cards";
import type { TradingRun } from "./run";
import { Values } from "./Values";
import textStyles from "../../../ui/text.module.css";
import lessonStyles from "../../shared/lesson.module.css";
import styles from "./Deal.module.css";

const MOST_DRAWN_LARGE = 18;

interface Props {
  run: TradingRun;
  cards: TradingRoundCards;
}

/** Shuffling and dealing every card, and tapping in those that are left. */
export function Deal({ run, cards }: Props) {
  const { round, plan } = run;
  const counts = new Map(Object.entries(cards.leftover));
  const counted = Array.from(counts.values()).reduce((sum, count) => sum + count, 0);
  const complete = counted === cards.spare;

  function count(word: string, count: number) {
    sound("card");
    run.play({ kind: "leftover", round, word, count });
  }

  return (
    <>
      <StepForm step="deal">
        <div class={classes(styles.dealing, cards.in_play.length > MOST_DRAWN_LARGE && styles.manyWords)}>
          <Panel title={roundName(run, round)}>
            <ol class={styles.howToDeal}>
              {round > 0 && <li>{t("paper.collect")}</li>}
              {cards.taken_out.length > 0 && <li>{t("paper.stacksOut", { words: cards.taken_out })}</li>}
              {cards.put_in.length > 0 && <li>{t("paper.stacksIn", { words: cards.put_in })}</li>}
              <li>{t("paper.dealEach", { cards: cards.cards, hand: plan.rules.hand })}</li>
              <li>
                {cards.spare > 0 ? t("paper.threeAlike") : t("paper.threeAlikeNoLeftovers")}
                <HandFix words={cards.in_play} />
              </li>
              <li>{cards.spare > 0 ? t("paper.thenTap") : t("paper.noLeftovers")}</li>
            </ol>
            {cards.spare >= plan.rules.hand && <small>{t("paper.late", { hand: plan.rules.hand })}</small>}
          </Panel>
          <Panel title={t("paper.tapLeftovers")}>
            <ul class={styles.leftovers}>
              {cards.in_play.map((word) => {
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
        {counted > cards.spare && <p class={classes(textStyles.warning, lessonStyles.warning)}>{t("paper.tooMany")}</p>}
        {counted >= cards.spare && !cards.balanced && (
          <p class={classes(textStyles.warning, lessonStyles.warning)}>{t("paper.unbalanced")}</p>
        )}
        <p role="status">
          {complete && <Icon name="check" />}
          {t("paper.counted", { counted, spare: cards.spare })}
        </p>
        <NextStep run={run} step="trade" quiet={!complete} />
      </StepButtons>
    </>
  );
}

/** The leftovers were chosen when the strips were printed, so there is nothing to count. */
export function DealStrips({ run, cards }: Props) {
  const { round, plan } = run;
  const { hand } = plan.rules;
  return (
    <>
      <StepForm step="deal">
        <div class={styles.dealing}>
          <Panel title={roundName(run, round)}>
            <ol class={styles.howToDeal}>
              {round === 0 ? (
                <li>{t("paper.strips.handOut", { hand })}</li>
              ) : (
                <>
                  <li>{t("paper.strips.dealAgain", { hand })}</li>
                  <li>
                    {t("paper.threeAlikeNoLeftovers")}
                    <HandFix words={cards.in_play} />
                  </li>
                </>
              )}
              <li>{t("paper.strips.valuesStay")}</li>
            </ol>
            {plan.spare >= hand && <small>{t("paper.late", { hand })}</small>}
          </Panel>
          <Panel title={t("trading.board")}>
            <Values cards={cards} />
          </Panel>
        </div>
      </StepForm>
      <StepButtons>
        <NextStep run={run} step="trade" />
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
