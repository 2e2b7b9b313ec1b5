import { useEffect, useState } from "preact/hooks";
import { backend } from "../../../backend";
import { problemOf } from "../../../backend/problems";
import type { Problem, Tally, TradingRoundCards } from "../../../backend/protocol";
import { t } from "../../../messages";
import { runAddress } from "../../../ui/addresses";
import { classes } from "../../../ui/classes";
import { Choice } from "../../../ui/controls";
import { BlankCard, keyed } from "../../../ui/Hand";
import { Panel } from "../../../ui/Page";
import { Warning } from "../../../ui/Warning";
import { NextStep, roundName, StepButtons, StepForm } from "../../shared/lesson";
import { WordCard } from "../cards";
import type { TradingRun } from "./run";
import { TeamTotals } from "./TeamTotals";
import { Values } from "./Values";
import textStyles from "../../../ui/text.module.css";
import lessonStyles from "../../shared/lesson.module.css";
import styles from "./Scores.module.css";

/** A round's values stay up while pupils count. The teacher types each team's total, and can check a hand. */
export function Scores({ run }: { run: TradingRun }) {
  const round = run.namedRound ?? run.round;
  const { teams = [], cards } = run.rounds[round] ?? {};

  return (
    <>
      <StepForm step="scores">
        <div class={classes(teams.length && styles.scoring)}>
          {cards && <HandCheck key={round} run={run} round={round} cards={cards} />}
          {teams.length > 0 && (
            <Panel title={t("paper.teamTotals")}>
              <TeamTotals run={run} round={round} teams={teams} />
            </Panel>
          )}
        </div>
      </StepForm>
      <StepButtons>
        <p class={lessonStyles.roundName}>{roundName(run, round)}</p>
        {run.round > 0 && (
          <div class={styles.roundChoice}>
            <Choice
              class={styles.rounds}
              label={t("paper.round")}
              options={[...run.rounds.keys()]}
              value={round}
              show={(each) => each + 1}
              onChange={(each) =>
                location.replace(runAddress(run.lesson, run.id, "scores", each < run.round ? each : undefined))
              }
            />
          </div>
        )}
        <NextStep run={run} step="results" />
      </StepButtons>
    </>
  );
}

function HandCheck({ run, round, cards }: { run: TradingRun; round: number; cards: TradingRoundCards }) {
  const [{ rules }, { in_play, values }] = [run.plan, cards];
  const [hand, setHand] = useState<string[]>([]);
  const [{ tally, problem }, setVerdict] = useState<{ tally?: Tally; problem?: Problem }>({});
  const words = in_play.map((word) => ({ ...word, points: values[word.word] ?? 1 }));
  const full = hand.length >= rules.hand;

  useEffect(() => {
    let wanted = true;
    setVerdict({});
    if (full)
      backend.call("lesson-hand", { lesson: run.lesson, run: run.id, round, hand }).then(
        (counted) => wanted && setVerdict({ tally: counted }),
        (error) => wanted && setVerdict({ problem: problemOf(error) }),
      );
    return () => {
      wanted = false;
    };
  }, [hand, full, JSON.stringify([values, rules])]);

  return (
    <Panel title={t("trading.countTitle")}>
      <p class={styles.countingRule}>
        {t("paper.addUp")}
        {Object.entries(rules.multipliers).map(([alike, factor]) => (
          <b key={alike}>{`${t("trading.ofAKind", { alike: +alike })} ${t("common.signs.times")}${factor}`}</b>
        ))}
      </p>
      <Values cards={cards} onPick={(word) => setHand([...(full ? [] : hand), word])} />
      <div class={styles.checkedHand}>
        <span>
          {keyed(hand).map(({ card, key }, place) => (
            <button
              type="button"
              key={key}
              aria-label={t("paper.putBack", { word: card })}
              onClick={() => setHand(hand.filter((_, at) => at !== place))}
            >
              {words.map((word) => word.word === card && <WordCard key={card} word={word} />)}
            </button>
          ))}
          {keyed(Array<string>(full ? 0 : rules.hand - hand.length).fill("")).map(({ key }) => (
            <BlankCard key={key} />
          ))}
        </span>
        <p role="status">{tally ? <Working tally={tally} /> : <small>{t("paper.checkHand")}</small>}</p>
      </div>
      {problem?.code === "too-many-alike" ? (
        <p class={textStyles.warning} role="alert">
          {t("paper.tooManyAlike", { word: String(problem.details.word), copies: Number(problem.details.copies) })}
        </p>
      ) : (
        <Warning problem={problem ?? null} />
      )}
    </Panel>
  );
}

function Working({ tally: { points, multiplier, score } }: { tally: Tally }) {
  const sum = points.join(` ${t("common.signs.plus")} `);
  return (
    <>
      {`${multiplier > 1 ? `(${sum}) ${t("common.signs.times")} ${multiplier}` : sum} ${t("common.signs.equals")} `}
      <b>{score}</b>
    </>
  );
}
