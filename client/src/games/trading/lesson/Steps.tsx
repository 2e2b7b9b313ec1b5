import type { Desk } from "../../../backend/desk";
import { PAPER_LIMITS, type PaperMarket } from "../../../backend/protocol";
import { type Step, stepAddress } from "../../../features/lessons/addresses";
import type { Lesson } from "../../../features/lessons/useLesson";
import { t } from "../../../messages";
import { Dialogue, MarketBoard, TeamResults, type Time, WordDrill } from "../../../ui/boards";
import { useSettled } from "../../../ui/controls";
import { Icon } from "../../../ui/Picture";
import { Asking, ClockKeys, Keys, Onward } from "../../shared/lesson";
import { Deal } from "./Deal";
import { Scores } from "./Scores";
import { TradingClass } from "./TradingClass";

export function TradingStep({ step, lesson, time, desk }: { step: Step; lesson: Lesson; time: Time; desk: Desk }) {
  const { market, settings } = lesson;
  if (!market || settings.setup.kind !== "trading") return null;
  if (step === "class" || lesson.problem)
    return <TradingClass lesson={lesson} setup={settings.setup} market={market} desk={desk} />;
  if (step === "words") return <WordDrill words={market.in_play} />;
  if (step === "dialogue") return <Dialogue words={market.in_play} />;
  if (step === "deal") return <Deal lesson={lesson} market={market} />;
  if (step === "scores") return <Scores lesson={lesson} market={market} />;
  if (step === "results") return <Results lesson={lesson} market={market} />;
  const uncounted = market.spare > 0 && Object.keys(market.leftover).length === 0;
  return (
    <>
      <MarketBoard words={market.in_play} values={market.values} multipliers={market.rules.multipliers} time={time} />
      <Keys>
        {uncounted && (
          <a class="button notice-key" href={stepAddress("trading", "deal")}>
            {t.paper.uncounted}
          </a>
        )}
        <ClockKeys lesson={lesson} time={time} />
        {time.left === 0 && <Onward game="trading" step="scores" />}
      </Keys>
    </>
  );
}

function Results({ lesson, market: { standings, rounds } }: { lesson: Lesson; market: PaperMarket }) {
  // The button that led here was where "Next round" now is.
  const settled = useSettled();

  function nextRound() {
    lesson.change({ kind: "round", round: rounds.length });
    location.hash = stepAddress("trading", "deal");
  }

  function nextClass() {
    lesson.change({ kind: "next-class" });
    location.hash = stepAddress("trading", "class");
  }

  return (
    <>
      {standings.length > 0 ? <TeamResults standings={standings} /> : <p class="no-totals">{t.paper.noTotals}</p>}
      <Keys>
        <Asking label={t.paper.nextClass} question={t.paper.clearScores} onYes={nextClass} />
        {rounds.length < PAPER_LIMITS.rounds[1] && (
          <button type="button" class="button primary" disabled={!settled} onClick={nextRound}>
            <Icon name="again" />
            {t.paper.nextRound}
          </button>
        )}
      </Keys>
    </>
  );
}
