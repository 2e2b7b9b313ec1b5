import { useEffect, useState } from "preact/hooks";
import { backend } from "../../../backend";
import { problemOf } from "../../../backend/problems";
import { PAPER_LIMITS, type PaperMarket, type Problem, type Tally, type TeamScore } from "../../../backend/protocol";
import { t, teamName } from "../../../messages";
import { Fitted } from "../../../ui/boards/Fitted";
import { classes } from "../../../ui/classes";
import { Choice } from "../../../ui/controls";
import { BlankCard, keyed } from "../../../ui/Hand";
import { Panel } from "../../../ui/Page";
import { Warning } from "../../../ui/Warning";
import type { PaperLesson } from "../../shared/lesson";
import { NextStep, StepButtons, StepForm } from "../../shared/lesson";
import { TeamMark } from "../../shared/TeamMark";
import { Coin, WordCard, WordMark } from "../cards";
import formStyles from "../../../ui/forms.module.css";
import textStyles from "../../../ui/text.module.css";
import styles from "./Scores.module.css";

/** The values stay up while pupils count. The teacher types each team's total, and can check a hand. */
export function Scores({ lesson, market }: { lesson: PaperLesson; market: PaperMarket }) {
  const { rounds } = market;
  const [round, setRound] = useState(rounds.length - 1);
  const scores = rounds[round] ?? [];
  const inTeams = scores.reduce((sum, { pupils }) => sum + pupils, 0);
  const score = (team: number, changed: TeamScore) => lesson.change({ kind: "score", round, team, score: changed });

  return (
    <>
      <StepForm step="scores">
        <div class={classes(scores.length && styles.scoring)}>
          <HandCheck market={market} />
          {scores.length > 0 && (
            <Panel title={t("paper.teamTotals")}>
              {rounds.length > 1 && (
                <Choice
                  class={styles.rounds}
                  label={t("paper.round")}
                  options={rounds.map((_, each) => each)}
                  value={round}
                  show={(each) => each + 1}
                  onChange={setRound}
                />
              )}
              <table class={styles.totals} key={round}>
                <thead>
                  <tr>
                    <th>{t("boards.team")}</th>
                    <th>{t("boards.total")}</th>
                    <th>{t("paper.teamSize")}</th>
                  </tr>
                </thead>
                <tbody>
                  {Array.from(scores.entries(), ([team, { pupils, total }]) => (
                    <tr key={team}>
                      <th scope="row">
                        <TeamMark team={team} class={styles.teamMark} />
                      </th>
                      <NumberCell
                        label={t("paper.totalOf", { team: teamName(team) })}
                        value={total}
                        limits={PAPER_LIMITS.score}
                        onChange={(typed) => score(team, { pupils, total: typed })}
                      />
                      <NumberCell
                        label={t("paper.pupilsOf", { team: teamName(team) })}
                        value={pupils}
                        limits={[1, PAPER_LIMITS.pupils[1]]}
                        onChange={(typed) => typed && score(team, { pupils: typed, total })}
                      />
                    </tr>
                  ))}
                </tbody>
              </table>
              {inTeams !== lesson.settings.pupils && (
                <p class={textStyles.warning} role="status">
                  {t("paper.teamsHold", { inTeams, pupils: lesson.settings.pupils })}
                </p>
              )}
              <small>{t("paper.byAverage")}</small>
            </Panel>
          )}
        </div>
      </StepForm>
      <StepButtons>
        <NextStep game="trading" step="results" />
      </StepButtons>
    </>
  );
}

interface CellProps {
  label: string;
  value: number | null;
  limits: readonly [number, number];
  onChange: (value: number | null) => void;
}

/** Saves at each key. Enter goes down the column. */
function NumberCell({ label, value, limits: [least, most], onChange }: CellProps) {
  const [typing, setTyping] = useState<string | null>(null);
  const digits = (typed: string) => typed.normalize("NFKC").trim();
  const fits = (typed: string) => /^\d+$/.test(digits(typed)) && +digits(typed) >= least && +digits(typed) <= most;
  const wrong = !!typing && !fits(typing);

  function onKeyDown({ key, currentTarget: field, isComposing }: KeyboardEvent) {
    const cell = field instanceof Element ? field.closest("td") : null;
    if (key !== "Enter" || isComposing || !cell) return;
    cell.parentElement?.nextElementSibling?.children[cell.cellIndex]?.querySelector("input")?.select();
  }

  return (
    <td class={classes(formStyles.entry, styles.entry)}>
      <input
        inputMode="numeric"
        aria-label={label}
        aria-invalid={wrong}
        value={typing ?? value ?? ""}
        onInput={({ currentTarget: { value: typed } }) => {
          setTyping(typed);
          if (fits(typed) || !typed) onChange(typed ? +digits(typed) : null);
        }}
        onBlur={() => wrong || setTyping(null)}
        onKeyDown={onKeyDown}
      />
      {wrong && <small role="alert">{t("paper.wholeNumber", { least, most })}</small>}
    </td>
  );
}

function HandCheck({ market: { in_play, values, rules } }: { market: PaperMarket }) {
  const [hand, setHand] = useState<string[]>([]);
  const [{ tally, problem }, setVerdict] = useState<{ tally?: Tally; problem?: Problem }>({});
  const words = in_play.map((word) => ({ ...word, points: values[word.word] ?? 1 }));
  const full = hand.length === rules.hand;

  useEffect(() => {
    let wanted = true;
    setVerdict({});
    if (full)
      backend.call("paper-hand", { hand }).then(
        (counted) => wanted && setVerdict({ tally: counted }),
        (error) => wanted && setVerdict({ problem: problemOf(error) }),
      );
    return () => {
      wanted = false;
    };
  }, [hand, full]);

  return (
    <Panel title={t("trading.countTitle")}>
      <p class={styles.countingRule}>
        {t("paper.addUp")}
        {Object.entries(rules.multipliers).map(([alike, factor]) => (
          <b key={alike}>{`${t("trading.ofAKind", { alike: +alike })} ${t("common.signs.times")}${factor}`}</b>
        ))}
      </p>
      <Fitted class={styles.priced}>
        <ul>
          {words
            .sort((a, b) => b.points - a.points)
            .map((word) => (
              <li key={word.word}>
                <button
                  type="button"
                  aria-label={t("trading.worth", { word: word.word, count: word.points })}
                  onClick={() => setHand([...(full ? [] : hand), word.word])}
                >
                  <WordMark word={word} />
                  <Coin points={word.points} class={styles.coin} />
                </button>
              </li>
            ))}
        </ul>
      </Fitted>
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
          {keyed(Array<string>(rules.hand - hand.length).fill("")).map(({ key }) => (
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
