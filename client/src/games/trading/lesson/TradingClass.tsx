import { useState } from "preact/hooks";
import {
  HAND_SIZES,
  PAPER_LIMITS,
  type PaperMarket,
  type TradingSetup,
  USUAL_COPIES,
  type Word,
} from "../../../backend/protocol";
import { t } from "../../../messages";
import { planAddress, SHELF } from "../../../ui/addresses";
import { Button } from "../../../ui/Button";
import { Check, toggled } from "../../../ui/Check";
import { classes } from "../../../ui/classes";
import { Choice, Stepper } from "../../../ui/controls";
import { Panel } from "../../../ui/Page";
import { Icon } from "../../../ui/Picture";
import { Warning } from "../../../ui/Warning";
import type { PaperLesson } from "../../shared/lesson";
import { ClassSize, NextStep, StepButtons, StepForm } from "../../shared/lesson";
import { WordCard } from "../cards";
import { titleOf, useShelf } from "../decks";
import cardStyles from "../../../ui/card.module.css";
import formStyles from "../../../ui/forms.module.css";
import pageStyles from "../../../ui/Page.module.css";
import textStyles from "../../../ui/text.module.css";
import styles from "./TradingClass.module.css";

const COPIES = [1, 100] as const;

interface Props {
  lesson: PaperLesson;
  setup: TradingSetup;
  market: PaperMarket;
}

/** Today's class and the school's deck, and which of its words to take out. */
export function TradingClass(props: Props) {
  const { lesson, setup, market } = props;
  const { shelf, problem } = useShelf();
  const decks = shelf ? [...shelf.decks, ...shelf.packs] : [];
  const chosen = decks.find(({ id }) => id === lesson.settings.deck);
  const change = (changes: Partial<TradingSetup>) => lesson.settle({ setup: { ...setup, ...changes } });
  const others = (alike: number) => setup.multipliers.filter((each) => each.alike !== alike);
  const multipliers = Object.entries(market.rules.multipliers).map(
    ([alike, factor]) => setup.multipliers.find((each) => each.alike === +alike) ?? { alike: +alike, factor },
  );

  function chooseDeck(id: string) {
    const deck = decks.find((each) => each.id === id);
    if (deck) lesson.settle({ deck: id, missing: [], setup: { ...setup, words: deck.words } });
  }

  return (
    <>
      <StepForm step="class">
        <div class={pageStyles.twoColumns}>
          <div>
            <Panel title={t("paper.today")}>
              <ClassSize lesson={lesson} />
              <Stepper
                label={t("trading.teams")}
                value={setup.teams}
                limits={PAPER_LIMITS.teams}
                onChange={(teams) => change({ teams })}
              />
              <label class={formStyles.entry}>
                {t("paper.deck")}
                <select value={chosen?.id ?? ""} onChange={(event) => chooseDeck(event.currentTarget.value)}>
                  {!chosen && <option value="">{t("teacher.words", { count: market.deck.length })}</option>}
                  {decks.map((deck) => (
                    <option key={deck.id} value={deck.id}>
                      {titleOf(deck)}
                    </option>
                  ))}
                </select>
              </label>
              <Warning problem={problem} />
              {chosen && (
                <div class={pageStyles.actions}>
                  <small>{t("paper.printedKit")}</small>
                  <Button href={planAddress(chosen.id)}>
                    <Icon name="print" />
                    {t("paper.openItsPlan")}
                  </Button>
                </div>
              )}
              {(setup.words ?? market.deck).some(({ copies }) => !copies) && (
                <Stepper
                  label={t("teacher.planner.copies")}
                  value={setup.copies ?? USUAL_COPIES}
                  limits={COPIES}
                  onChange={(copies) => change({ copies })}
                />
              )}
              <Box {...props} />
              <details>
                <summary>{t("paper.handAndBonuses")}</summary>
                <Choice
                  label={t("trading.hand")}
                  options={HAND_SIZES}
                  value={setup.hand}
                  onChange={(hand) =>
                    change({ hand, multipliers: setup.multipliers.filter(({ alike }) => alike <= hand) })
                  }
                />
                {multipliers.map(({ alike, factor }) => (
                  <Stepper
                    key={alike}
                    label={t("teacher.planner.alike", { alike })}
                    value={factor}
                    limits={[1, 999]}
                    onChange={(times) => change({ multipliers: [...others(alike), { alike, factor: times }] })}
                  />
                ))}
              </details>
            </Panel>
          </div>
          <div>
            <Panel title={t("paper.sortCards")}>
              {lesson.problem ? <Warning problem={lesson.problem} /> : <Sorting {...props} />}
            </Panel>
          </div>
        </div>
      </StepForm>
      <StepButtons>{!lesson.problem && <NextStep game="trading" step="words" />}</StepButtons>
    </>
  );
}

/** A real deck has lost cards, and was never quite the list that it was made from. */
function Box({ lesson: { settings, settle }, setup, market }: Props) {
  const [open, setOpen] = useState(false);
  const words = setup.words ?? market.deck;
  const recount = (word: Word, copies: number) =>
    settle({ setup: { ...setup, words: words.map((each) => (each === word ? { ...word, copies } : each)) } });

  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("paper.box")}</summary>
      <p>{t("paper.boxAbout")}</p>
      <ul class={styles.boxWords}>
        {(open ? words : []).map((word) => (
          <li key={word.word}>
            <Check
              label={word.word}
              checked={!settings.missing.includes(word.word)}
              onChange={(has) => settle({ missing: toggled(settings.missing, word.word, !has) })}
              class={styles.checkbox}
            />
            {!settings.missing.includes(word.word) && (
              <Stepper
                label={t("paper.copiesOf", { word: word.word })}
                value={word.copies ?? setup.copies ?? USUAL_COPIES}
                limits={COPIES}
                onChange={(copies) => recount(word, copies)}
                class={styles.stepper}
              />
            )}
          </li>
        ))}
      </ul>
      <Button href={SHELF}>
        <Icon name="pencil" />
        {t("paper.ownList")}
      </Button>
    </details>
  );
}

function Sorting({ lesson: { settings, settle }, setup, market }: Props) {
  const { in_play: kept, taken_out: out } = market;
  // Whichever is fewer is less to find.
  const keeping = out.length > kept.length;
  return (
    <>
      <p class={textStyles.lead} role="status">
        {out.length === 0
          ? t("paper.useAll")
          : keeping
            ? t("paper.keepOnly", { words: kept.length })
            : t("paper.takeOut", { count: out.length })}
      </p>
      <ul class={classes(cardStyles.planned, !keeping && styles.takenOut)}>
        {(keeping ? kept : out).map((word) => (
          <li key={word.word}>
            <WordCard word={word} />
            {!keeping && <Icon name="close" class={styles.icon} />}
          </li>
        ))}
      </ul>
      <p>{t("paper.summary", { words: kept.length, cards: market.cards, count: market.spare })}</p>
      {market.few_spare && <p class={textStyles.warning}>{t("paper.fewSpare")}</p>}
      {setup.hand === 3 && <p class={textStyles.warning}>{t("trading.threeWarning")}</p>}
      {out.length > 0 && (
        <div class={pageStyles.actions}>
          <Button onClick={() => settle({ seed: settings.seed + 1 })}>
            <Icon name="again" />
            {t("teacher.planner.otherWords")}
          </Button>
        </div>
      )}
    </>
  );
}
