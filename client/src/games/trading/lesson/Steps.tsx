import { PAPER_LIMITS, type PaperMarket } from "../../../backend/protocol";
import { t } from "../../../messages";
import { lessonAddress } from "../../../ui/addresses";
import { Button } from "../../../ui/Button";
import { useSettled } from "../../../ui/controls";
import { Icon } from "../../../ui/Picture";
import type { LessonScreens, StepProps } from "../../shared/game";
import type { PaperLesson } from "../../shared/lesson";
import { ClockButtons, ConfirmButton, NextStep, StepButtons } from "../../shared/lesson";
import { Dialogue } from "../boards/Dialogue";
import { MarketBoard } from "../boards/MarketBoard";
import { TeamResults } from "../boards/TeamResults";
import { WordDrill } from "../boards/WordDrill";
import { Deal } from "./Deal";
import { Scores } from "./Scores";
import { TradingClass } from "./TradingClass";
import lessonStyles from "../../shared/lesson.module.css";
import styles from "./Steps.module.css";

export const lessonScreens: LessonScreens = {
  icon: "basket",
  about: () => t("paper.tradingAbout"),
  steps: ["class", "words", "dialogue", "deal", "trade", "scores", "results"],
  timedStep: "trade",
  Step: TradingStep,
};

function TradingStep({ step, lesson, time }: StepProps) {
  const { market, settings } = lesson;
  if (!market || settings.setup.kind !== "trading") return null;
  if (step === "class" || lesson.problem)
    return <TradingClass lesson={lesson} setup={settings.setup} market={market} />;
  if (step === "words") return <WordDrill words={market.in_play} />;
  if (step === "dialogue") return <Dialogue words={market.in_play} />;
  if (step === "deal") return <Deal lesson={lesson} market={market} />;
  if (step === "scores") return <Scores lesson={lesson} market={market} />;
  if (step === "results") return <Results lesson={lesson} market={market} />;
  const uncounted = market.spare > 0 && Object.keys(market.leftover).length === 0;
  return (
    <>
      <MarketBoard words={market.in_play} values={market.values} multipliers={market.rules.multipliers} time={time} />
      <StepButtons>
        {uncounted && (
          <Button class={lessonStyles.noticeKey} href={lessonAddress("trading", "deal")}>
            {t("paper.uncounted")}
          </Button>
        )}
        <ClockButtons lesson={lesson} time={time} />
        {time.left === 0 && <NextStep game="trading" step="scores" />}
      </StepButtons>
    </>
  );
}

function Results({ lesson, market: { standings, rounds } }: { lesson: PaperLesson; market: PaperMarket }) {
  // The button that led here was where "Next round" now is.
  const settled = useSettled();

  function nextRound() {
    lesson.change({ kind: "round", round: rounds.length });
    location.hash = lessonAddress("trading", "deal");
  }

  function nextClass() {
    lesson.change({ kind: "next-class" });
    location.hash = lessonAddress("trading", "class");
  }

  return (
    <>
      {standings.length > 0 ? (
        <TeamResults standings={standings} />
      ) : (
        <p class={styles.noTotals}>{t("paper.noTotals")}</p>
      )}
      <StepButtons>
        <ConfirmButton label={t("paper.nextClass")} question={t("paper.clearScores")} onYes={nextClass} />
        {rounds.length < PAPER_LIMITS.rounds[1] && (
          <Button primary disabled={!settled} onClick={nextRound}>
            <Icon name="again" />
            {t("paper.nextRound")}
          </Button>
        )}
      </StepButtons>
    </>
  );
}
