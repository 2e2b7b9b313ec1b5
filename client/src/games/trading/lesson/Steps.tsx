import { t, teamName } from "../../../messages";
import { runAddress } from "../../../ui/addresses";
import { Button } from "../../../ui/Button";
import type { LessonScreens, StepProps } from "../../shared/game";
import { ClockButtons, NextStep, RoundName, StepButtons, WhatNext } from "../../shared/lesson";
import { Dialogue } from "../boards/Dialogue";
import { MarketBoard } from "../boards/MarketBoard";
import { TeamResults } from "../boards/TeamResults";
import { WordDrill } from "../boards/WordDrill";
import { Deal, DealStrips } from "./Deal";
import { LinkClass } from "./LinkClass";
import { LinkValues, ShowLink } from "./LinkSteps";
import { isTrading, type TradingRun } from "./run";
import { Scores } from "./Scores";
import { TradingClass } from "./TradingClass";
import { typingOf, useTypingChanges } from "./typing";
import lessonStyles from "../../shared/lesson.module.css";
import styles from "./Steps.module.css";

export const lessonScreens: LessonScreens = {
  steps: ["class", "words", "dialogue", "deal", "trade", "scores", "results"],
  linkSteps: ["class", "link", "words", "dialogue", "values", "trade", "scores", "results"],
  timedStep: "trade",
  Step: TradingStep,
};

function TradingStep({ step, run, time }: StepProps) {
  const cards = run.rounds[run.round]?.cards;
  if (!isTrading(run) || !cards) return null;
  const { plan, link } = run;
  if (step === "results") return <Results run={run} />;
  if (run.played_on === "link") {
    // The words can be taught, and an earlier round's totals mended, before there is a link.
    const needsLink = step === "scores" ? !run.rounds_scored : step !== "words" && step !== "dialogue";
    if (step === "class" || plan.problem || (needsLink && !link)) return <LinkClass run={run} />;
    if (link && step === "link") return <ShowLink run={run} link={link} />;
    if (link && step === "values") return <LinkValues run={run} link={link} cards={cards} />;
  }
  if (step === "scores" && cards.in_play.length > 0) return <Scores run={run} />;
  if (step === "class" || plan.problem) return <TradingClass run={run} />;
  if (step === "words") return <WordDrill script={plan.script} words={plan.in_play} />;
  if (step === "dialogue") return <Dialogue script={plan.script} words={plan.in_play} />;
  if (step === "deal") return plan.strips ? <DealStrips run={run} cards={cards} /> : <Deal run={run} cards={cards} />;
  return (
    <>
      <MarketBoard
        script={plan.script}
        words={cards.in_play}
        values={cards.values}
        multipliers={plan.rules.multipliers}
        time={time}
      />
      <StepButtons>
        <RoundName run={run} />
        {cards.spare > 0 && cards.counted === 0 && (
          <Button class={lessonStyles.noticeKey} href={runAddress(run.lesson, run.id, "deal")}>
            {t("paper.uncounted")}
          </Button>
        )}
        {link && time.left > 0 && (
          <Button href={runAddress(run.lesson, run.id, "link")}>{t("sharing.class.latePupil")}</Button>
        )}
        <ClockButtons run={run} time={time} />
        {time.left === 0 && <NextStep run={run} step="scores" />}
      </StepButtons>
    </>
  );
}

/** The first round with a total that was typed but not saved, or else left blank. */
function firstGap(run: TradingRun) {
  return run.rounds
    .flatMap(({ teams }, round) => {
      const unsaved = [...teams.keys()].filter((team) => typingOf(run, round, team) !== null);
      const blank = run.standings.filter(({ missing }) => missing.includes(round)).map(({ team }) => team);
      return [
        { round, why: "unsavedTotals" as const, teams: unsaved },
        { round, why: "missingTotals" as const, teams: blank },
      ];
    })
    .find(({ teams }) => teams.length > 0);
}

function Results({ run }: { run: TradingRun }) {
  useTypingChanges();
  const gap = run.saved ? firstGap(run) : undefined;
  return (
    <>
      {run.standings.length > 0 ? (
        <TeamResults standings={run.standings} />
      ) : (
        <p class={styles.noTotals}>{run.settings.teams > 0 ? t("paper.noTotals") : t("paper.noTeams")}</p>
      )}
      <StepButtons>
        <RoundName run={run} />
        {gap && (
          <Button class={lessonStyles.noticeKey} href={runAddress(run.lesson, run.id, "scores", gap.round)}>
            {t(`paper.${gap.why}`, { teams: gap.teams.map(teamName), round: gap.round + 1 })}
          </Button>
        )}
        <WhatNext run={run} firstStep={run.played_on === "link" ? "values" : "deal"} />
      </StepButtons>
    </>
  );
}
