import { useState } from "preact/hooks";
import { backend } from "../../backend";
import type { Deck, PlanView } from "../../backend/protocol";
import { HAND_SIZES, USUAL_COPIES } from "../../backend/protocol";
import { titleOf, WordCard } from "../../games/trading";
import { t } from "../../messages";
import { playAddress } from "../../ui/addresses";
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

const MOST_COPIES = 100;

export function Planner({ deck, back }: { deck: Deck; back: string }) {
  const text = t.teacher.planner;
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
      <div class="two-columns">
        <div>
          <Panel title={text.class}>
            <Stepper
              label={text.students}
              value={lesson.students}
              limits={[2, 200]}
              onChange={(students) => change({ students })}
            />
            <Stepper
              label={text.copies}
              value={copies}
              limits={[1, MOST_COPIES]}
              onChange={(copies) => change({ copies })}
            />
            {stated && <Check label={text.even} checked={lesson.even} onChange={(even) => change({ even })} />}
            <Choice
              label={text.hand}
              options={HAND_SIZES}
              value={lesson.hand}
              onChange={(hand) =>
                change({ hand, multipliers: lesson.multipliers.filter(({ alike }) => alike <= hand) })
              }
            />
            {multipliers.length > 0 && (
              <details>
                <summary>{`${text.multipliers}: ${multipliers.map(({ factor }) => t.signs.times + factor).join(", ")}`}</summary>
                {multipliers.map(({ alike, factor }) => (
                  <Stepper
                    key={alike}
                    label={text.alike(alike)}
                    value={factor}
                    limits={[1, 999]}
                    onChange={(chosen) => setFactor(alike, chosen)}
                  />
                ))}
              </details>
            )}
          </Panel>
          <Panel title={text.deal}>
            <Warning problem={problem ?? null} />
            {plan && !problem && <Deal plan={plan} />}
            <div class="actions">
              {mendable && (
                <button type="button" class="button primary" onClick={() => change({ copies: null, even: true })}>
                  {text.useCopies(enough)}
                </button>
              )}
              <button
                type="button"
                class="button"
                disabled={!!problem}
                onClick={() => change({ redeals: lesson.redeals + 1 })}
              >
                <Icon name="again" />
                {text.again}
              </button>
              {plan && !problem && plan.left_out.length > 0 && (
                <button type="button" class="button" onClick={() => change({ seed: newSeed(), redeals: 0 })}>
                  {text.otherWords}
                </button>
              )}
              <a class="button" href={playAddress(deck.id)}>
                {t.teacher.editor.play}
              </a>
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
            <Check label={t.teacher.kit.dealt} checked={dealt} onChange={setDealt} />
          </Printing>
          <TryLesson lesson={{ ...lesson, copies }} ready={!problem} />
        </div>
      </div>
    </Page>
  );
}

function Deal({ plan }: { plan: PlanView }) {
  const text = t.teacher.planner;
  const cards = plan.words.reduce((sum, { word }) => sum + (word.copies ?? 0), 0);
  const left = plan.words.reduce((sum, { leftover }) => sum + leftover, 0);
  return (
    <>
      <p role="status">
        <strong>{text.summary(plan.words.length, cards, left)}</strong>
      </p>
      {plan.warnings.map((warning) => (
        <p key={warning} class="warning">
          {t.teacher.sentence(warning)}
        </p>
      ))}
      <ul class="planned">
        {[...plan.words]
          .sort((a, b) => b.value - a.value)
          .map(({ word, value, leftover }) => (
            <li key={word.word}>
              <WordCard word={{ ...word, points: value }} />
              <small>{text.stack(word.copies ?? 0, leftover)}</small>
            </li>
          ))}
      </ul>
      <small>{text.coins}</small>
      {plan.left_out.length > 0 && (
        <p>
          <strong>{text.leftOut(plan.left_out.length)}</strong> {t.teacher.some(plan.left_out)}
          <small>{text.whyLeftOut}</small>
        </p>
      )}
      <details>
        <summary>{text.hands}</summary>
        <ol>
          {keyed(plan.hands.map((hand) => hand.join(", "))).map(({ card, key }, place) => (
            <li key={key}>{`${text.pupil(place + 1)} ${card}`}</li>
          ))}
        </ol>
      </details>
    </>
  );
}
