import { useEffect, useState } from "preact/hooks";
import { t } from "../locales";
import type { Desk } from "../net/desk";
import type { Deck, Lesson, PlanView, Problem } from "../net/protocol";
import { recall, remember } from "../net/remembered";
import { problemOf } from "../net/transport";
import { WordCard } from "../trading/cards";
import { copiesFor, titleOf, USUAL_COPIES } from "../trading/decks";
import { Choice, Stepper } from "../ui/controls";
import { keyed } from "../ui/Hand";
import { Icon } from "../ui/Picture";
import { Printing } from "./Printing";
import { Check, Page, Panel, playAddress, Warning } from "./parts";

const text = t.teacher.planner;
const MOST_COPIES = 100;
const newSeed = () => Math.floor(Math.random() * 1_000_000);

export function Planner({ desk, deck, back }: { desk: Desk; deck: Deck; back: string }) {
  const [lesson, setLesson] = useState<Lesson>(() => ({
    words: deck.words,
    students: Number(recall("students")) || 30,
    hand: 4,
    copies: USUAL_COPIES,
    multipliers: [],
    seed: newSeed(),
  }));
  const [planned, setPlanned] = useState<{ lesson?: Lesson; plan?: PlanView; problem?: Problem }>({});
  const [lastPlan, setLastPlan] = useState<PlanView>();
  const [dealt, setDealt] = useState(false);
  const change = (changes: Partial<Lesson>) => setLesson((old) => ({ ...old, ...changes }));
  const { plan, problem } = planned;
  const enough = copiesFor(deck.words.length, lesson.students, lesson.hand);
  const mendable =
    problem?.code === "too-few-cards" &&
    enough > lesson.copies &&
    enough <= MOST_COPIES &&
    deck.words.every((word) => !word.copies);

  useEffect(() => {
    let wanted = true;
    remember("students", lesson.students);
    desk.plan(lesson).then(
      (made) => {
        if (!wanted) return;
        setPlanned({ lesson, plan: made });
        setLastPlan(made);
      },
      (error) => wanted && setPlanned({ lesson, problem: problemOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [desk, lesson]);

  // The multipliers stay on the page through a refusal, which one of them may have caused.
  const multipliers = (lastPlan?.multipliers ?? [])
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
              value={lesson.copies}
              limits={[1, MOST_COPIES]}
              onChange={(copies) => change({ copies })}
            />
            <Choice
              label={text.hand}
              options={[3, 4, 5, 6]}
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
            {plan && <Deal plan={plan} />}
            <div class="actions">
              {mendable && (
                <button type="button" class="button primary" onClick={() => change({ copies: enough })}>
                  {text.useCopies(enough)}
                </button>
              )}
              <button type="button" class="button" disabled={!plan} onClick={() => change({ seed: newSeed() })}>
                <Icon name="again" />
                {text.again}
              </button>
              <a class="button" href={playAddress(deck.id)}>
                {t.teacher.editor.play}
              </a>
            </div>
          </Panel>
        </div>
        <div>
          <Printing
            parts={["cards", "flashcards", "poster", "phrases", "scores", "lesson"]}
            fileName={titleOf(deck)}
            ready={!!plan && planned.lesson === lesson}
            make={(choices) => desk.tradingKit({ ...choices, lesson, dealt, title: titleOf(deck) })}
          >
            <Check label={t.teacher.kit.dealt} checked={dealt} onChange={setDealt} />
          </Printing>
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
        <details>
          <summary>{text.leftOut(plan.left_out.length)}</summary>
          <p>{plan.left_out.join(", ")}</p>
        </details>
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
