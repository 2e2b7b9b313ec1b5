import { useState } from "preact/hooks";
import { backend } from "../../backend";
import type { Deck, PlanView } from "../../backend/protocol";
import { HAND_SIZES, USUAL_COPIES } from "../../backend/protocol";
import { titleOf, WordCard } from "../../games/trading";
import { explain, t } from "../../messages";
import { playAddress } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { Check } from "../../ui/Check";
import { Choice, Stepper } from "../../ui/controls";
import { keyed } from "../../ui/Hand";
import { Page, Panel } from "../../ui/Page";
import { Icon } from "../../ui/Picture";
import { Warning } from "../../ui/Warning";
import { Printing } from "./Printing";
import { TeachButton } from "./TeachButton";
import { TryLesson } from "./TryLesson";
import { newSeed, usePlan } from "./usePlan";
import cardStyles from "../../ui/card.module.css";
import pageStyles from "../../ui/Page.module.css";
import textStyles from "../../ui/text.module.css";

const MOST_COPIES = 100;

const MOST_LISTED = 60;

function someOf(all: string[]): string {
  const [words, more] = [all.slice(0, MOST_LISTED), all.length - MOST_LISTED];
  return more > 0 ? t("teacher.someWordsAndMore", { words, more }) : t("teacher.someWords", { words });
}

export function Planner({ deck, back }: { deck: Deck; back: string }) {
  const { lesson, change, plan, problem, enough } = usePlan(deck);
  const copies = lesson.copies ?? enough ?? USUAL_COPIES;
  const [dealt, setDealt] = useState(false);
  const stated = deck.words.some((word) => word.copies);
  const mendable = /^too-few-(cards|copies)$/.test(problem?.code ?? "") && !!enough && enough <= MOST_COPIES;

  const multipliers = (plan?.multipliers ?? [])
    .filter(({ alike }) => alike <= lesson.hand)
    .map((each) => lesson.multipliers.find(({ alike }) => alike === each.alike) ?? each);
  const setFactor = (alike: number, factor: number) =>
    change({ multipliers: [...lesson.multipliers.filter((each) => each.alike !== alike), { alike, factor }] });

  return (
    <Page title={titleOf(deck)} back={back}>
      <div class={pageStyles.twoColumns}>
        <div>
          <Panel title={t("teacher.planner.class")}>
            <Stepper
              label={t("teacher.planner.students")}
              value={lesson.students}
              limits={[2, 200]}
              onChange={(students) => change({ students })}
            />
            <Stepper
              label={t("teacher.planner.copies")}
              value={copies}
              limits={[1, MOST_COPIES]}
              onChange={(copies) => change({ copies })}
            />
            {stated && (
              <Check label={t("teacher.planner.even")} checked={lesson.even} onChange={(even) => change({ even })} />
            )}
            <Choice
              label={t("teacher.planner.hand")}
              options={HAND_SIZES}
              value={lesson.hand}
              onChange={(hand) =>
                change({ hand, multipliers: lesson.multipliers.filter(({ alike }) => alike <= hand) })
              }
            />
            {multipliers.length > 0 && (
              <details>
                <summary>{`${t("teacher.planner.multipliers")}: ${multipliers.map(({ factor }) => t("common.signs.times") + factor).join(", ")}`}</summary>
                {multipliers.map(({ alike, factor }) => (
                  <Stepper
                    key={alike}
                    label={t("teacher.planner.alike", { alike })}
                    value={factor}
                    limits={[1, 999]}
                    onChange={(chosen) => setFactor(alike, chosen)}
                  />
                ))}
              </details>
            )}
          </Panel>
          <Panel title={t("teacher.planner.deal")}>
            <Warning problem={problem ?? null} />
            {plan && !problem && <Deal plan={plan} />}
            <div class={pageStyles.actions}>
              {mendable && (
                <Button primary onClick={() => change({ copies: null, even: true })}>
                  {t("teacher.planner.useCopies", { copies: enough })}
                </Button>
              )}
              <Button disabled={!!problem} onClick={() => change({ redeals: lesson.redeals + 1 })}>
                <Icon name="again" />
                {t("teacher.planner.again")}
              </Button>
              {plan && !problem && plan.left_out.length > 0 && (
                <Button onClick={() => change({ seed: newSeed(), redeals: 0 })}>
                  {t("teacher.planner.otherWords")}
                </Button>
              )}
              <Button href={playAddress(deck.id)}>{t("teacher.editor.play")}</Button>
              {plan && !problem && <TeachButton plan={plan} pupils={lesson.students} hand={lesson.hand} />}
            </div>
          </Panel>
        </div>
        <div>
          <Printing
            parts={["cards", "flashcards", "poster", "phrases", "scores", "lesson"]}
            fileName={titleOf(deck)}
            ready={!problem}
            make={(choices) => backend.tradingKit({ ...choices, lesson, dealt, title: titleOf(deck) })}
          >
            <Check label={t("teacher.kit.dealt")} checked={dealt} onChange={setDealt} />
          </Printing>
          <TryLesson lesson={{ ...lesson, copies }} ready={!problem} />
        </div>
      </div>
    </Page>
  );
}

function Deal({ plan }: { plan: PlanView }) {
  const cards = plan.words.reduce((sum, { word }) => sum + (word.copies ?? 0), 0);
  const left = plan.words.reduce((sum, { leftover }) => sum + leftover, 0);
  return (
    <>
      <p role="status">
        <strong>{t("teacher.planner.summary", { words: plan.words.length, cards, left })}</strong>
      </p>
      {plan.warning_problems.map(explain).map((warning) => (
        <p key={warning} class={textStyles.warning}>
          {warning}
        </p>
      ))}
      <ul class={cardStyles.planned}>
        {[...plan.words]
          .sort((a, b) => b.value - a.value)
          .map(({ word, value, leftover }) => (
            <li key={word.word}>
              <WordCard word={{ ...word, points: value }} />
              <small>{t("teacher.planner.stack", { copies: word.copies ?? 0, left: leftover })}</small>
            </li>
          ))}
      </ul>
      <small>{t("teacher.planner.coins")}</small>
      {plan.left_out.length > 0 && (
        <p>
          <strong>{t("teacher.planner.leftOut", { count: plan.left_out.length })}</strong> {someOf(plan.left_out)}
          <small>{t("teacher.planner.whyLeftOut")}</small>
        </p>
      )}
      <details>
        <summary>{t("teacher.planner.hands")}</summary>
        <ol>
          {keyed(plan.hands.map((hand) => hand.join(", "))).map(({ card, key }, place) => (
            <li key={key}>{`${t("teacher.planner.pupil", { place: place + 1 })} ${card}`}</li>
          ))}
        </ol>
      </details>
    </>
  );
}
